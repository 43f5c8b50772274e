"""check_move and judge: every way to give a board, and every refusal."""

import array
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import gomoku
from gomoku import GomokuError, IllegalMoveError, Outcome, check_move, judge

ROOT = Path(__file__).parent.parent
# Not square, so that a transposed reading cannot pass.
MARKS = (".", "X", "O")
BOARD = np.zeros((6, 9), int)
BOARD[5, 4:] = 1
BOARD[0, :4] = 2
WIN = Outcome("black", "row", range(49, 54))
DTYPES = ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4", ">f8", "f2", "f4", "f8", "g", "O"]


class Tensor:
    def __array__(self, dtype=None, copy=None):
        return BOARD


@pytest.mark.parametrize(
    "cells",
    [
        BOARD.tolist(),
        BOARD.ravel().tolist(),
        tuple(BOARD.ravel()),
        list(BOARD),
        BOARD.astype(float).tolist(),
        bytes(BOARD.ravel().tolist()),
        array.array("h", BOARD.ravel().tolist()),
        np.asfortranarray(BOARD),
        BOARD[::-1, ::-1].copy()[::-1, ::-1],
        BOARD.repeat(2, axis=1)[:, ::2],
        np.frombuffer(b"." + BOARD.astype("i4").tobytes(), "i4", offset=1),
        Tensor(),
        *(BOARD.astype(dtype) for dtype in DTYPES),
    ],
)
def test_every_kind_of_board_reads_alike(cells):
    assert judge(cells, width=9) == WIN
    assert check_move(cells, np.int64(51), width=9) == WIN
    assert check_move(cells, x=6, y=5, width=9) == check_move(cells, "G1", width=9) == WIN
    assert check_move(cells, 4, "white", width=9).line == (0, 1, 2, 3, 4)
    assert check_move(cells, 4, gomoku.Stone.BLACK, width=9) is None


@pytest.mark.parametrize("dtype", ["int64", "Int64", "object", "category"])
def test_pandas_is_read_by_position(dtype):
    pd = pytest.importorskip("pandas")
    square = np.pad(BOARD, [(0, 3), (0, 0)])
    backwards = range(8, -1, -1)
    frame = pd.DataFrame(square, index=backwards, columns=backwards).astype(dtype)
    flat = pd.Series(square.ravel(), index=range(80, -1, -1), dtype=dtype)
    for cells in (frame, flat, [row for _, row in frame.iterrows()]):
        assert judge(cells) == check_move(cells, 51) == WIN
        assert gomoku.winning_moves(cells, "white") == [4]
        assert (gomoku.Game.from_cells(cells).to_cells() == square).all()
    boards = pd.Series([frame, np.zeros((9, 9), int)], index=[1, 0])
    assert gomoku.judge_batch(boards).tolist() == [1, 0]
    batch = gomoku.GameBatch(2)
    batch.step(pd.Series([5, 6], index=[1, 0], dtype=dtype))
    assert batch[0].moves == [5]


def test_a_mask_that_hides_a_cell_is_refused():
    assert judge(np.ma.masked_equal(BOARD, 7)) == WIN
    hidden = np.ma.masked_equal(BOARD, 2)
    for call in (
        lambda: judge(hidden),
        lambda: check_move(list(hidden), 51),
        lambda: gomoku.Game.from_cells(hidden),
        lambda: gomoku.judge_batch(hidden[None]),
        lambda: gomoku.judge_batch([hidden]),
        lambda: gomoku.transform_boards(hidden, "flip_x"),
        lambda: gomoku.GameBatch(9).step(hidden[0]),
    ):
        with pytest.raises(GomokuError, match="mask hides"):
            call()


def test_the_shared_cases_get_the_cores_answers():
    rules, reasons = list(gomoku.Rule), [None, *gomoku.Reason]
    stones = {0: None, ord("B"): "black", ord("W"): "white"}
    for line in (ROOT / "gomoku-ffi/tests/hosts/cases.txt").read_text().splitlines()[1:]:
        fields = line.split()
        cells = fields.pop(6).encode()
        rule, k, width, _, stone, index, status, winner, reason, start, step, length = map(
            int, fields
        )
        options = {"rule": rules[rule], "k": k, "width": width, "codes": tuple(b".XO")}
        run = [start + n * step for n in range(length)]
        want = Outcome(stones[winner], reasons[reason], run) if status else None
        assert check_move(cells, index, stones[stone], **options) == want
        game = gomoku.Game.from_cells(cells, turn=stones[stone], on_foul="lose", **options)
        assert gomoku.fouls(cells, stones[stone], **options) == game.fouls()
        assert gomoku.winning_moves(cells, stones[stone], **options) == game.winning_moves()
        assert gomoku.nearby_moves(cells, stones[stone], 1, **options) == game.nearby_moves(1)
        assert game.play(index) == want


def test_wide_integers_are_compared_whole():
    row = [1, 1, 1, 1, 2**32 + 1]
    for cells in (row, np.array(row), [*row[:4], 2**200 + 1]):
        with pytest.raises(GomokuError, match=r"cell 4 \(x=4, y=0\) holds"):
            check_move(cells, 0, width=5)
        with pytest.raises(GomokuError, match=r"cell 4 \(x=4, y=0\) holds"):
            judge(cells, width=5)
    assert judge(np.full((1, 5), 2**64 - 1, "u8"), codes=(0, 2**64 - 1, 1)).winner == "black"


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: check_move(BOARD, (6, 5)), TypeError, "tuple"),
        (lambda: check_move(BOARD, 51, x=6, y=5), TypeError, "either"),
        (lambda: check_move(BOARD, x=6), TypeError, "both"),
        (lambda: check_move(BOARD, True), TypeError, "not bool"),
        (lambda: check_move(BOARD, 1.0), TypeError, "not float"),
        (lambda: check_move(BOARD, -1), IllegalMoveError, "negative"),
        (lambda: check_move(BOARD, 54), IllegalMoveError, "off the 9x6 board"),
        (lambda: check_move(BOARD, 2**100), IllegalMoveError, "off the 9x6 board"),
        (lambda: check_move(BOARD, x=9, y=0), IllegalMoveError, "off the 9x6 board"),
        (lambda: check_move(BOARD, "8h"), GomokuError, "such as h8"),
        (lambda: check_move(BOARD, 20), GomokuError, "is empty"),
        (lambda: check_move(BOARD, 51, "white"), IllegalMoveError, "occupied"),
        (lambda: check_move(BOARD, 51, 1), TypeError, "black, white"),
        (lambda: check_move([1, 1, "x", 0], 0), TypeError, "cell 2 .* not str"),
        (lambda: judge(BOARD, rule="gomoku"), GomokuError, "freestyle, standard"),
        (lambda: judge(BOARD, rule="renju", k=6), GomokuError, "only 5"),
        (lambda: judge(BOARD, k=True), TypeError, "k must be an integer"),
        (lambda: judge(BOARD, codes=(0, 1, 1)), GomokuError, "differ"),
        (lambda: judge(BOARD, codes=(0, 1)), GomokuError, "empty, black, white"),
        (lambda: judge(BOARD.astype("u1"), codes=(0, 1, -1)), GomokuError, "uint8 cannot hold"),
        (lambda: judge(BOARD, width=6), GomokuError, "width is 6"),
        (lambda: judge([0] * 54), GomokuError, "give width="),
        (lambda: judge([0] * 54, width=0), GomokuError, "width 0"),
        (lambda: judge([[0, 0], [0]]), GomokuError, "ragged: row 1"),
        (lambda: gomoku.fouls(BOARD, "black"), TypeError, "rule"),
        (lambda: gomoku.winning_moves(BOARD, None), TypeError, "black, white"),
        (lambda: gomoku.fouls([-1] * 9, "black", rule="renju"), GomokuError, "none of codes"),
        (lambda: judge([]), GomokuError, "0x0"),
        (lambda: judge(np.zeros((33, 33))), GomokuError, "1 to 32"),
        (lambda: judge(np.zeros((2, 2, 2))), GomokuError, "dimensions"),
        (lambda: judge(BOARD / 2), GomokuError, "0.5, which is not a whole number"),
        (lambda: judge([float("nan")]), GomokuError, "nan"),
        (lambda: judge(BOARD > 0), TypeError, "not bool"),
        (lambda: judge([np.True_]), TypeError, "not bool"),
        (lambda: judge("XO.."), TypeError, "not str"),
        (lambda: Outcome("black", "row", [10**30]), GomokuError, "too large"),
        (lambda: Outcome("black", "row", [-1]), GomokuError, "negative"),
        (lambda: judge([".", "X", "O", "."]), TypeError, "not str: give the board's codes="),
        (lambda: judge(["..", ".x"], codes=MARKS), GomokuError, r"x=1, y=1\) holds 'x', .*'X'"),
        (lambda: judge(["..", "."], codes=MARKS), GomokuError, "ragged: row 1"),
        (lambda: judge([{}], codes=MARKS), TypeError, "objects, give a function"),
        (lambda: judge(["."], codes=(".", "X", "X")), GomokuError, "differ"),
        (lambda: judge(lambda x, y: 0), GomokuError, "give width="),
        (lambda: judge(lambda x, y: 1 // x, width=3), ZeroDivisionError, "zero"),
        (lambda: judge(BOARD, height=9), GomokuError, "height is 9, but the board is 9x6"),
        (lambda: judge([[1] * 5, [2] * 5]), GomokuError, "both sides"),
    ],
)
def test_bad_input_is_refused_by_name(call, error, words):
    with pytest.raises(error, match=words):
        call()


@pytest.mark.parametrize("codes", [MARKS, (None, "black", "white"), ("", True, False), (0, 1, 2)])
def test_any_codes_and_a_function_give_what_numbers_give(codes):
    rows = [[codes[number] for number in row] for row in BOARD]
    boards = [
        rows,
        [codes[number] for number in BOARD.flat],
        np.array(rows, object),
        lambda x, y: rows[y][x],
    ]
    if codes == MARKS:
        lines = ["".join(row) for row in rows]
        boards += [lines, "".join(lines), np.array(rows), np.array(lines)]
    options = {"width": 9, "height": 6, "codes": codes}
    for board in boards:
        assert (
            check_move(board, 51, **options) == judge(board, **options) == judge(BOARD) is not None
        )
        assert (gomoku.shapes(board, "white", **options) == gomoku.shapes(BOARD, "white")).all()
        assert (gomoku.Game.from_cells(board, turn="white", **options).to_cells() == BOARD).all()
    assert gomoku.judge_batch([rows], codes=codes) == gomoku.judge_batch([BOARD])


@pytest.mark.parametrize(
    ("codes", "wall"),
    [((0, 1, 2), 9), ((0, 1, 2), None), (MARKS, "#"), (MARKS, None), (MARKS, "wall")],
)
def test_a_wall_that_is_named_counts_as_the_edge(codes, wall):
    empty, black, white = codes
    row = [wall, black, black, black, black, empty, white, empty]
    options = {"rule": "caro", "width": 8, "codes": codes}
    assert check_move(row, 5, "black", wall=wall, **options).winner == "black"
    assert gomoku.explain(row, 5, "black", wall=wall, **options).outcome.winner == "black"
    assert gomoku.winning_moves(row, "black", wall=wall, **options) == [5]
    assert gomoku.fouls(row, "black", wall=wall, **options) == {}
    assert gomoku.nearby_moves(row, "black", wall=wall, **options) == [5, 7]
    assert gomoku.shapes_at(row, 5, "black", wall=wall, **options)[0] == gomoku.Shape.WIN
    assert gomoku.shapes(row, "black", wall=wall, **options)[0, 0, 0] == gomoku.Shape.DEAD
    assert judge(row, wall=wall, **options) is None
    with pytest.raises(GomokuError, match=r"a1 \(0\) is a wall"):
        check_move(row, 0, "black", wall=wall, **options)
    with pytest.raises((GomokuError, TypeError), match=r"cell 0 \(x=0, y=0\)|ragged"):
        check_move(row, 5, "black", **options)
    with pytest.raises(GomokuError, match="must all differ"):
        check_move(row, 5, "black", wall=white, **options)


def test_a_full_board_inside_walls_is_a_draw():
    full = np.pad([[1, 1, 2], [2, 2, 1], [1, 1, 2]], 2, constant_values=9)
    assert check_move(full, x=3, y=3, wall=9).reason == judge(full, wall=9).reason == "board_full"
    for boards in (np.array([full]), [full.tolist()]):
        assert gomoku.judge_batch(boards, wall=9).tolist() == [gomoku.Verdict.DRAW]
    with pytest.raises(GomokuError, match=r"holds 9, which is none of codes=.*, nor wall=8"):
        check_move(full, x=3, y=3, wall=8)


def test_an_array_of_numbers_has_no_wall_of_none():
    boards = np.array([[[1, 1, 1, 1, -1]]], dtype=np.int8)
    with pytest.raises(GomokuError, match="holds -1"):
        judge(boards[0], wall=None)
    with pytest.raises(GomokuError, match="holds -1"):
        gomoku.judge_batch(boards, wall=None)


def test_a_wall_that_equals_nothing_is_refused():
    with pytest.raises(GomokuError, match="NaN"):
        judge([[0, 1, 2]], wall=float("nan"))


def test_a_wrong_code_hides_no_win():
    board = [-1] * 4 + [0] * 221
    words = r"cell \d \(x=\d, y=0\) holds -1, which is none of codes=\(0, 1, 2\)"
    for ask in (check_move, gomoku.explain, gomoku.shapes_at):
        with pytest.raises(GomokuError, match=words):
            ask(board, 4, "white")
    for ask in (gomoku.winning_moves, gomoku.shapes):
        with pytest.raises(GomokuError, match=words):
            ask(board, "white")
    with pytest.raises(GomokuError, match=r"holds 'o', which is none of codes=\('.', 'X', 'O'\)"):
        check_move(["oooo.."], 4, "white", codes=MARKS)


def test_an_outcome_is_a_value():
    assert pickle.loads(pickle.dumps(WIN)) == eval(repr(WIN)) == WIN
    assert len({WIN, judge(BOARD)}) == 1
    assert WIN.winner is gomoku.Stone.BLACK
    assert WIN.reason is gomoku.Reason.ROW


def test_numpy_is_imported_only_for_arrays():
    code = "import gomoku, sys; gomoku.judge([0] * 9); gomoku.Game().play(0)"
    code += "; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
