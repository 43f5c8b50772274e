"""The programs in examples/."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parent.parent / "examples"


def run(name, *words):
    return subprocess.check_output([sys.executable, EXAMPLES / name, *words], text=True)


def test_self_play_finishes_games():
    black, white, _ = map(int, re.findall(r"\d+", run("self_play.py")))
    assert min(black, white) > 100


def test_the_search_blocks_a_four():
    assert run("mcts.py").endswith("white answers f4\n")


def test_dask_judges_every_chunk():
    pytest.importorskip("dask.array")
    counts = dict(line.split() for line in run("dask_boards.py").splitlines())
    assert sum(map(int, counts.values())) == 100_000
    assert int(counts["BLACK"]) > 0


def test_an_illegal_action_ends_only_its_own_game():
    pytest.importorskip("gymnasium")
    wins, forfeits = map(int, re.findall(r"\d+", run("vector_env.py")))
    # The stubborn agent moves, forfeits and is reset, again and again.
    assert (forfeits, wins > 100) == (67, True)


def test_a_puzzle_has_one_winning_move_and_gives_nothing_away(tmp_path):
    # In the first game only g9 wins, and Black has a foul. In the second game four moves win.
    (tmp_path / "a.txt").write_text("Black: <b>\nh8 i8 j9 j11 k10 i11 g11 k12 h9 m8 g8 n9 g12 o8")
    (tmp_path / "b.txt").write_text("h8 i9 j10 i7 h9 i11 k5 g10 j9 l6 m5 k7 j3")
    page = run("puzzles.py", tmp_path, "--rule", "renju")
    assert re.findall("<li>.*?</li>", page) == [
        "<li><b>g9 g10 i9</b> (&lt;b&gt; - ?, move 15)</li>"
    ]
    assert (page.count("<svg"), page.count('"foul"'), page.count('"last"')) == (1, 0, 0)
