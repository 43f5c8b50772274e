"""The examples in the docstrings."""

import doctest

import pytest

import gomoku

MAIN = ("Game", "GameBatch", "Opening", "Outcome", "Record", "Judgement", "check_move")


@pytest.mark.parametrize("name", gomoku.__all__)
def test_its_examples_hold(name):
    runner = doctest.DocTestRunner()
    for test in doctest.DocTestFinder().find(getattr(gomoku, name), name, False, vars(gomoku)):
        runner.run(test)
    assert runner.failures == 0
    assert runner.tries > 0 or name not in MAIN
