"""The command line's grammar and help."""

import glob
import re
import sys
from argparse import (
    Action,
    ArgumentError,
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    RawDescriptionHelpFormatter,
)
from typing import Any

from .. import Game, GomokuError, RecordError, Rule, __version__, read_records
from . import convert, judge, show

FORMATS = ("psq", "rec", "sgf", "playok", "moves", "rif", "board", "saved", "sav", "pos", "c5")
OTHER_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".pdf")

EXAMPLES = {
    "judge": """\
  gomoku judge tournament/                    every game in a folder
  gomoku judge games.sgf --rule renju --json  one JSON object for each game
  gomoku judge tournament/ --csv > games.csv  a row for each game
  gomoku judge games/ --rule renju --wins     each game's mistakes
  gomoku judge games/ --wins --threats 8      why each player resigned, threes included
  gomoku judge log.json --key moves=data.log  the file has its own name for the moves
  echo h8 i9 j8 | gomoku judge -              a move list on standard input""",
    "show": """\
  gomoku show game.psq                        the final position
  gomoku show game.psq --move 20 --why h8     why h8 is forbidden, or is not
  gomoku show game.psq --move 20 --win        a forced win from there
  gomoku show games.sgf --game 2 --move 20 --svg position.svg""",
    "convert": """\
  gomoku convert game.psq game.sgf            the extension picks the format
  gomoku convert round1/ round2/ all.sgf      several inputs into one file
  gomoku convert game.psq review.sgf --wins   with a comment at each mistake
  gomoku convert games.sgf --to moves         to standard output""",
}

STATUS = """\
exit status:
  0 if every file was read, whatever its games hold; 1 if one was not, a verdict needs
  --rule, or no game was found; 2 for a wrong call"""


def parse() -> Namespace:
    """Parse `sys.argv`. The result's `run` is the subcommand."""
    parser = ArgumentParser(
        prog="gomoku",
        description="Judge, show and convert games of five in a row.",
        epilog="\n".join(["examples:", *EXAMPLES.values(), "", STATUS]),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"gomoku {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(name: str, summary: str) -> ArgumentParser:
        command = commands.add_parser(
            name,
            help=summary,
            description=f"{summary.capitalize()}.",
            epilog=f"examples:\n{EXAMPLES[name]}\n\n{STATUS}",
            formatter_class=RawDescriptionHelpFormatter,
        )
        add_reading_options(command)
        command.set_defaults(refuse=command.error)
        return command

    command = add("judge", "say who won on the board, and which records are wrong")
    command.add_argument(
        "paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input"
    )
    style = command.add_mutually_exclusive_group()
    style.add_argument("--json", action="store_true", help="print one JSON object for each game")
    style.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")
    command.add_argument(
        "--wins",
        action="store_true",
        help="review each game: its missed wins, losing moves and last position; needs a rule",
    )
    add_threats(command, "--wins")
    command.set_defaults(run=judge.run)

    command = add("show", "draw a position with its winning line and fouls")
    command.add_argument("path", metavar="FILE", help="a file, a folder, or - for standard input")
    command.add_argument("--game", type=count, default=0, metavar="N", help="which game, from 0")
    command.add_argument("--move", type=count, metavar="N", help="the position after N moves")
    command.add_argument(
        "--why", metavar="CELL", help="say what the stone on CELL makes, or one played there would"
    )
    command.add_argument(
        "--win", action="store_true", help="say who wins by force, and draw the win; needs a rule"
    )
    add_threats(command, "--win")
    command.add_argument(
        "--svg", type=svg, metavar="OUT", help="write a picture to OUT, or - for standard output"
    )
    command.add_argument(
        "--force", action="store_true", help="overwrite OUT, unless it is an input"
    )
    command.set_defaults(run=show.run)

    command = add("convert", "write games in another format")
    command.add_argument(
        "paths",
        nargs="+",
        metavar="PATH",
        help="files, folders, or - for standard input; of two or more, the last is OUT, "
        "or - for standard output",
    )
    command.add_argument(
        "--to", choices=convert.FORMATS.values(), help="default: by OUT's extension"
    )
    command.add_argument("--game", type=count, metavar="N", help="only this game, from 0")
    command.add_argument(
        "--wins",
        action="store_true",
        help="write each game's review into SGF, as comments and variations; needs a rule",
    )
    add_threats(command, "--wins")
    command.add_argument(
        "--force", action="store_true", help="overwrite OUT, unless it is an input"
    )
    command.set_defaults(run=convert.run)

    words = sys.argv[1:]
    if sys.platform == "win32":
        words = [match for word in words for match in expand(word)]
    # argparse would take the value in `--codes -1,0,1` for an option.
    if "--codes" in words[:-1]:
        at = words.index("--codes")
        words[at : at + 2] = [f"--codes={words[at + 1]}"]
    # Only a parser without subcommands lets options stand between paths.
    if words and words[0] in commands.choices and "--" not in words:
        chosen: ArgumentParser = commands.choices[words[0]]
        arguments = chosen.parse_intermixed_args(words[1:])
    else:
        arguments = parser.parse_args(words)
    search = "win" if arguments.run is show.run else "wins"
    if arguments.threats and not getattr(arguments, search):
        arguments.refuse(f"--threats needs --{search}")
    return arguments


def add_threats(command: ArgumentParser, search: str) -> None:
    command.add_argument(
        "--threats",
        type=count,
        default=0,
        metavar="N",
        help=f"with {search}, also find wins that need up to N threats, such as open threes",
    )


def expand(word: str) -> list[str]:
    """The paths that `*` and `?` stand for. The shells of Windows leave that to each program."""
    return sorted(glob.glob(word.replace("[", "[[]"))) or [word]


def add_reading_options(command: ArgumentParser) -> None:
    group = command.add_argument_group("reading (these override what a file says)")
    group.add_argument(
        "--rule",
        choices=[str(rule) for rule in Rule],
        help="default: freestyle, where that is safe",
    )
    group.add_argument("--size", type=size, metavar="N|WxH", help="default: 15")
    group.add_argument(
        "--codes",
        type=codes,
        metavar="E,B,W",
        help="a matrix's numbers for empty, black and white; default: 0,1,2",
    )
    group.add_argument("--format", choices=FORMATS, help="default: told from the content")
    group.add_argument(
        "--encoding",
        type=encoding,
        metavar="NAME",
        help="such as big5 or cp949; default: told from the content",
    )
    group.add_argument(
        "--key",
        action=AddKey,
        dest="keys",
        metavar="NAME=THEIRS",
        help="read the file's key THEIRS as our key NAME, as in moves=data.log; may be repeated",
    )


class AddKey(Action):
    def __call__(self, _: ArgumentParser, namespace: Namespace, pair: Any, __: Any = None) -> None:
        keys = namespace.keys or {}
        name, equals, theirs = pair.partition("=")
        if not equals:
            raise ArgumentError(self, f"{pair!r} is not a pair such as moves=data.log")
        if name in keys:
            raise ArgumentError(self, f"{name!r} is given twice")
        namespace.keys = keys | {name: theirs}
        try:
            check_option(keys=namespace.keys)
        except ArgumentTypeError as error:
            raise ArgumentError(self, str(error)) from None


def count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise ArgumentTypeError(f"{text!r} is not a number from 0 up")
    return int(text)


def svg(path: str) -> str:
    if path.lower().endswith(OTHER_PICTURES):
        raise ArgumentTypeError(f"the picture is SVG, so its name should end in .svg: {path!r}")
    return path


def size(text: str) -> tuple[int, int]:
    sides = re.fullmatch("([0-9]{1,9})(?:[xX]([0-9]{1,9}))?", text)
    if not sides:
        raise ArgumentTypeError(f"{text!r} is not a size such as 15 or 20x15")
    try:
        return Game((int(sides[1]), int(sides[2] or sides[1]))).size
    except GomokuError as error:
        raise ArgumentTypeError(error) from None


def codes(text: str) -> tuple[int, ...]:
    parts = [part.strip() for part in text.split(",")]
    numbers = tuple(int(part) for part in parts if re.fullmatch("[-+]?[0-9]{1,18}", part))
    if len(parts) != 3 or len(set(numbers)) != 3:
        raise ArgumentTypeError(f"{text!r} is not three different integers such as 0,1,-1")
    return numbers


def encoding(label: str) -> str:
    check_option(encoding=label)
    return label


def check_option(**option: Any) -> None:
    try:
        read_records(b"", **option)
    except RecordError:
        pass  # The option was accepted, and the empty file was not.
    except GomokuError as error:
        raise ArgumentTypeError(error) from None
