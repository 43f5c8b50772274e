"""Running programs."""

import os
import shutil
import subprocess
import tomllib
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
VERSION: str = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]
MAJOR = VERSION.partition(".")[0]

Variables = Mapping[str, str | Path]


class MissingToolError(Exception):
    """A program is not installed, and could not be."""


def run(*command: str | Path, cwd: Path = ROOT, env: Variables | None = None) -> str:
    """Return what a command prints. If it fails, the error holds all that it said."""
    if not shutil.which(command[0]):
        raise MissingToolError(f"{command[0]} is not installed")
    variables = os.environ | {name: str(value) for name, value in (env or {}).items()}
    done = subprocess.run(
        command, cwd=cwd, env=variables, capture_output=True, text=True, check=False
    )
    if done.returncode:
        words = " ".join(map(str, command))
        raise RuntimeError(f"`{words}` exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout
