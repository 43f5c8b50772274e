"""Makes a sheet of puzzles from a folder of games, as one web page.

    python examples/puzzles.py examples/games > puzzles.html

A puzzle is a position in which the side to move wins by fours, and only one first move wins.
"""

import argparse
import contextlib
import html
import sys
from collections.abc import Iterator

from gomoku import Game, OverBudget, Record, Rule, read_records

PAGE = """<!doctype html>
<meta charset="utf-8">
<title>Puzzles</title>
<style>
  figure {{ display: inline-block; width: 22em; vertical-align: top; break-inside: avoid }}
  svg {{ width: 100%; height: auto }}
</style>
<h1>Find the only move that wins by force</h1>
{figures}
<h2 style="break-before: page">Answers</h2>
<ol>{answers}</ol>"""


def is_correct(puzzle: Game, move: int | str) -> bool:
    """Check a student's move. It is correct if it wins at once, or leaves the opponent lost."""
    game = puzzle.copy()
    outcome = game.play(move)
    return outcome.winner == puzzle.turn if outcome else game.is_lost()


def is_only_win(game: Game, answer: int) -> bool:
    return not any(is_correct(game, move) for move in game.legal_moves() if move != answer)


def puzzles_of(record: Record) -> Iterator[tuple[Game, list[int]]]:
    """The puzzles of one game, each with its answer."""
    if record.judge().problem:
        return
    answered: set[int] = set()
    for played in range(len(record.replay().moves) + 1):
        game = record.replay(played)
        with contextlib.suppress(OverBudget):
            line = game.forced_win()
            # A single four is too easy. Also skip what only continues an earlier puzzle's answer.
            if line and len(line) > 1 and line[0] not in answered and is_only_win(game, line[0]):
                answered.update(line)
                yield game, line


def diagram(game: Game, number: int) -> str:
    """The stones alone: no move numbers, and no crosses on fouls, which could show the trap."""
    position = Game.from_cells(game.to_cells(), turn=game.turn, rule=game.rule, k=game.k)
    return position.svg(
        caption=f"{number}. {game.turn.capitalize()} to move ({game.rule})", fouls=False
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Make a sheet of puzzles from games.")
    parser.add_argument("games", help="a folder or a file")
    parser.add_argument(
        "--rule", choices=list(map(str, Rule)), help="overrides the rule of the files"
    )
    arguments = parser.parse_args()

    figures: list[str] = []
    answers: list[str] = []
    for record in read_records(arguments.games, rule=arguments.rule):
        if record.rule_assumed:
            sys.exit("A game states no rule: give --rule.")
        for game, line in puzzles_of(record):
            figures.append(f"<figure>{diagram(game, len(figures) + 1)}</figure>")
            moves = " ".join(map(game.cell_name, line))
            source = f"{record.black or '?'} - {record.white or '?'}, move {len(game.moves) + 1}"
            # The players' names come from the files, so they must be escaped.
            answers.append(f"<li><b>{moves}</b> ({html.escape(source)})</li>")
    page = PAGE.format(figures="\n".join(figures), answers="\n".join(answers))
    sys.stdout.buffer.write(page.encode())


if __name__ == "__main__":
    main()
