"""A computer opponent for any rule.

It plays a forced win if it has one, and otherwise searches the nearby moves by alpha-beta, with a
table of shapes for a score. Run it to watch it play itself: `python opponent.py renju`.
"""

import contextlib
import math
import sys

import numpy as np
from numpy.typing import NDArray

from gomoku import Game, OverBudget, Shape, Stone

# What one shape is worth. This table is all that the opponent believes; the rest is fact.
WORTH = {
    Shape.DEAD: 0,
    Shape.ONE: 1,
    Shape.CLOSED_TWO: 3,
    Shape.TWO: 10,
    Shape.CLOSED_THREE: 12,
    Shape.THREE: 60,
    Shape.FOUR: 70,
    Shape.DOUBLE_FOUR: 600,
    Shape.STRAIGHT_FOUR: 600,
    Shape.WIN: 10_000,
}
TABLE = np.array([WORTH[shape] for shape in Shape])
WON = 1_000_000
# How many of the most promising moves are tried in each position.
BREADTH = 8
# The side to move makes its shapes first, so they count for more.
INITIATIVE = 1.5


def best_move(game: Game, depth: int = 4) -> int | None:
    """The move to play, or None if the side to move must pass."""
    # A search that runs out has proved nothing, so the move is then chosen as usual.
    with contextlib.suppress(OverBudget):
        if line := game.forced_win(shortest=False, budget=100_000):
            return line[0]
    return search(game, depth, -math.inf, math.inf)[1]


def search(game: Game, depth: int, alpha: float, beta: float) -> tuple[float, int | None]:
    """How good the position is for the side to move, and the move that makes it so.

    That side can already get `alpha` elsewhere, and its opponent will not allow more than `beta`.
    """
    if wins := game.winning_moves():
        # With more depth left, the win comes sooner.
        return WON + depth, wins[0]
    if depth == 0:
        return evaluate(game), None

    best = None
    for move in promising_moves(game):
        # No move here wins or fouls, so one that ends the game has filled the board.
        score = 0 if game.play(move) else -search(game, depth - 1, -beta, -alpha)[0]
        game.undo()
        if best is None or score > alpha:
            alpha, best = max(alpha, score), move
        if alpha >= beta:
            break
    return (0 if best is None else alpha), best


def promising_moves(game: Game) -> list[int]:
    """A cell is worth taking for what either side would make there."""
    is_threatened = game.winning_moves(game.turn.opponent)
    moves = (is_threatened and game.defences()) or game.nearby_moves() or game.legal_moves()
    promise = worth_of_cells(game, game.turn) + worth_of_cells(game, game.turn.opponent)
    return sorted(moves, key=lambda move: -promise[move])[:BREADTH]


def evaluate(game: Game) -> float:
    """The worth of the stones of the side to move, less that of the opponent's."""
    has_stone = game.to_cells().ravel() != 0
    # On the other side's stones a side's shapes are dead, so each sum counts only its own.
    own = worth_of_cells(game, game.turn)[has_stone].sum()
    other = worth_of_cells(game, game.turn.opponent)[has_stone].sum()
    return float(INITIATIVE * own - other)


def worth_of_cells(game: Game, stone: Stone) -> NDArray[np.int64]:
    """For each cell, the worth of that side's four shapes there."""
    return np.ravel(TABLE[game.shapes(stone)].sum(axis=0))


def main(rule: str = "freestyle") -> None:
    game = Game(15, rule=rule)
    while not game.outcome:
        move = best_move(game)
        if move is None:
            game.pass_turn()
        else:
            game.play(move)
    print(game)
    print(game.outcome)


if __name__ == "__main__":
    main(*sys.argv[1:])
