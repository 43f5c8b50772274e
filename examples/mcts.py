"""A small Monte Carlo tree search on a Game, with a table of positions by key."""

import math
import random
from collections import defaultdict

import gomoku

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

    def simulate(self, game: gomoku.Game) -> gomoku.Outcome:
        if game.outcome:
            return game.outcome
        key, mover, moves = game.key(), game.turn, game.legal_moves()
        total = sum(self.visits[key, move] for move in moves)
        move = max(moves, key=lambda move: self.promise((key, move), total))
        game.play(move)
        outcome = self.simulate(game) if self.visits[key, move] else roll_out(game.copy())
        game.undo()
        self.visits[key, move] += 1
        self.scores[key, move] += 0.5 if outcome.winner is None else outcome.winner == mover
        return outcome

    def promise(self, edge: tuple[int, int], total: int) -> float:
        visits = self.visits[edge]
        return (
            self.scores[edge] / visits + math.sqrt(math.log(total) / visits) if visits else math.inf
        )


def roll_out(game: gomoku.Game) -> gomoku.Outcome:
    while not game.outcome:
        game.play(rng.choice(game.winning_moves() or game.legal_moves()))
    return game.outcome


game = gomoku.Game(7)
for name in ["b4", "a1", "c4", "a4", "d4", "g7", "e4"]:
    game.play(name)
print(game)
print("white answers", gomoku.cell_name(Search().best_move(game, 2000), game.size))
