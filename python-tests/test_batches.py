"""judge_batch and GameBatch, against judge and Game."""

import copy
import multiprocessing
import pickle
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import gomoku
from gomoku import Game, GameBatch, GomokuError, IllegalMoveError, Verdict, judge_batch


def verdict_of(outcome):
    return Verdict[(outcome.winner or "draw").upper()] if outcome else Verdict.ONGOING


def one_by_one(boards, **options):
    def judge(board):
        try:
            return verdict_of(gomoku.judge(board, **options))
        except GomokuError:
            return Verdict.BOTH_WON

    return [judge(board) for board in boards]


def random_boards(count, height=7, width=6):
    rng = np.random.default_rng(0)
    filled = rng.random((count, height, width)) < rng.random((count, 1, 1)) * 1.5
    return (rng.integers(1, 3, (count, height, width)) * filled).astype(np.int8)


@pytest.mark.parametrize("rule", gomoku.Rule)
def test_every_rule_agrees_with_judge(rule):
    boards = random_boards(1001)
    want = one_by_one(boards, rule=rule)
    assert set(want) == set(Verdict)
    verdicts = judge_batch(boards, rule=rule)
    assert (verdicts.dtype, verdicts.tolist()) == (np.int8, want)


@pytest.mark.parametrize(
    "dtype", ["i1", "i2", ">i2", "i4", "i8", "f2", "f4", ">f4", "f8", "g", "O"]
)
def test_every_dtype_order_and_stride(dtype):
    boards = random_boards(300, 9, 15)
    want = one_by_one(boards, k=6)
    # Negating a float board leaves -0.0 in its empty cells.
    signed = -np.choose(boards, [0, -1, 1]).astype(dtype)
    for view in (
        signed,
        np.asfortranarray(signed),
        signed[:, ::-1],
        signed.repeat(2, 0)[::2],
        list(signed),
    ):
        assert judge_batch(view, k=6, codes=(0, 1, -1)).tolist() == want


def test_threads_and_chunks_change_no_answer_and_no_error():
    boards = np.tile(random_boards(1000, 15, 15), (90, 1, 1))
    want = np.tile(judge_batch(boards[:1000]), 90)
    for threads in (None, 1, 3):
        assert (judge_batch(boards, threads=threads) == want).all()
    boards[89_000, 0, 0] = boards[50_001, 2, 3] = 3
    for view in (boards, boards[:, :, ::1].astype("f4"), np.asfortranarray(boards)):
        with pytest.raises(GomokuError, match=r"board 50001, cell 33 \(x=3, y=2\) holds 3"):
            judge_batch(view, threads=3)


def test_the_first_bad_board_is_named_even_if_a_later_one_is_found_sooner():
    # A thread takes 4 MB at a time, so these two end one chunk and start the next.
    boards = np.zeros((3 * 4096, 32, 32), np.int8)
    boards[4095, 0, 0] = boards[4096, 0, 0] = 3
    for _ in range(20):
        with pytest.raises(GomokuError, match="board 4095,"):
            judge_batch(boards, threads=2)


def test_empty_and_bad_batches():
    for empty in ([], np.zeros((0, 15, 15), np.int8)):
        assert judge_batch(empty).shape == (0,)
    for boards, options, words in [
        (np.zeros((15, 15)), {}, r"\(N, H, W\)"),
        (np.full((2, 1, 1), np.nan), {}, "board 0, cell 0 .* NaN"),
        ([[[0]], [[0, 0]]], {}, "board 1"),
        (np.zeros((1, 1, 1), "u1"), {"codes": (0, 1, -1)}, "cannot hold"),
        (np.zeros((1, 1, 1)), {"threads": 0}, "threads"),
        (np.broadcast_to(np.int8(0), (2**50, 1, 1)), {}, "cannot be allocated"),
    ]:
        with pytest.raises(GomokuError, match=words):
            judge_batch(boards, **options)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork")
def test_a_forked_child_can_use_threads_too():
    boards = np.ones((60_000, 15, 15), np.int8)
    assert judge_batch(boards, threads=2).all()
    child = multiprocessing.get_context("fork").Process(
        target=judge_batch, args=[boards], kwargs={"threads": 2}, daemon=True
    )
    child.start()
    child.join(60)
    assert child.exitcode == 0


def test_an_array_that_changes_during_the_call_gives_an_answer_or_an_error():
    boards, stop = np.zeros((400_000, 15, 15), np.int8), threading.Event()

    def scribble():
        while not stop.is_set():
            for value in (7, 0):
                boards[-1, 0, :5] = value
                time.sleep(0)

    def answer():
        try:
            return int(judge_batch(boards, threads=1).max())
        except GomokuError as error:
            return str(error)[:12]

    with ThreadPoolExecutor() as pool:
        pool.submit(scribble)
        answers = set()
        try:
            for _ in range(2000):
                answers.add(answer())
                if len(answers) > 1:
                    break
        finally:
            stop.set()
    assert answers == {0, "board 399999"}


def test_threads_that_share_a_game_leave_it_whole():
    game = Game(9, rule="renju")

    def meddle(seed):
        for move in np.random.default_rng(seed).integers(0, 81, 5000):
            try:
                game.undo() if game.outcome else game.play(move)
                game.planes()
            except (GomokuError, RuntimeError):
                pass

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(meddle, range(4)))
    assert np.count_nonzero(game.to_cells()) == len(game.moves) > 0


@pytest.mark.parametrize(
    ("rule", "on_foul"),
    [("freestyle", None), ("renju", None), ("renju", "refuse"), ("omok", None), ("omok", "lose")],
)
def test_a_batch_follows_game_move_for_move(rule, on_foul):
    rng, options = np.random.default_rng(1), {"size": (10, 9), "rule": rule, "on_foul": on_foul}
    batch, games = GameBatch(8, **options), [Game(**options) for _ in range(8)]
    fouls = 0
    for step in range(400):
        assert (batch.legal_mask() == [game.legal_mask() for game in games]).all()
        assert (batch.planes() == [game.planes() for game in games]).all()
        assert batch.turns().tolist() == [Verdict[game.turn.upper()] for game in games]
        actions = [rng.choice([*np.flatnonzero(game.to_cells() == 0), -1]) for game in games]
        fouling = [
            n for n, game in enumerate(games) if not game.outcome and actions[n] in game.fouls()
        ]
        fouls += len(fouling)
        if fouling and batch.on_foul == "refuse":
            with pytest.raises(IllegalMoveError, match=f"game {fouling[0]}: .*foul"):
                batch.step(actions)
        else:
            for game, action in zip(games, actions, strict=True):
                if not game.outcome:
                    game.pass_turn() if action == -1 else game.play(action)
            verdicts = batch.step(np.array(actions, ["i8", "i2"][step % 2]))
            assert verdicts.tolist() == [verdict_of(game.outcome) for game in games]
        assert list(batch) == games
        if step % 5 == 0:
            batch.reset(batch.verdicts() != 0)
            games = [Game(**options) if game.outcome else game for game in games]
    assert (fouls > 0) == (rule != "freestyle")


def test_a_bad_step_changes_nothing():
    batch = GameBatch(3)
    batch.step([-1, 0, 0])
    batch.step([-1, 1, -1])
    before = copy.deepcopy(batch)
    for actions, error, words in [
        ([999, -1, 0], IllegalMoveError, r"game 2: a15 \(0\) is occupied"),
        ([0, 5, -2], IllegalMoveError, "game 2: .*only -1"),
        (np.array([0, 5, 2**64 - 1], "u8"), IllegalMoveError, "game 2: .*off"),
        ([0, 5], GomokuError, "each of 3 games"),
        ([0, 5, 1.5], TypeError, "game 2"),
    ]:
        with pytest.raises(error, match=words):
            batch.step(actions)
        assert batch == before == pickle.loads(pickle.dumps(batch))
    with pytest.raises(TypeError, match="bool"):
        batch.reset([0, 1, 2])
    with pytest.raises(GomokuError, match="cannot be allocated"):
        GameBatch(10**15)


def test_out_is_filled_and_returned():
    batch = GameBatch(2, 3)
    batch.step([0, 4])
    for out in (np.full((2, 4, 3, 3), 9, np.float32), np.full((2, 4, 3, 3), 9, np.int8, order="F")):
        assert batch.planes(out=out) is out
        assert (out == batch.planes()).all()
    frozen = np.broadcast_to(np.int8(0), (2, 9))
    for out, error in [
        (np.zeros((2, 9)), TypeError),
        (np.zeros(18, np.int8), GomokuError),
        (frozen, GomokuError),
    ]:
        with pytest.raises(error, match="out"):
            batch.legal_mask(out=out)
    assert GameBatch(0).step([]).shape == (0,)


@pytest.mark.parametrize("index", [2, -3, 10**30, -(10**5000)], ids=range(4))
def test_an_index_past_either_end_is_an_index_error(index):
    with pytest.raises(IndexError, match="no such game"):
        GameBatch(2)[index]


def test_an_exception_from_the_callers_own_board_is_not_rebuilt():
    error = UnicodeDecodeError("utf-8", b"x", 0, 1, "made up")

    class Row:
        def __len__(self):
            return 5

        def __getitem__(self, index):
            raise error

    with pytest.raises(UnicodeDecodeError) as caught:
        gomoku.judge_batch([[[0] * 5] * 5, [[0] * 5] * 4 + [Row()]])
    assert caught.value is error
