"""The programs in examples/."""

import re
import sys

from tools.shell import run


def test_self_play_finishes_games():
    black, white, _ = map(int, re.findall(r"\d+", run(sys.executable, "examples/self_play.py")))
    assert min(black, white) > 100


def test_the_search_blocks_a_four():
    assert run(sys.executable, "examples/mcts.py").endswith("white answers f4\n")


def test_dask_judges_every_chunk():
    counts = dict(
        line.split() for line in run(sys.executable, "examples/dask_boards.py").splitlines()
    )
    assert sum(map(int, counts.values())) == 100_000
    assert int(counts["BLACK"]) > 0
