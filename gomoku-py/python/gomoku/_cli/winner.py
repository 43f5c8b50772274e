"""Who wins by force, for `gomoku show --win`."""

from typing import NamedTuple

from .. import Ending, Game, OverBudget, Record, Stone, parse_cell

# One position can have the usual budget of a search, which a review by threats would not give it.
BUDGET = 5_000_000


class Winner(NamedTuple):
    line: list[int]
    """The moves up to the four that cannot be stopped, starting with that of the side to move."""
    after: Game
    """The position after the line. Its only moves are those of the line."""
    fouls: list[int]
    """The cells on which the loser may not block that four."""
    text: list[str]
    caption: list[str]


def ending_of(game: Game, threats: int) -> Ending | None:
    """What a review says of this position. The earlier moves are left out, except a last pass."""
    has_passed = game.moves[-1:] == [None]
    position = position_of(game, game.turn.opponent if has_passed else game.turn)
    if has_passed:
        position.pass_turn()
    review = Record.from_game(position).review(threats=threats, budget=BUDGET)
    if review.ending and review.ending.move in review.undecided:
        raise OverBudget("the search for a forced win ran out of budget")
    return review.ending


def find_winner(game: Game, ending: Ending) -> Winner | None:
    if not (ending.line or ending.is_lost):
        return None
    stone = game.turn.opponent if ending.is_lost else game.turn
    line = [parse_cell(name, game.size) for name in ending.line]
    numbers = f", with the {'even' if ending.is_lost else 'odd'} numbers" * bool(line)
    wins = f"{stone.capitalize()} wins by force{numbers}"
    text = (
        [f"{wins}: {' '.join(ending.line)}."]
        if ending.has_forced_win
        else [f"{wins}.", ending.text]
    )

    after = position_of(game, game.turn)
    for move in line:
        after.play(move)
    fouls, why = foul_blocks(after, stone)
    return Winner(line, after, fouls, text + why, [f"{stone.capitalize()} wins by force.", *why])


def foul_blocks(game: Game, winner: Stone) -> tuple[list[int], list[str]]:
    """The winner's winning moves that are fouls for the loser, and the sentences that say so."""
    wins, forbidden = game.winning_moves(winner), game.fouls(winner.opponent)
    fouls = [cell for cell in wins if cell in forbidden]
    why = [
        f"{winner.opponent.capitalize()} cannot block on {game.cell_name(cell)}, "
        f"which is a foul ({forbidden[cell].replace('_', ' ')})."
        for cell in fouls
    ]
    if fouls and len(wins) > 1:
        cells = " or ".join(game.cell_name(cell) for cell in wins)
        why.insert(0, f"After the last four, {winner.capitalize()} can win on {cells}.")
    return fouls, why


def position_of(game: Game, turn: Stone | None) -> Game:
    """A new game from the same stones, which has no history."""
    width, height = game.size
    codes = {None: 0, Stone.BLACK: 1, Stone.WHITE: 2}
    cells = [codes[game.stone_at(index)] for index in range(width * height)]
    return Game.from_cells(cells, turn=turn, rule=game.rule, k=game.k, width=width)
