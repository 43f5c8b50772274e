"""Running programs."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
PACKAGE = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["workspace"]["package"]
VERSION: str = PACKAGE["version"]
MAJOR = VERSION.partition(".")[0]

Variables = Mapping[str, str | Path]


class MissingToolError(Exception):
    """A program is not installed, and could not be."""


def say(progress: str) -> None:
    """One write, so that the lines of several threads do not mix."""
    print(f"{progress}\n", end="", file=sys.stderr)


def run(*command: str | Path, cwd: Path = ROOT, env: Variables | None = None) -> str:
    """Return what a command prints. If it fails, the error holds all that it said."""
    variables = os.environ | {name: str(value) for name, value in (env or {}).items()}
    # Windows starts npm.cmd only by its full name, and `which` adds no .exe to a path.
    name, path = str(command[0]), variables["PATH"]
    if not (program := shutil.which(name, path=path) or shutil.which(f"{name}.exe", path=path)):
        raise MissingToolError(f"{name} is not installed")
    call = (program, *command[1:])
    done = subprocess.run(
        call, cwd=cwd, env=variables, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        words = " ".join(map(str, command))
        raise RuntimeError(f"`{words}` exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout
