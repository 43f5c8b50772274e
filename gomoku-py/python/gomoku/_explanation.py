"""What `explain` returns."""

from typing import NamedTuple

from ._enums import Direction, Reason, ThreatKind
from ._native import Outcome


class _ThreatFields(NamedTuple):
    kind: ThreatKind
    stones: tuple[int, ...]
    """Lowest first, the move included."""
    points: tuple[int, ...]
    """A four's winning points, or the extensions that make a three a straight four."""
    barred: dict[int, Reason]
    """For Black in renju, each extension that does not count: its foul, or "row" for a five."""
    is_real: bool
    """False only for a three whose every extension is barred."""


class Threat(_ThreatFields):
    """A run, a four or a three."""

    # This is no field of the tuple, since programs unpack a threat into five names.
    direction: Direction
    """The line that it lies along."""


class Explanation(NamedTuple):
    """What a stone makes along each line through it."""

    outcome: Outcome | None
    """What playing the move gives, with a foul losing."""
    threats: tuple[Threat, ...]
    """Those across, down, down-right and down-left, in that order."""
    text: str
    """The same in short sentences, one to a line, which `str` gives too."""

    def __str__(self) -> str:
        return self.text
