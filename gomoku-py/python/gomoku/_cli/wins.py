"""The forced wins of a recorded game."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .. import Game, Judgement, OverBudget, Record, Stone
from .terminal import plural, verdict_of


class Win(NamedTuple):
    move: int
    """The number that the line's first move would have in the game."""
    stone: Stone
    line: list[str]

    def __str__(self) -> str:
        return f"{self.stone} at move {self.move}: {' '.join(self.line)}"


@dataclass
class Wins:
    forced: Win | None = None
    """That of the side to move, where the game stops undecided."""
    missed: Win | None = None
    """The first that a side had, though that side did not go on to win."""
    warnings: list[str] = field(default_factory=list)


def find_wins(record: Record, judgement: Judgement) -> Wins:
    if judgement.problem and not judgement.problem_at:
        return Wins()
    last = record.replay(judgement.problem_at and judgement.problem_at - 1)
    result = verdict_of(last.outcome) if last.outcome else record.recorded
    unknown: list[int] = []

    def win_in(game: Game) -> Win | None:
        number = len(game.moves) + 1
        try:
            line = game.forced_win()
        except OverBudget:
            unknown.append(number)
            return None
        return Win(number, game.turn, [game.cell_name(cell) for cell in line]) if line else None

    wins, game = Wins(forced=win_in(last)), last.start()
    for move in last.moves if result != "unknown" else ():
        if game.turn != result and (missed := win_in(game)):
            wins.missed = missed
            break
        game.pass_turn() if move is None else game.play(move)
    if not wins.missed and result not in ("unknown", last.turn):
        wins.missed = wins.forced
    if unknown:
        where = f"{plural(len(unknown), 'position')}, first at move {min(unknown)}"
        wins.warnings.append(f"the search for a forced win ran out of budget in {where}")
    return wins
