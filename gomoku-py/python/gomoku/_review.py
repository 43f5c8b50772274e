"""What `Record.review` returns. A review is for people to read, so its cells are names."""

from typing import NamedTuple

from ._enums import MistakeKind, Stone
from ._errors import RecordWarning
from ._native import Record


class Mistake(NamedTuple):
    """A move that is proved to be a mistake. One move can be a mistake of both kinds."""

    move: int
    """The number of the move, from 1."""
    stone: Stone
    played: str | None
    """The cell, or None for a pass."""
    kind: MistakeKind
    line: list[str]
    """The win that was missed, or the opponent's win. Empty if the losing move was a foul."""
    defences: list[str]
    """For a losing move, the moves that would have defended. Empty if there was no threat,
    or if the search for them ran out of budget."""
    text: str
    """A description in English. `str()` returns it too."""

    def __str__(self) -> str:
        return self.text


class Ending(NamedTuple):
    """The last position of a game that stops with no verdict."""

    move: int
    """The number that the next move would have, from 1."""
    stone: Stone
    """The side to move."""
    is_lost: bool
    """Whether the side to move is proved to be lost."""
    has_forced_win: bool
    """Whether the side to move has a forced win, which is then the `line`."""
    line: list[str]
    """If either side is proved to win: one way for the game to go on. The side to move may also
    win without a forced win, if its block of a four leaves the opponent lost."""
    text: str
    """A description in English. `str()` returns it too."""

    def __str__(self) -> str:
        return self.text


class Review(list[Mistake]):
    """The list of a game's mistakes, in the order of the moves. It has five attributes.

    - `missed_win`: the first missed win of a side that is known not to have won, or None.
    - `ending`: the last position if the game stops with no verdict, or None.
    - `undecided`: the numbers of the moves at which a search ran out of budget.
    - `warnings`: the searches that ran out of budget, and a move at which the review had to stop.
    - `annotated`: a copy of the record with the review as comments and variations, for SGF.
    """

    missed_win: Mistake | None
    ending: Ending | None
    undecided: list[int]
    warnings: list[RecordWarning]
    annotated: Record

    def __repr__(self) -> str:
        return f"<Review {list(self)}, ending={self.ending!r}, warnings={self.warnings}>"
