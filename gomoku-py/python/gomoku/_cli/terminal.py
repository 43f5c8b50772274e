"""Writing to a terminal: safe text, colour, warnings and progress."""

import contextlib
import os
import sys
import time

from .. import Judgement, Outcome, Record, RecordError, RecordWarning

RED = "31"
YELLOW = "33"
BOLD = "1"


def printable(text: str) -> str:
    """Escape whatever a terminal might obey. Names and paths come from other people's files."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def styled(text: str, style: str) -> str:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return f"\x1b[{style}m{text}\x1b[0m"


def warn(message: str) -> None:
    # With a stream that is full or closed, the exit status must do.
    with contextlib.suppress(OSError):
        sys.stdout.flush()
    with contextlib.suppress(OSError):
        print(f"gomoku: {printable(message)}", file=sys.stderr)


def describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    if isinstance(error, RecordError) and error.option:
        return f"{error} (see --{error.option})"
    return str(error) or "there is not enough memory"


def advise(warning: RecordWarning) -> str:
    return warning + " (see --encoding)" * (warning.kind == "encoding")


def describe_problem(record: Record, judgement: Judgement) -> str:
    may_fit = judgement.problem_kind == "off_board" and record.size_assumed
    return f"{judgement.problem}" + " (see --size)" * may_fit


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def explain(outcome: Outcome) -> str:
    """The reason for an outcome, in words."""
    return f"{len(outcome.line)} in a row" if outcome.line else outcome.reason.replace("_", " ")


class Progress:
    """A line on standard error that appears once the work has taken a while."""

    DELAY = 0.5
    INTERVAL = 0.1

    def __init__(self) -> None:
        self._due = time.monotonic() + self.DELAY if sys.stderr.isatty() else None
        self._shares_screen = sys.stdout.isatty()
        self._width = 0

    def update(self, files: int, games: int) -> None:
        if self._due is not None and time.monotonic() >= self._due:
            self._due = time.monotonic() + self.INTERVAL
            text = f"judged {plural(games, 'game')} in {plural(files, 'file')}"
            self._width = len(text)
            print(text, end="\r", file=sys.stderr, flush=True)

    def make_way(self) -> None:
        """Call before writing to standard output."""
        if self._shares_screen:
            self.clear()

    def clear(self) -> None:
        if self._width:
            print(" " * self._width, end="\r", file=sys.stderr, flush=True)
            self._width = 0
