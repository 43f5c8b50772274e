"""Random self-play on a GameBatch, collecting what a network would train on."""

import numpy as np

import gomoku
from gomoku import Verdict

GAMES, STEPS = 256, 300

rng = np.random.default_rng(0)
batch = gomoku.GameBatch(GAMES, size=15, rule="renju")
planes = np.empty((GAMES, 4, 15, 15), np.float32)
results = np.zeros(len(Verdict), np.int64)

for step in range(STEPS):
    batch.planes(out=planes)  # A network would turn these into the policy.
    policy = rng.random((GAMES, 225), np.float32)

    # Only legal moves are drawn. A side with only fouls left gets -1, and so passes.
    verdicts = batch.step(batch.sample(seed=step, weights=policy))

    results += np.bincount(verdicts, minlength=len(Verdict))
    batch.reset(verdicts != Verdict.ONGOING)

print(
    f"black {results[Verdict.BLACK]}, white {results[Verdict.WHITE]}, drawn {results[Verdict.DRAW]}"
)
