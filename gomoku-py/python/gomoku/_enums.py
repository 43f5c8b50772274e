"""The enums. Wherever a `StrEnum` is taken, so is its plain string."""

from enum import IntEnum, StrEnum


class Stone(StrEnum):
    """A stone, and the side that plays it. Black starts."""

    BLACK = "black"
    WHITE = "white"

    @property
    def opponent(self) -> "Stone":
        """The other side."""
        return Stone.WHITE if self is Stone.BLACK else Stone.BLACK


class Rule(StrEnum):
    """Which runs win and which moves are fouls."""

    FREESTYLE = "freestyle"
    STANDARD = "standard"
    RENJU = "renju"
    CARO = "caro"
    CARO6 = "caro6"
    OMOK = "omok"


class Reason(StrEnum):
    """Why a game ended: a winning run, one of three fouls, or one of two draws."""

    ROW = "row"
    OVERLINE = "overline"
    DOUBLE_FOUR = "double_four"
    DOUBLE_THREE = "double_three"
    BOARD_FULL = "board_full"
    TWO_PASSES = "two_passes"


class FoulPolicy(StrEnum):
    """What a game does with a forbidden move."""

    LOSE = "lose"
    REFUSE = "refuse"


class Symmetry(StrEnum):
    """A reflection or a clockwise rotation. The last four need a square board."""

    IDENTITY = "identity"
    FLIP_X = "flip_x"
    FLIP_Y = "flip_y"
    ROTATE_180 = "rotate_180"
    TRANSPOSE = "transpose"
    ROTATE_90 = "rotate_90"
    ROTATE_270 = "rotate_270"
    ANTI_TRANSPOSE = "anti_transpose"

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

    BLACK = "black"
    WHITE = "white"
    DRAW = "draw"
    UNKNOWN = "unknown"
