"""`gomoku judge`."""

from argparse import Namespace

from .. import RecordError
from .files import Strays, read_games
from .report import JsonReport, Report, TableReport
from .terminal import Progress, describe, plural, warn


def run(arguments: Namespace) -> int:
    report: Report = JsonReport() if arguments.json else TableReport()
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
    if games:
        report.finish(files)
    if strays.count:
        report.note(str(strays))
    if errors and games:
        report.note(f"{plural(errors, 'error')} in reading, listed above")
    if not games and not errors:
        warn("no game was found")
    return 0 if games and not errors else 1
