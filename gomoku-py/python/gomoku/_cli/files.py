"""Reading the files and folders that the user names."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from itertools import islice

from .. import GomokuError, Record, RecordError, UnknownFormatError, read_records
from .terminal import plural, printable

Found = tuple[str, int, Record | RecordError]


class Strays:
    """The files in folders that were no game records."""

    NAMED = 5
    PACKED = (".zip", ".gz", ".tgz", ".7z", ".rar", ".xls", ".xlsx", ".ods")

    def __init__(self) -> None:
        self.count = 0
        self.has_packed = False
        self.names: list[str] = []

    def add(self, path: str) -> None:
        self.count += 1
        self.has_packed |= path.lower().endswith(self.PACKED)
        if self.count <= self.NAMED:
            self.names.append(printable(path))

    def __str__(self) -> str:
        names = ", ".join(self.names) + " and more" * (self.count > self.NAMED)
        advice = "; unpack archives, and save workbooks as CSV" * self.has_packed
        return f"skipped {plural(self.count, 'stray file')}: {names}{advice}"


def read_games(
    source: str, arguments: Namespace, on_skip: Callable[[str], object] | None = None
) -> Iterator[Found]:
    """Each game of a file or folder, or an error in its place, with its file and its number."""
    path, number = source, -1
    try:
        if source == "-" and sys.stdin is None:
            raise RecordError("standard input is closed")
        records = read_records(
            sys.stdin.buffer if source == "-" else source,
            rule=arguments.rule,
            size=arguments.size,
            codes=arguments.codes or (0, 1, 2),
            format=arguments.format,
            encoding=arguments.encoding,
            keys=arguments.keys,
            on_skip=on_skip,
        )
    except (RecordError, OSError) as error:
        yield source, 0, as_record_error(error, source)
        return
    game: Record | RecordError | None
    while True:
        try:
            game = next(records, None)
        except (RecordError, OSError) as error:
            game = as_record_error(error, source)
        if game is None:
            break
        file = game.path or source
        path, number = file, number + 1 if file == path else 0
        yield path, number, game
    if number < 0 and not os.path.isdir(source):
        yield source, 0, UnknownFormatError("the file holds no game", source)


def as_record_error(error: RecordError | OSError, source: str) -> RecordError:
    if isinstance(error, OSError):
        return RecordError(error.strerror or str(error), error.filename or source)
    error.path = error.path or source
    return error


def read_game(path: str, number: int, arguments: Namespace) -> tuple[str, int, Record]:
    """The game with this number. If it is missing after an error, that error may be why."""
    count, last = 0, None
    for found in islice(read_games(path, arguments), number + 1):
        count, last = count + 1, found
    if last is not None:
        file, number_in_file, game = last
        if isinstance(game, RecordError):
            raise game
        if count > number:
            return file, number_in_file, game
    raise GomokuError(
        f"{path}: there is no game {number}: it has {plural(count, 'game')}, counted from 0"
    )
