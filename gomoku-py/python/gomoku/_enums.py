"""The enums. Wherever a `StrEnum` is taken, so is its plain string."""

from enum import IntEnum, StrEnum, auto


class Stone(StrEnum):
    """A stone, and the side that plays it. Black starts."""

    BLACK = auto()
    WHITE = auto()

    @property
    def opponent(self) -> "Stone":
        """The other side."""
        return Stone.WHITE if self is Stone.BLACK else Stone.BLACK


class Rule(StrEnum):
    """Which runs win and which moves are fouls."""

    FREESTYLE = auto()
    STANDARD = auto()
    RENJU = auto()
    CARO = auto()
    CARO6 = auto()
    OMOK = auto()


class Reason(StrEnum):
    """Why a game ended: a winning run, one of three fouls, or one of two draws."""

    ROW = auto()
    OVERLINE = auto()
    DOUBLE_FOUR = auto()
    DOUBLE_THREE = auto()
    BOARD_FULL = auto()
    TWO_PASSES = auto()


class FoulPolicy(StrEnum):
    """What a game does with a forbidden move."""

    LOSE = auto()
    REFUSE = auto()


class Symmetry(StrEnum):
    """A reflection or a clockwise rotation. The last four need a square board."""

    IDENTITY = auto()
    FLIP_X = auto()
    FLIP_Y = auto()
    ROTATE_180 = auto()
    TRANSPOSE = auto()
    ROTATE_90 = auto()
    ROTATE_270 = auto()
    ANTI_TRANSPOSE = auto()

    @property
    def inverse(self) -> "Symmetry":
        """The symmetry that undoes this one."""
        left, right = Symmetry.ROTATE_270, Symmetry.ROTATE_90
        return {left: right, right: left}.get(self, self)


class Verdict(IntEnum):
    """The values that `judge_batch` and `GameBatch.step` return."""

    ONGOING = 0
    BLACK = 1
    WHITE = 2
    DRAW = 3
    BOTH_WON = 4


class Recorded(StrEnum):
    """The result that a game file gives, by colour."""

    BLACK = auto()
    WHITE = auto()
    DRAW = auto()
    UNKNOWN = auto()
