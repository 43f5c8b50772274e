"""`gomoku judge`."""

from argparse import Namespace

from .. import RecordError
from .export import CsvReport, JsonReport
from .files import Strays, read_games
from .report import TableReport
from .terminal import Progress, describe, plural, warn


def run(arguments: Namespace) -> int:
    style = JsonReport if arguments.json else CsvReport if arguments.csv else TableReport
    report = style(arguments.wins)
    progress, strays = Progress(), Strays()
    files = games = errors = 0
    for source in arguments.paths:
        last_path = None
        for path, number, game in read_games(source, arguments, strays.add):
            if isinstance(game, RecordError):
                errors += 1
                progress.clear()
                warn(describe(game))
                continue
            games += 1
            files += path != last_path
            last_path = path
            progress.make_way()
            report.add(path, number, game)
            progress.update(files, games)

    progress.clear()
    notes = [str(strays)] if strays.count else []
    if games:
        notes += [f"{plural(errors, 'error')} in reading, listed above"] if errors else []
        report.finish(files, notes)
    else:
        for note in notes + ([] if errors else ["no game was found"]):
            warn(note)
    return 0 if games and not errors else 1
