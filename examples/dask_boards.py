"""Judging more boards than one chunk, or one machine, holds."""

import dask.array as da
import numpy as np

import gomoku

# Each chunk must hold whole boards. da.from_zarr() would read real ones in the same way.
rolls = da.random.default_rng(0).integers(
    -3, 3, (100_000, 15, 15), np.int8, chunks=(25_000, -1, -1)
)
boards = rolls.clip(min=0)

# Dask brings the threads, so each call takes one.
verdicts = boards.map_blocks(gomoku.judge_batch, threads=1, drop_axis=(1, 2), dtype=np.int8)

for verdict, count in zip(
    gomoku.Verdict, da.bincount(verdicts, minlength=5).compute(), strict=True
):
    print(verdict.name, count)
