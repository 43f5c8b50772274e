"""`gomoku judge`."""

from argparse import Namespace

from .. import RecordError
from .export import CsvReport, JsonReport
from .files import Strays, read_games
from .report import TableReport
from .terminal import Progress, describe, plural, warn
from .wins import RunOuts, review_of


def run(arguments: Namespace) -> int:
    style = JsonReport if arguments.json else CsvReport if arguments.csv else TableReport
    report = style(arguments.wins)
    progress, strays, run_outs = Progress("judged"), Strays(), RunOuts()
    files = games = errors = unjudged = unsearched = 0
    for source in arguments.paths:
        last_path = None
        for path, number, game in read_games(source, arguments, strays.add):
            if isinstance(game, RecordError):
                errors += 1
                progress.clear()
                warn(describe(game))
                continue
            if arguments.wins and game.rule_assumed:
                unsearched += 1
                continue
            judgement = game.judge()
            review = review_of(game, judgement, arguments.threats) if arguments.wins else None
            run_outs.add(review)
            unjudged += judgement.problem_kind == "needs_rule"
            games += 1
            files += path != last_path
            last_path = path
            progress.make_way()
            report.add(path, number, game, judgement, review)
            progress.update(files, games)

    progress.clear()
    notes = [str(tally) for tally in (run_outs, strays) if tally.count]
    if games:
        notes += [f"{plural(errors, 'error')} in reading, listed above"] if errors else []
        report.finish(files, notes)
    else:
        for note in notes + ([] if errors or unsearched else ["no game was found"]):
            warn(note)
    if unjudged:
        warn(f"the verdict depends on the rule in {plural(unjudged, 'game')}: give --rule")
    if unsearched:
        warn(f"--wins needs a rule, so it left out {plural(unsearched, 'game')}: give --rule")
    return 0 if games and not (errors or unjudged or unsearched) else 1
