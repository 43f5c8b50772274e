"""`gomoku convert`."""

import os
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator

from .. import GomokuError, Record, RecordError
from .files import Found, Strays, read_game, read_games
from .output import output, refuse_input
from .terminal import Assumptions, Progress, describe, plural, warn
from .wins import review_of

FORMATS = {".sgf": "sgf", ".psq": "psq", ".txt": "moves"}


def run(arguments: Namespace) -> int:
    sources, out = list(arguments.paths), "-"
    if len(sources) > 1 and not os.path.isdir(sources[-1]):
        out = sources.pop()
    by_extension = FORMATS.get(os.path.splitext(out)[1].lower(), "")
    target = arguments.to or by_extension
    if not target:
        arguments.refuse("give --to, or an OUT that ends in .sgf, .psq or .txt")
    if arguments.wins and target != "sgf":
        arguments.refuse("--wins writes comments and variations, which only SGF can hold")
    if len(sources) > 1 and os.path.isfile(out) and by_extension != target:
        arguments.refuse(f"{out} would be OUT, but looks like an input: end with a new file, or -")
    if arguments.game is not None and (len(sources) > 1 or os.path.isdir(sources[0])):
        arguments.refuse("--game picks a game of one file")

    for source in sources:
        refuse_input(out, source)

    conversion = Conversion(arguments, out, target)
    with output(out, force=arguments.force) as file:
        conversion.draft = str(file.name)
        for text in conversion.texts(sources):
            file.write(text.encode())
        if conversion.errors and out != "-":
            raise GomokuError(f"{out} was not written, since not every game could be read")
    conversion.report()
    return int(conversion.errors > 0)


class Conversion:
    def __init__(self, arguments: Namespace, out: str, target: str) -> None:
        self.arguments, self.out, self.target = arguments, out, target
        self.draft = ""
        self.errors = 0
        self.strays = Strays()
        self.losses: Counter[str] = Counter()
        self.assumptions = Assumptions()
        self.progress = Progress("converted")

    def found(self, sources: list[str]) -> Iterator[Found]:
        if self.arguments.game is not None:
            yield read_game(sources[0], self.arguments.game, self.arguments)
            return

        def skip(path: str) -> None:
            refuse_input(self.out, path)
            # The output may be growing inside a folder that is being read.
            if os.path.basename(path) != os.path.basename(self.draft):
                self.strays.add(path)

        for source in sources:
            yield from read_games(source, self.arguments, skip)

    def texts(self, sources: list[str]) -> Iterator[str]:
        """The text of each game. A .psq is held back until it is known to be the only one."""
        files, count, text = 0, 0, ""
        for path, number, game in self.found(sources):
            if number == 0:
                refuse_input(self.out, path)
                files += 1
            if isinstance(game, RecordError):
                self.warn(describe(game))
                self.errors += 1
                continue
            if self.arguments.wins and game.rule_assumed:
                self.progress.clear()
                raise GomokuError(
                    f"{path}: --wins needs a rule, and the game states none: give --rule"
                )
            count += 1
            if self.target == "psq" and count > 1:
                raise GomokuError("there are several games, and a .psq holds one: give --game N")
            text = self.write(path, game)
            if self.target != "psq":
                self.progress.make_way()
                yield text
            self.progress.update(files, count)
        self.progress.clear()
        if not count:
            raise GomokuError("no game was found")
        if self.target == "psq":
            yield text

    def write(self, path: str, game: Record) -> str:
        warnings = self.assumptions.add(path, game, game.warnings)
        wins, threats = self.arguments.wins, self.arguments.threats
        review = review_of(game, game.judge(), threats) if wins else None
        if review is not None:
            game, warnings = review.annotated, [*warnings, *review.warnings]
        for warning in warnings:
            self.warn(f"{path}: {warning}")
        text, lost = game.write(self.target)
        self.losses.update(lost)
        return text

    def warn(self, message: str) -> None:
        self.progress.clear()
        warn(message)

    def report(self) -> None:
        if self.strays.count:
            warn(str(self.strays))
        for advice in self.assumptions.advice():
            warn(advice)
        for part, count in self.losses.items():
            warn(f"the {self.target} format could not hold the {part} of {plural(count, 'game')}")
