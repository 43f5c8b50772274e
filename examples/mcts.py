"""A small Monte Carlo tree search on a Game, with a table of positions by key."""

import math
import random
from collections import defaultdict

import gomoku

ROLLOUTS = 8

rng = random.Random(0)


class Search:
    def __init__(self) -> None:
        # By position and move: the visits, and their total score for the mover.
        self.visits: dict[tuple[int, int], int] = defaultdict(int)
        self.scores: dict[tuple[int, int], float] = defaultdict(float)

    def best_move(self, game: gomoku.Game, simulations: int) -> int:
        for _ in range(simulations):
            self.simulate(game)
        key = game.key()
        return max(game.legal_moves(), key=lambda move: self.visits[key, move])

    def simulate(self, game: gomoku.Game) -> float:
        """Returns Black's score, from 0 to 1."""
        if game.outcome:
            return roll_out(game)
        # A side that can win at once needs no other move.
        key, mover, moves = game.key(), game.turn, game.winning_moves() or game.legal_moves()
        total = sum(self.visits[key, move] for move in moves)
        move = max(moves, key=lambda move: self.promise((key, move), total))
        game.play(move)
        score = self.simulate(game) if self.visits[key, move] else roll_out(game)
        game.undo()
        self.visits[key, move] += 1
        self.scores[key, move] += score if mover == "black" else 1 - score
        return score

    def promise(self, edge: tuple[int, int], total: int) -> float:
        visits = self.visits[edge]
        return (
            self.scores[edge] / visits + math.sqrt(math.log(total) / visits) if visits else math.inf
        )


def roll_out(game: gomoku.Game) -> float:
    black, _, draws = game.rollout(ROLLOUTS, seed=rng.getrandbits(64))
    return (black + draws / 2) / ROLLOUTS


game = gomoku.Game(7)
for name in ["b4", "a1", "c4", "a4", "d4", "g7", "e4"]:
    game.play(name)
print(game)
print("white answers", game.cell_name(Search().best_move(game, 2000)))
