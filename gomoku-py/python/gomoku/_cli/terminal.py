"""Writing to a terminal: safe text, colour, warnings and progress."""

import contextlib
import os
import sys
import time
import unicodedata

from .. import Judgement, Outcome, Record, RecordError, RecordWarning

RED = "31"
YELLOW = "33"
BOLD = "1"
# These break a line or change the direction of the text after them.
STEERING = {"B", "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def printable(text: str) -> str:
    """Escape whatever a terminal might obey. Names and paths come from other people's files."""
    if text.isprintable():
        return text
    return "".join(ascii(letter)[1:-1] if is_command(letter) else letter for letter in text)


def is_command(letter: str) -> bool:
    """Whether the letter is a control character, or stands for a byte that was not decoded."""
    is_control = unicodedata.category(letter) in ("Cc", "Cs", "Zl")
    return is_control or unicodedata.bidirectional(letter) in STEERING


def switch_on_colours() -> bool:
    """Whether standard output shows them."""
    is_terminal = sys.stdout is not None and sys.stdout.isatty()
    if not is_terminal or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # Until it is told to obey them, a console prints the codes for colours as they are.
        obey_codes, mode, kernel = 4, ctypes.c_ulong(), ctypes.windll.kernel32
        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        kernel.GetConsoleMode(console, ctypes.byref(mode))
        return bool(kernel.SetConsoleMode(console, mode.value | obey_codes))
    return True


HAS_COLOURS = switch_on_colours()


def styled(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if HAS_COLOURS else text


def warn(message: str) -> None:
    # With a stream that is full or closed, the exit status must do.
    with contextlib.suppress(OSError):
        sys.stdout.flush()
    with contextlib.suppress(OSError):
        print(f"gomoku: {printable(message)}", file=sys.stderr)


def describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    # A message about keys shows its flag already.
    if isinstance(error, RecordError) and error.option not in (None, "keys"):
        return f"{error} (see --{error.option})"
    return str(error) or "there is not enough memory"


def advise(warning: RecordWarning) -> str:
    return warning + " (see --encoding)" * (warning.kind == "encoding")


def describe_problem(record: Record, judgement: Judgement) -> str:
    if judgement.problem_kind == "needs_rule":
        return f"{judgement.problem}: give --rule"
    may_fit = judgement.problem_kind == "off_board" and record.size_assumed
    return f"{judgement.problem}" + " (see --size)" * may_fit


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def verdict_of(outcome: Outcome | None) -> str:
    return "ongoing" if outcome is None else outcome.winner or "draw"


def explain(outcome: Outcome) -> str:
    """The reason for an outcome, in words."""
    return f"{len(outcome.line)} in a row" if outcome.line else outcome.reason.replace("_", " ")


class Assumptions:
    """How many games stated no rule, how many no size, and how many had a doubtful encoding."""

    def __init__(self) -> None:
        self.rules = self.sizes = self.encodings = 0
        self.first_doubt = ""

    def add(self, path: str, record: Record, warnings: list[RecordWarning]) -> list[str]:
        """Count a game. Return its other warnings, since the encoding is reported once for all."""
        self.rules += record.rule_assumed
        self.sizes += record.size_assumed
        others: list[str] = []
        for warning in warnings:
            if warning.kind == "encoding":
                self.encodings += 1
                self.first_doubt = self.first_doubt or f"{printable(path)}: {warning.cause}"
            else:
                others.append(warning)
        return others

    def advice(self) -> list[str]:
        doubt = f"the encoding is in doubt in {plural(self.encodings, 'game')}"
        encoding = f"{doubt}: give --encoding to set it (first in {self.first_doubt})"
        return [encoding] * bool(self.encodings) + [
            f"the {what} was assumed in {plural(count, 'game')}: give --{what} to set it"
            for what, count in (("size", self.sizes), ("rule", self.rules))
            if count
        ]


class Progress:
    """A line on standard error that appears once the work has taken a while."""

    DELAY = 0.5
    INTERVAL = 0.1

    def __init__(self, verb: str) -> None:
        self._verb = verb
        self._due = time.monotonic() + self.DELAY if sys.stderr.isatty() else None
        self._shares_screen = sys.stdout.isatty()
        self._width = 0

    def update(self, files: int, games: int) -> None:
        if self._due is not None and time.monotonic() >= self._due:
            self._due = time.monotonic() + self.INTERVAL
            text = f"{self._verb} {plural(games, 'game')} in {plural(files, 'file')}"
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
