"""Explanations, defences, and the picture's marks."""

import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import gomoku
from gomoku import Game, Outcome, Threat


def played(moves, **options):
    game = Game(**options)
    for move in moves.split():
        game.play(move)
    return game


def test_a_false_three_is_explained_on_a_game_and_on_an_array():
    game = played("e8 g4 f8 a1 h9 a3 h10 a5 g5 o1 g6 o3 g7 o5", rule="renju")
    why = game.explain("h8")
    assert why.outcome is None
    assert why.threats == (
        Threat("three", (109, 110, 112), (111,), {111: "double_four"}, is_real=False),
        Threat("three", (82, 97, 112), (67, 127), {}, is_real=True),
    )
    assert why.threats[0].kind is gomoku.ThreatKind.THREE
    assert str(why).splitlines()[1].endswith("e8 f8 h8: g8 would be a double-four.")
    assert gomoku.explain(game.to_cells(), x=7, y=7, stone="black", rule="renju") == why
    assert pickle.loads(pickle.dumps(why)) == why
    assert game.explain(x=7, y=7, stone="white").threats == ()


def test_a_foul_loses_in_an_explanation_even_where_it_is_refused():
    game = played("e8 a1 f8 a3 h9 a5 h10 a7", rule="omok")
    assert game.explain("h8").outcome == Outcome("white", "double_three")


def test_a_large_board_and_another_k():
    cells = np.zeros((40, 100), dtype=np.int8)
    cells[39, 90:96] = 1
    [threat] = gomoku.explain(cells, x=90, y=39, k=7).threats
    assert (threat.kind, threat.points) == ("straight_four", (3989, 3996))


def test_bad_moves_are_refused():
    game = played("h8")
    with pytest.raises(gomoku.IllegalMoveError, match=r"h8 \(112\) is occupied"):
        game.explain("h8", "white")
    with pytest.raises(gomoku.IllegalMoveError, match="off the 15x15"):
        game.explain(225)
    with pytest.raises(gomoku.GomokuError, match=r"a15 \(0\) is empty"):
        gomoku.explain(game.to_cells(), 0)


def test_defences_can_be_marked_on_a_picture():
    game = Game.from_cells([[2, 1, 1, 1, 1, 0, 0]], rule="caro", turn="white")
    assert (game.defences(), game.winning_moves("black")) == ([5, 6], [5])
    picture = ElementTree.fromstring(game.svg(marks=game.defences(), labels={"f1": "<", 6: "B"}))
    assert len(picture.findall("*[@class='mark']")) == 2
    assert [label.text for label in picture.findall("*[@class='label']")] == ["<", "B"]
    with pytest.raises(gomoku.IllegalMoveError, match="cell 7 is off"):
        game.svg(marks=[7])
    for bad in ({"marks": "f1"}, {"labels": {5: 5}}, {"labels": ["f1"]}):
        with pytest.raises(TypeError):
            game.svg(**bad)
