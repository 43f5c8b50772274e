"""Game: its moves, copies, pickles, symmetries and pictures."""

import copy
import multiprocessing
import pickle
import zlib
from xml.etree import ElementTree

import numpy as np
import pytest

import gomoku
from gomoku import Game, GameOverError, GomokuError, IllegalMoveError, NothingToUndoError


def before_a_double_three(**options):
    game = Game(**options)
    for name in ["h8", "a1", "i8", "a2", "j9", "a4", "j10"]:
        game.play(name)
    game.pass_turn()
    return game


def loaded():
    game = Game.from_cells(
        [[1, 1, 1, 1, 0, 0], [-1, 0, 0, 0, 0, 0]], turn="white", codes=(0, 1, -1), rule="caro"
    )
    game.pass_turn()
    game.play(x=4, y=0)
    return game


def test_a_foul_loses_or_is_refused():
    game = before_a_double_three(rule="renju")
    assert game.fouls() == {114: "double_three"}
    assert game.fouls("white") == {}
    assert 114 not in game.legal_moves()
    assert game.play("j8") == game.outcome == gomoku.Outcome("white", "double_three")

    game = before_a_double_three(rule="omok")
    with pytest.raises(IllegalMoveError, match=r"j8.*double-three") as refusal:
        game.play("j8")
    assert pickle.loads(pickle.dumps(refusal.value)).reason is gomoku.Reason.DOUBLE_THREE
    assert game == before_a_double_three(rule="omok")


def test_the_end_undo_and_reset():
    game = loaded()
    assert (game.moves, game.turn, game.size, game.stone_at("e2")) == (
        [None, 4],
        "white",
        (6, 2),
        "black",
    )
    assert game.legal_moves() == game.winning_moves("black") == []
    for call in (game.pass_turn, lambda: game.play(5)):
        with pytest.raises(GameOverError):
            call()
    assert [game.undo(), game.winning_moves(), game.undo()] == [4, [4], None]
    with pytest.raises(NothingToUndoError):
        game.undo()
    assert game.to_cells((7, 8, 9))[:, 0].tolist() == [8, 9]
    game.reset()
    assert game == Game((6, 2), rule="caro")


def test_a_position_that_fits_no_game_asks_for_the_turn():
    with pytest.raises(GomokuError, match="turn="):
        Game.from_cells([2, 0, 0, 0])


def test_a_position_past_the_budget_is_an_error_that_changes_nothing():
    stripes = [int((x + 5 * y) % 6 < 2) for y in range(32) for x in range(32)]
    game = Game.from_cells(stripes, turn="black", rule="renju")
    for call in (lambda: game.play(443), game.fouls, game.legal_moves, game.legal_mask):
        with pytest.raises(GomokuError, match="more steps than the budget"):
            call()
    assert game == Game.from_cells(stripes, turn="black", rule="renju")


def test_planes_and_mask():
    game = Game((4, 3))
    game.play(1)
    planes = game.planes()
    assert (planes.dtype, planes.shape) == (np.int8, (4, 3, 4))
    assert [np.flatnonzero(plane).tolist() for plane in planes] == [[], [1], [1], []]
    game.pass_turn()
    assert game.planes(np.float32).sum(axis=(1, 2)).tolist() == [1, 0, 0, 12]
    assert np.flatnonzero(game.legal_mask()).tolist() == game.legal_moves()


def undo_twice(game):
    game.undo()
    game.undo()
    return game


@pytest.mark.parametrize(
    "make",
    [
        Game.copy,
        copy.copy,
        copy.deepcopy,
        lambda game: pickle.loads(pickle.dumps(game)),
        lambda game: Game.restore(game.save()),
    ],
)
def test_copies_are_equal_and_independent(make):
    for game in (loaded(), before_a_double_three(rule="renju", on_foul="refuse")):
        twin = make(game)
        assert (twin, twin.outcome) == (game, game.outcome)
        assert undo_twice(twin).moves == game.moves[:-2]


def test_the_start_is_the_game_without_its_moves():
    assert loaded().start() == undo_twice(loaded())


def test_a_bad_save_is_an_error():
    text = loaded().save()
    for bad, words in [(text[:-9], "cut"), (text + "\ud800", "damaged"), ("gomoku-v7", "newer")]:
        with pytest.raises(GomokuError, match=words):
            Game.restore(bad)


def test_a_game_travels_to_a_spawned_process_and_back():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(Game.undo, [loaded()]) == 4
        assert pool.apply(Game.copy, [loaded()]) == loaded()


def test_a_damaged_pickle_is_an_error():
    restore, (data,) = loaded().__reduce__()
    for at in range(len(data)):
        for damaged in (data[:at], data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :]):
            with pytest.raises(GomokuError, match="damaged"):
                restore(damaged)

    def with_checksum(body):
        return body + zlib.crc32(body).to_bytes(4, "little")

    with pytest.raises(GomokuError, match="version 2"):
        restore(with_checksum(b"\2" + data[1:-4]))
    with pytest.raises(GomokuError, match="damaged"):
        restore(with_checksum(data[:-6] + b"\0\0"))


@pytest.mark.parametrize(("size", "count"), [(7, 8), ((7, 4), 4)])
def test_symmetries_agree_for_games_moves_boards_and_policies(size, count):
    game = Game(size)
    for move in (1, 9, 2):
        game.play(move)
    images = [game.transformed(symmetry) for symmetry in gomoku.symmetries(size)]
    assert len({image.key() for image in images}) == count
    assert {image.canonical_key() for image in images} == {game.canonical_key()}
    for symmetry, image in zip(gomoku.symmetries(size), images, strict=True):
        assert image.moves == [gomoku.transform_move(move, symmetry, size) for move in game.moves]
        assert (gomoku.transform_boards(game.planes(), symmetry, size) == image.planes()).all()
        with_pass = gomoku.transform_policies([[*game.legal_mask(), 7]], symmetry, size)
        assert with_pass.tolist() == [[*image.legal_mask(), 7]]
        assert image.transformed(symmetry.inverse) == game


def test_rotations_are_clockwise_and_need_a_square():
    assert gomoku.transform_boards([[1, 2], [3, 4]], "rotate_90").tolist() == [[3, 1], [4, 2]]
    with pytest.raises(GomokuError, match="square"):
        gomoku.transform_boards(np.zeros((5, 2, 3)), "transpose", (3, 2))
    with pytest.raises(GomokuError, match="shape"):
        gomoku.transform_policies(np.zeros(200), "flip_x")


def test_no_size_is_assumed_where_a_wrong_one_would_go_unnoticed():
    game = Game(19)
    game.play("j10")
    assert game.cell_name(game.moves[0]) == "j10"
    with pytest.raises(gomoku.IllegalMoveError, match="off the 19x19 board"):
        game.cell_name(361)
    for call, *arguments in [
        (gomoku.cell_name, 180),
        (gomoku.parse_cell, "j10"),
        (gomoku.point_of, 180),
        (gomoku.transform_move, 180, "flip_x"),
    ]:
        for size in ([], [None]):
            with pytest.raises(TypeError, match="size"):
                call(*arguments, *size)
    channels_last = game.planes().transpose(1, 2, 0)
    for size in (None, 19):
        with pytest.raises(GomokuError, match="put any channels first"):
            gomoku.transform_boards(channels_last, "flip_x", size)


def test_pictures():
    game = loaded()
    assert str(game).splitlines()[1] == " 2 [X][X][X][X][X] ."
    assert game.svg()._repr_svg_() == game._repr_svg_()
    picture = ElementTree.fromstring(game.svg(caption="<b>&"))
    assert picture[-1].text == "<b>&"
    assert (gomoku.cell_name(112, 15), gomoku.parse_cell("a1", (9, 6))) == ("h8", 45)
    assert (gomoku.point_of(47, (9, 6)), gomoku.point_of("b15", 15)) == ((2, 5), (1, 0))
    with pytest.raises(gomoku.IllegalMoveError, match="off the 9x6 board"):
        gomoku.point_of(54, (9, 6))


def test_a_numpy_bool_is_no_move_even_where_it_has_an_index():
    for name in ("bool", "bool_"):
        with pytest.raises(TypeError):
            gomoku.Game().play(type(name, (), {"__index__": lambda _: 1})())
