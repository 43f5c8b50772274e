"""Rollouts, sampling, and the other calls of a training loop."""

import os
import signal
import threading

import numpy as np
import pytest

import gomoku
from gomoku import Game, GameBatch, GomokuError


def test_a_rollout_is_seeded_and_leaves_the_game_alone():
    game = Game(rule="renju")
    game.play("h8")
    # The other languages' tests hold the same counts.
    assert game.rollout(100, 2**40 + 7) == (42, 58, 0)
    assert (game.moves, game.rollout(0, 0)) == ([112], (0, 0, 0))
    for n, seed in ((-1, 0), (1, -1), (1, 2**64)):
        with pytest.raises(GomokuError):
            game.rollout(n, seed)


def test_a_mask_may_be_written_as_bool():
    batch = GameBatch(2, size=(3, 1), k=3)
    batch.step([0, 2])
    mask = np.ones((2, 3), bool)
    assert batch.legal_mask(out=mask) is mask
    assert mask.tolist() == [[False, True, True], [True, True, False]]


def test_ctrl_c_stops_a_long_rollout():
    # A shell's background job ignores the signal, and the rollout would then never end.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        Game().rollout(10**12, 0)


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.float16, int])
def test_sampling_follows_the_weights_of_the_legal_moves(dtype):
    batch = GameBatch.from_games([Game.from_cells([[1, 0], [0, 0]])] * 4000)
    weights = np.tile(np.array([[50, 1], [0, 3]], dtype), (4000, 1, 1))
    moves = batch.sample(1, weights)
    assert moves.dtype == np.int64
    assert np.allclose(np.bincount(moves) / 4000, [0, 0.25, 0, 0.75], atol=0.03)
    assert (batch.sample(1, np.asfortranarray(weights.reshape(4000, 4))) == moves).all()
    assert np.allclose(
        np.bincount(batch.sample(2, 0 * weights)) / 4000, [0, *[1 / 3] * 3], atol=0.03
    )


def test_bad_weights_are_named():
    batch = GameBatch(2, (2, 1))
    for bad in (-1, np.nan, np.inf):
        with pytest.raises(GomokuError, match="game 1: the weight of cell 0") as raised:
            batch.sample(0, [[1, 1], [bad, 1]])
        assert raised.value.game == 1
    with pytest.raises(GomokuError, match="too large to add up"):
        batch.sample(0, np.full((2, 2), 1e308))
    with pytest.raises(GomokuError, match="shape"):
        batch.sample(0, [1, 1])
    with pytest.raises(TypeError, match="numbers"):
        batch.sample(0, [["1", "1"]] * 2)


def test_a_mask_past_the_search_budget_names_its_game():
    stripes = [int((x + 5 * y) % 6 < 2) for y in range(32) for x in range(32)]
    games = [Game(32, rule="renju"), Game.from_cells(stripes, turn="black", rule="renju")]
    with pytest.raises(GomokuError, match=r"game 1: .*budget") as raised:
        GameBatch.from_games(games).legal_mask()
    assert raised.value.game == 1


def test_games_go_into_a_batch_as_copies():
    games = [Game(9, rule="caro") for _ in range(3)]
    games[1].play(4)
    batch = GameBatch.from_games(iter(games))
    batch[-1] = games[1]
    games[1].play(5)
    assert [game.moves for game in batch] == [[], [4], [4]]
    with pytest.raises(GomokuError, match="the game is 9x9 freestyle"):
        batch[0] = Game(9)
    with pytest.raises(GomokuError, match="game 3 is 15x15"):
        GameBatch.from_games([*games, Game(rule="caro")])
    with pytest.raises(GomokuError, match="none"):
        GameBatch.from_games([])


def test_a_step_leaves_the_games_that_are_not_chosen_and_numbers_the_illegal_one():
    batch = GameBatch(3)
    batch.step([1, -7, 1], where=[True, False, True])
    with pytest.raises(gomoku.IllegalMoveError) as raised:
        batch.step([2, 1, 1])
    assert (raised.value.game, [game.moves for game in batch]) == (2, [[1], [], [1]])
    with pytest.raises(TypeError, match="where must be bool"):
        batch.step([2, 2, 2], where=[0, 1, 2])


@pytest.mark.parametrize("dtype", [bool, np.uint8, np.float16])
def test_planes_come_in_more_types_and_for_either_side(dtype):
    game = Game()
    game.play(0)
    want, out = game.planes()[[1, 0, 2, 3]], np.ones((1, 4, 15, 15), dtype)
    assert game.planes(dtype, stone="black").dtype == dtype
    assert (GameBatch.from_games([game]).planes(out=out, stone="black") == want).all()


def test_a_record_gives_its_positions_and_next_moves():
    [record] = gomoku.read_records(b"(;SZ[3:2]AB[aa];W[ba];B[];W[cb])")
    boards, moves = record.positions(codes=(0, 1, -1))
    assert (boards.dtype, moves.tolist()) == (np.int8, [1, -1, 5])
    assert boards[:, 0].tolist() == [[1, 0, 0], [1, -1, 0], [1, -1, 0]]


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_environment_passes_pettingzoos_tests_and_rewards_the_winner():
    checks = pytest.importorskip("pettingzoo.test")
    from gomoku.envs import GomokuEnv

    for rule in ("freestyle", "renju"):
        checks.api_test(GomokuEnv((9, 7), rule=rule), num_cycles=200)
    checks.seed_test(GomokuEnv)
    env = GomokuEnv(3, k=3)
    for actions, rewards in (([0, 3, 1, 4, 2], [1, -1]), ([0, 1, 1], [-1, 1])):
        env.reset()
        for action in actions:
            env.step(action)
        assert (list(env.rewards.values()), all(env.terminations.values())) == (rewards, True)
        assert env.observe("black")["observation"][0, 0, 0] == 1


def test_bfloat16_weights_are_told_how_to_convert():
    class Tensor:
        dtype = "torch.bfloat16"

    with pytest.raises(TypeError, match=r"weights\.float\(\) in PyTorch"):
        GameBatch(1).sample(0, Tensor())


def test_an_error_far_into_a_batch_names_its_game():
    stripes = [int((x + 5 * y) % 6 < 2) for y in range(32) for x in range(32)]
    batch = GameBatch(300, 32, rule="renju")
    batch[299] = Game.from_cells(stripes, turn="black", rule="renju")
    with pytest.raises(GomokuError, match="game 299: "):
        batch.legal_mask()
