"""The programs in examples/."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parent.parent / "examples"


def run(name):
    return subprocess.check_output([sys.executable, EXAMPLES / name], text=True)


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
