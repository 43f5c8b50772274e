"""Finding, reading and writing the files that the user names."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator

from .. import GomokuError, Record, RecordError, read_records
from .terminal import plural


def walk(
    folder: str, *, on_skip: Callable[[str], object], on_error: Callable[[OSError], object]
) -> Iterator[str]:
    """Every file below `folder`, in order.

    It skips hidden folders, links to folders, and pipes and devices, which could block for ever.
    Only the names in one folder are held at a time.
    """
    pending = [folder]
    while pending:
        parent, names, folders = os.path.join(pending.pop(), ""), [], []
        try:
            with os.scandir(parent) as entries:
                for entry in entries:
                    if is_file_or_broken_link(entry):
                        names.append(entry.name)
                    elif entry.is_dir(follow_symlinks=False) and not entry.name.startswith("."):
                        folders.append(entry.path)
                    else:
                        on_skip(entry.path)
        except OSError as error:
            on_error(error)
        names.sort()
        yield from map(parent.__add__, names)
        pending += sorted(folders, reverse=True)


def is_file_or_broken_link(entry: os.DirEntry[str]) -> bool:
    if entry.is_symlink():
        return os.path.isfile(entry) or not os.path.exists(entry)
    return entry.is_file()


def read_games(path: str, arguments: Namespace) -> Iterator[Record | RecordError]:
    """The games of a file, with an error in the place of each that cannot be read."""
    try:
        records = read_records(
            sys.stdin.buffer if path == "-" else path,
            rule=arguments.rule,
            size=arguments.size,
            codes=arguments.codes or (0, 1, 2),
            format=arguments.format,
            encoding=arguments.encoding,
        )
    except RecordError as error:
        error.path = path
        raise
    while True:
        try:
            yield from records
            return
        except RecordError as error:
            error.path = path
            yield error


def read_game(path: str, number: int, arguments: Namespace) -> Record:
    count = 0
    for count, game in enumerate(read_games(path, arguments), start=1):
        if count > number:
            if isinstance(game, RecordError):
                raise game
            return game
    raise GomokuError(
        f"{path}: there is no game {number}: it has {plural(count, 'game')}, counted from 0"
    )


def write_text(path: str, text: str, *, force: bool) -> None:
    """Write UTF-8 to a new file, or to standard output for `-`."""
    if path == "-":
        sys.stdout.buffer.write(text.encode())
        return
    try:
        with open(path, "wb" if force else "xb") as file:
            file.write(text.encode())
    except FileExistsError:
        raise GomokuError(f"{path} exists: give --force to overwrite it") from None
