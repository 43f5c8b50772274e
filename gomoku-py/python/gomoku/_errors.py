"""The exceptions and warnings. An argument of the wrong type raises `TypeError` instead."""

from ._enums import Reason, WarningKind


class GomokuError(ValueError):
    """A value that the referee refuses. The call has changed nothing."""


class IllegalMoveError(GomokuError):
    """A move off the board, on a stone, or refused as a foul, which `reason` then names.

    It is also any step that an `Opening` does not allow. From a `GameBatch`, `game` is the number
    of the game.
    """

    game: int | None = None

    def __init__(self, message: str, reason: str | None = None) -> None:
        super().__init__(message)
        self.reason = None if reason is None else Reason(reason)


class GameOverError(IllegalMoveError):
    """A move or a pass after the end of the game."""


class NothingToUndoError(GomokuError):
    """An undo with no move to take back."""


class OverBudget(GomokuError):
    """A search that ran out of its budget. It says nothing of whether there is a win."""


class RecordError(GomokuError):
    """A game file, or one game in it, that cannot be read: `cause`, `path`, `line_number`.

    `option` is the argument of `read_records` that may get it read, such as "size", or None.
    """

    def __init__(
        self,
        cause: str,
        path: str | None = None,
        line_number: int | None = None,
        option: str | None = None,
    ) -> None:
        super().__init__(cause, path, line_number)
        self.cause = cause
        self.path = path
        self.line_number = line_number
        self.option = option

    def __str__(self) -> str:
        if self.line_number is None:
            return self.cause if self.path is None else f"{self.path}: {self.cause}"
        prefix = "line " if self.path is None else f"{self.path}:"
        return f"{prefix}{self.line_number}: {self.cause}"


class UnknownFormatError(RecordError):
    """A file that is no game record in any known format."""


class RecordWarning(str):
    """A sentence on what a reader left out or guessed: `kind`, `line_number`, `cause`."""

    kind: WarningKind
    line_number: int
    cause: str

    def __new__(cls, kind: str, line_number: int, cause: str) -> "RecordWarning":
        self = super().__new__(cls, f"line {line_number}: {cause}" if line_number else cause)
        self.kind, self.line_number, self.cause = WarningKind(kind), line_number, cause
        return self

    def __reduce__(self) -> tuple[type, tuple[str, int, str]]:
        return RecordWarning, (str(self.kind), self.line_number, self.cause)
