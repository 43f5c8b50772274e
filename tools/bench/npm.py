"""Run bench/bench.mjs on the packed JavaScript package, given the workload files."""

import shutil
import sys
from itertools import product
from pathlib import Path

from ..toolchains.javascript import install, pack
from ..toolchains.shell import BUILD, ROOT, MissingToolError, run

FLAT = ("Int8Array", "number[]")
NESTED = ("number[][]", "function")
SEARCHING = ("shapesAt", "shapes", "nearbyMoves")

# For each entry of the package: each call, and what it is called on.
JOBS = {
    "gomoku-referee": [
        ("Game.play", "one game"),
        ("Game.play", "500 games"),
        ("Game.shapes", "one game"),
        ("checkMove", "Int32Array"),
        *product(("checkMove", *SEARCHING), (*FLAT, *NESTED)),
    ],
    "gomoku-referee/no-wasm": [
        ("Game.play", "one game"),
        *product(("checkMove", *SEARCHING), ["number[]"]),
    ],
}


def main(workloads: list[Path]) -> None:
    project = install(pack(BUILD / "bench"), BUILD / "bench" / "js")
    script = shutil.copy(ROOT / "tools/bench/bench.mjs", project)
    for entry, jobs in JOBS.items():
        for workload in workloads:
            for job in jobs:
                print(run("node", script, entry, *job, workload), end="", flush=True)
    script = shutil.copy(ROOT / "tools/bench/wins.mjs", project)
    for entry in JOBS:
        print(run("node", script, entry), end="", flush=True)


if __name__ == "__main__":
    try:
        main([Path(name) for name in sys.argv[1:]])
    except MissingToolError as error:
        print(f"skipped JavaScript: {error}")
