"""`gomoku convert`."""

import os
from argparse import Namespace
from collections import Counter

from .. import GomokuError, RecordError
from .files import read_game, read_games, write_text
from .terminal import plural, warn

FORMATS = {".sgf": "sgf", ".psq": "psq", ".txt": "moves"}


def run(arguments: Namespace) -> int:
    path = arguments.path
    target = arguments.to or FORMATS.get(os.path.splitext(arguments.out)[1].lower(), "")
    if not target:
        arguments.refuse("give --to, or an OUT that ends in .sgf, .psq or .txt")

    is_whole_file = arguments.game is None
    games = (
        read_games(path, arguments)
        if is_whole_file
        else [read_game(path, arguments.game, arguments)]
    )
    texts: list[str] = []
    losses: Counter[str] = Counter()
    assumed: Counter[str] = Counter()
    status = 0
    for game in games:
        if isinstance(game, RecordError):
            warn(str(game))
            status = 1
            continue
        text, lost = game.write(target)
        texts.append(text)
        losses.update(lost)
        assumed.update(rule=game.rule_assumed, size=game.size_assumed)
    if not texts:
        raise GomokuError(f"{path}: no game was found")
    if target == "psq" and len(texts) > 1:
        raise GomokuError(f"{path} has {len(texts):,} games, and a .psq holds one: give --game N")

    write_text(arguments.out, "".join(texts), force=arguments.force)
    for what, count in (+assumed).items():
        warn(f"the {what} was assumed in {plural(count, 'game')}: give --{what} to set it")
    for part, count in losses.items():
        warn(f"the {target} format could not hold the {part} of {plural(count, 'game')}")
    return status
