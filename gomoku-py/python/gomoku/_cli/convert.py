"""`gomoku convert`."""

import contextlib
import functools
import os
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from .. import GomokuError, Record, RecordError
from .files import Found, Strays, read_game, read_games
from .output import output
from .terminal import Assumptions, advise, describe, plural, warn

FORMATS = {".sgf": "sgf", ".psq": "psq", ".txt": "moves"}
# The losses and the warnings which mean that a file has moves that its conversion would not.
MOVES_LOST = {"moves", "setup", "variations", "skipped", "damaged"}


def run(arguments: Namespace) -> int:
    sources, out = list(arguments.paths), "-"
    if len(sources) > 1 and not os.path.isdir(sources[-1]):
        out = sources.pop()
    by_extension = FORMATS.get(os.path.splitext(out)[1].lower(), "")
    target = arguments.to or by_extension
    if not target:
        arguments.refuse("give --to, or an OUT that ends in .sgf, .psq or .txt")
    if len(sources) > 1 and os.path.isfile(out) and by_extension != target:
        arguments.refuse(f"{out} would be OUT, but looks like an input: end with a new file, or -")
    if arguments.game is not None and (len(sources) > 1 or os.path.isdir(sources[0])):
        arguments.refuse("--game picks a game of one file")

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
        self.has_read_out = False
        self.strays = Strays()
        self.losses: Counter[str] = Counter()
        self.assumptions = Assumptions()
        self.is_out = functools.lru_cache(maxsize=1)(self._is_out)

    def _is_out(self, path: str) -> bool:
        with contextlib.suppress(OSError):
            source = os.fstat(0) if path == "-" else os.stat(path)
            return self.out != "-" and os.path.samestat(source, os.stat(self.out))
        return False

    def found(self, sources: list[str]) -> Iterator[Found]:
        number = self.arguments.game
        if number is not None:
            games = read_games(sources[0], self.arguments)
            if self.is_out(sources[0]) and (sources[0] == "-" or len(list(islice(games, 2))) > 1):
                raise GomokuError(
                    f"{self.out} was left alone, since --game would drop its other games"
                )
            yield read_game(sources[0], number, self.arguments)
            return

        def skip(path: str) -> None:
            if self.is_out(path) and os.path.getsize(path):
                raise GomokuError(f"{path} was left alone, since it is an input with no game")
            # The output may be growing inside a folder that is being read.
            if os.path.basename(path) != os.path.basename(self.draft):
                self.strays.add(path)

        for source in sources:
            yield from read_games(source, self.arguments, skip)

    def texts(self, sources: list[str]) -> Iterator[str]:
        """The text of each game. A .psq is held back until it is known to be the only one."""
        count, text = 0, ""
        for path, _, game in self.found(sources):
            if isinstance(game, RecordError):
                warn(describe(game))
                self.errors += 1
                continue
            count += 1
            if self.target == "psq" and count > 1:
                raise GomokuError("there are several games, and a .psq holds one: give --game N")
            text = self.write(path, game)
            if self.target != "psq":
                yield text
        if not count:
            raise GomokuError("no game was found")
        if self.target == "psq":
            yield text

    def write(self, path: str, game: Record) -> str:
        text, lost = game.write(self.target)
        for warning in game.warnings:
            warn(f"{path}: {advise(warning)}")
        if self.is_out(path) and MOVES_LOST & {*lost, *(warning.kind for warning in game.warnings)}:
            raise GomokuError(
                f"{self.out} was left alone, since line {game.line_number} would lose moves"
            )
        self.has_read_out |= self.is_out(path)
        self.losses.update(lost)
        self.assumptions.add(game)
        return text

    def report(self) -> None:
        if self.has_read_out and any(map(os.path.isdir, self.arguments.paths)):
            warn(f"{self.out} lies in an input folder, so its own games were read and kept too")
        if self.strays.count:
            warn(str(self.strays))
        for advice in self.assumptions.advice():
            warn(advice)
        for part, count in self.losses.items():
            warn(f"the {self.target} format could not hold the {part} of {plural(count, 'game')}")
