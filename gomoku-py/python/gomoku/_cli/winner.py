"""Who wins by force, for `gomoku show --win`."""

from typing import NamedTuple

from .. import Game, OverBudget, Record, Stone, parse_cell


class Winner(NamedTuple):
    line: list[int]
    """The moves up to the four that cannot be stopped, starting with that of the side to move."""
    after: Game
    """The position after the line. Its only moves are those of the line."""
    fouls: list[int]
    """The cells on which the loser may not block that four."""
    text: list[str]
    caption: list[str]


def find_winner(game: Game) -> Winner | None:
    """The side to move if it has a forced win, or its opponent if the side to move is lost."""
    after = position_of(game, game.turn)
    if line := game.forced_win():
        stone, names = game.turn, " ".join(game.cell_name(cell) for cell in line)
        text = [f"{stone.capitalize()} wins by force, with the odd numbers: {names}."]
    elif game.is_lost():
        review = Record.from_game(after).review()
        if review.warnings or not review.ending:
            raise OverBudget(
                "the side to move is lost, but the search for a line ran out of budget"
            )
        stone, line = (
            game.turn.opponent,
            [parse_cell(name, game.size) for name in review.ending.line],
        )
        numbers = ", with the even numbers" if line else ""
        text = [f"{stone.capitalize()} wins by force{numbers}.", review.ending.text]
    else:
        return None

    for move in line:
        after.play(move)
    loser, blocks, forbidden = (
        stone.opponent,
        after.winning_moves(stone),
        after.fouls(stone.opponent),
    )
    fouls = [cell for cell in blocks if cell in forbidden]
    why = [
        f"{loser.capitalize()} cannot block on {game.cell_name(cell)}, "
        f"which is a foul ({forbidden[cell].replace('_', ' ')})."
        for cell in fouls
    ]
    if fouls and len(blocks) > 1:
        points = " or ".join(game.cell_name(cell) for cell in blocks)
        why.insert(0, f"{stone.capitalize()} can then win on {points}.")
    return Winner(line, after, fouls, text + why, [f"{stone.capitalize()} wins by force.", *why])


def position_of(game: Game, turn: Stone | None) -> Game:
    """A new game from the same stones, which has no history."""
    width, height = game.size
    codes = {None: 0, Stone.BLACK: 1, Stone.WHITE: 2}
    cells = [codes[game.stone_at(index)] for index in range(width * height)]
    return Game.from_cells(cells, turn=turn, rule=game.rule, k=game.k, width=width)
