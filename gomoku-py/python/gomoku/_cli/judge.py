"""`gomoku judge`."""

import os
from argparse import Namespace

from .. import RecordError, UnknownFormatError
from .files import read_games, walk
from .report import JsonReport, Report, TableReport
from .terminal import Progress, describe, plural, printable, warn

# In a folder, an unreadable file with one of these names is damaged and not just stray.
RECORD_SUFFIXES = (".psq", ".rec", ".sgf", ".rif")
NAMED_STRAYS = 5


def run(arguments: Namespace) -> int:
    tally = Tally(arguments, JsonReport() if arguments.json else TableReport())
    for path in arguments.paths:
        if path != "-" and os.path.isdir(path):
            for found in walk(path, on_skip=tally.skip, on_error=tally.fail):
                tally.judge_found(found)
        else:
            tally.judge_named(path)
    return tally.finish()


class Tally:
    """Judges files one after another, and keeps the counts that decide the exit status."""

    def __init__(self, arguments: Namespace, report: Report) -> None:
        self.arguments = arguments
        self.report = report
        self.progress = Progress()
        self.files = self.games = self.strays = self.errors = 0
        self.first_strays: list[str] = []

    def judge_named(self, path: str) -> None:
        try:
            self.judge(path)
        except (RecordError, OSError) as error:
            self.fail(error)

    def skip(self, path: str) -> None:
        self.strays += 1
        if self.strays <= NAMED_STRAYS:
            self.first_strays.append(printable(path))

    def judge_found(self, path: str) -> None:
        try:
            self.judge(path)
        except UnknownFormatError as error:
            is_hidden = os.path.basename(path).startswith(".")
            if path.lower().endswith(RECORD_SUFFIXES) and not is_hidden:
                self.fail(error)
            else:
                self.skip(path)
        except (RecordError, OSError) as error:
            self.fail(error)

    def judge(self, path: str) -> None:
        number = -1
        for number, game in enumerate(read_games(path, self.arguments)):
            if isinstance(game, RecordError):
                self.fail(game)
                continue
            self.games += 1
            self.progress.make_way()
            self.report.add(path, number, game)
            self.progress.update(self.files + 1, self.games)
        if number < 0:
            raise UnknownFormatError("the file holds no game", path)
        self.files += 1

    def fail(self, error: Exception) -> None:
        self.errors += 1
        self.progress.clear()
        warn(describe(error))

    def finish(self) -> int:
        self.progress.clear()
        if self.games:
            self.report.finish(self.files)
        if self.strays:
            names = ", ".join(self.first_strays) + " and more" * (self.strays > NAMED_STRAYS)
            self.report.note(f"skipped {plural(self.strays, 'stray file')}: {names}")
        if self.errors and self.games:
            self.report.note(f"{plural(self.errors, 'error')} in reading, listed above")
        if not self.games and not self.errors:
            warn("no game was found")
        return 0 if self.games and not self.errors else 1
