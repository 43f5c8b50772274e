"""The explanations of `gomoku show`."""

from typing import NamedTuple

from .. import Game, GomokuError, parse_cell


class Why(NamedTuple):
    lines: list[str]
    marks: list[int]


def is_lost_by_foul(game: Game) -> bool:
    return bool(game.outcome and game.outcome.winner and not game.outcome.line)


def why_foul(game: Game) -> Why:
    """The foul that lost the game, if one did. The picture has its lines without any marks."""
    return Why([game.explain(game.moves[-1]).text] if is_lost_by_foul(game) else [], [])


def why_cell(game: Game, moves: list[int | None], name: str) -> Why:
    """The stone on the cell. If it is empty, the side to move there, and then the other side."""
    try:
        index = parse_cell(name, game.size)
    except GomokuError as error:
        raise GomokuError(f"--why: {error}") from None
    found = [game.explain(index)]
    lines = [found[0].text]
    if game.stone_at(index) is None:
        other = game.explain(index, game.turn.opponent)
        if other.threats:
            found.append(other)
            lines += [f"If {game.turn.opponent} played there:", other.text]
    elif moves[-1:] != [index]:
        # Later stones can make a foul of a move that was none.
        when = f"move {moves.index(index) + 1}" if index in moves else "set up"
        lines.insert(0, f"{game.cell_name(index)} was {when}. If it were played now:")
    stones = [stone for each in found for threat in each.threats for stone in threat.stones]
    return Why(lines, [index, *stones])
