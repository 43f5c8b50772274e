"""Shapes and nearby moves."""

import pickle

import numpy as np
import pytest

import gomoku
from gomoku import Game, GomokuError, IllegalMoveError, Shape

H8 = (Shape.THREE, Shape.TWO, Shape.ONE, Shape.CLOSED_TWO)


@pytest.fixture
def game():
    game = Game((15, 14), rule="caro")
    for move in ("f8", "a1", "g8", "a2", "h9", "j10", "i9", "a4"):
        game.play(move)
    return game


def test_a_game_and_its_board_give_the_same_shapes(game):
    shapes, cells = game.shapes(), game.to_cells()
    assert (shapes.dtype, shapes.shape, tuple(shapes[:, 6, 7])) == (np.uint8, (4, 14, 15), H8)
    assert game.shapes_at("h8") == gomoku.shapes_at(cells, "h8", "black", rule="caro") == H8
    assert game.shapes_at(x=7, y=5, stone="white") == (Shape.DEAD,) * 4
    assert type(game.shapes_at(0)[0]) is Shape
    for board, options in (
        (cells.tolist(), {}),
        (cells.tobytes(), {"width": 15}),
        (np.asfortranarray(-1.0 * cells), {"codes": (0, -1, -2)}),
    ):
        assert (gomoku.shapes(board, "black", rule="caro", **options) == shapes).all()


def test_out_is_filled_or_refused(game):
    out, want = np.zeros((4, 14, 15), np.uint8), game.shapes("white")
    assert game.shapes("white", out=out) is out
    assert (out == want).all()
    out.fill(0)
    assert gomoku.shapes(game.to_cells(), "white", rule="caro", out=out) is out
    assert (out == want).all()
    with pytest.raises(GomokuError, match="shape"):
        game.shapes(out=out[1:])
    with pytest.raises(TypeError, match="uint8"):
        game.shapes(out=out.astype(int))


def test_bad_questions_name_their_cause(game):
    with pytest.raises(IllegalMoveError, match="off the 15x14 board"):
        game.shapes_at(210)
    with pytest.raises(TypeError, match="give a stone"):
        gomoku.shapes_at([0] * 9, 4)
    with pytest.raises(GomokuError, match="33x33"):
        gomoku.shapes([0] * 33 * 33, "black")
    with pytest.raises(GomokuError, match="radius is negative"):
        game.nearby_moves(-1)


@pytest.mark.parametrize("size", [(9, 9), (11, 7)])
def test_a_transformed_map_is_the_map_of_the_transformed_game(size):
    batch = gomoku.GameBatch(5, size)
    for seed in range(20):
        batch.step(batch.sample(seed))
    maps = [game.shapes() for game in batch]
    for symmetry in gomoku.symmetries(size):
        want = np.array([game.transformed(symmetry).shapes() for game in batch])
        assert np.array_equal(gomoku.transform_shapes(maps, symmetry), want)
        assert np.array_equal(gomoku.transform_shapes(maps[0], symmetry), want[0])
        cells_alone = gomoku.transform_boards(maps, symmetry, size)
        assert np.array_equal(cells_alone, want) == (symmetry in ("identity", "rotate_180"))


def test_only_a_map_with_its_directions_first_is_transformed(game):
    for wrong in (game.shapes()[0], game.shapes()[:3], game.shapes().transpose(1, 2, 0)):
        with pytest.raises(GomokuError, match=r"\(\.\.\., 4, H, W\), not"):
            gomoku.transform_shapes(wrong, "flip_x")
    with pytest.raises(GomokuError, match="square"):
        gomoku.transform_shapes(game.shapes(), "rotate_90")


def test_nearby_moves():
    game = Game(15)
    assert game.nearby_moves() == [112]
    game.play("a15")
    assert (game.nearby_moves(1), len(game.nearby_moves())) == ([1, 15, 16], 8)


def test_nearby_moves_on_your_own_board_leave_out_the_fouls_of_the_stone():
    row = [[1, 1, 1, 0, 1, 1, 0, 0, 0]]
    assert gomoku.nearby_moves(row, "black", rule="renju") == [6, 7]
    assert gomoku.nearby_moves(np.array(row), "white", 1, rule="renju") == [3, 6]
    assert gomoku.nearby_moves(lambda *_: 0, "black", rule="renju", width=15) == [112]
    with pytest.raises(TypeError, match="rule"):
        gomoku.nearby_moves(row, "black")
    with pytest.raises(GomokuError, match="radius is negative"):
        gomoku.nearby_moves(row, "black", -1, rule="renju")


def test_a_threat_has_a_direction_and_still_five_fields(game):
    [threat] = game.explain("h8").threats
    assert (threat.direction, len(threat)) == ("across", 5)
    assert pickle.loads(pickle.dumps(threat)).direction == "across"


def test_an_error_names_its_cell():
    game = Game(15)
    game.play("h8")
    with pytest.raises(IllegalMoveError, match=r"^h8 \(112\) is occupied$"):
        game.play(112)
