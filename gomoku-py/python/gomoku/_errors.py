"""The exceptions. An argument of the wrong type raises `TypeError` instead."""

from ._enums import Reason


class GomokuError(ValueError):
    """A value that the referee refuses. The call has changed nothing."""


class IllegalMoveError(GomokuError):
    """A move off the board, on a stone, or refused as a foul, which `reason` then names."""

    def __init__(self, message: str, reason: str | None = None) -> None:
        super().__init__(message)
        self.reason = None if reason is None else Reason(reason)


class GameOverError(IllegalMoveError):
    """A move or a pass after the end of the game."""


class NothingToUndoError(GomokuError):
    """An undo with no move to take back."""


class RecordError(GomokuError):
    """A game file, or one game in it, that cannot be read: the `cause`, `path` and `line`."""

    def __init__(self, cause: str, path: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, path, line)
        self.cause = cause
        self.path = path
        self.line = line

    def __str__(self) -> str:
        if self.line is None:
            return self.cause if self.path is None else f"{self.path}: {self.cause}"
        return f"{'line ' if self.path is None else self.path + ':'}{self.line}: {self.cause}"


class UnknownFormatError(RecordError):
    """A file that is no game record in any known format."""
