"""examples/opponent.py, against weaker players in seeded games."""

import random
import runpy
from pathlib import Path

import pytest

from gomoku import Game, Rule, Stone

OPPONENT = runpy.run_path(str(Path(__file__).parent.parent / "examples/opponent.py"))


def at_random(game, rng):
    return rng.choice(game.legal_moves())


def greedily(game, rng):
    """The cell that is worth most to the two sides together, by the opponent's own table."""
    if wins := game.winning_moves():
        return wins[0]
    worth = sum(OPPONENT["worth_of_cells"](game, stone) for stone in Stone)
    moves = game.nearby_moves() or game.legal_moves()
    return max(moves, key=lambda move: (worth[move], rng.random()))


def beats(player, rule, seed):
    game, rng, own = Game(15, rule=rule), random.Random(seed), list(Stone)[seed % 2]
    while not game.outcome:
        game.play(OPPONENT["best_move"](game) if game.turn == own else player(game, rng))
    return game.outcome.winner == own


@pytest.mark.parametrize("rule", Rule)
def test_it_always_beats_a_random_player(rule):
    assert all(beats(at_random, rule, seed) for seed in range(4))


def test_it_mostly_beats_a_greedy_player():
    wins = [beats(greedily, rule, seed) for seed, rule in enumerate([*Rule] * 2)]
    assert sum(wins) > len(wins) / 2
