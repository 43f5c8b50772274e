"""Run bench/bench.mjs on the packed JavaScript package, given the workload files."""

import os
import shutil
import sys
from pathlib import Path

from ..toolchains.javascript import install, pack
from ..toolchains.shell import BUILD, ROOT, MissingToolError, run

JOBS = {
    "gomoku-referee": (
        "play",
        "Int8Array",
        "Int32Array",
        "number[]",
        "number[][]",
        "function",
        "shapes",
    ),
    "gomoku-referee/no-wasm": ("play", "number[]"),
}


def main(workloads: list[Path]) -> None:
    project = install(pack(BUILD / "bench"), BUILD / "bench" / "js")
    script = shutil.copy(ROOT / "tools/bench/bench.mjs", project)
    for entry, jobs in JOBS.items():
        for workload in workloads:
            for job in jobs:
                print(run("node", script, entry, job, workload), end="", flush=True)
    if table := os.environ.get("WINS"):
        script = shutil.copy(ROOT / "tools/bench/wins.mjs", project)
        print(run("node", script, table), end="")


if __name__ == "__main__":
    try:
        main([Path(name) for name in sys.argv[1:]])
    except MissingToolError as error:
        print(f"skipped JavaScript: {error}")
