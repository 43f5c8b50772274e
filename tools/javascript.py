"""Node's tools, at the versions that gomoku-ffi/js/package-lock.json names."""

import functools
import os
import shutil
from pathlib import Path

from .shell import ROOT, MissingToolError, run

PROJECT = ROOT / "gomoku-ffi" / "js"


@functools.cache
def modules() -> Path:
    folder, lock = PROJECT / "node_modules", PROJECT / "package-lock.json"
    installed = folder / "installed.json"
    if not installed.exists() or installed.read_bytes() != lock.read_bytes():
        run("npm", "ci", cwd=PROJECT)
        shutil.copy(lock, installed)
    return folder


def tool(name: str, *arguments: str | Path, cwd: Path = PROJECT) -> str:
    return run(modules() / ".bin" / name, *arguments, cwd=cwd)


def install(tarball: Path, project: Path) -> Path:
    """Make a new project that depends on the packed package."""
    shutil.rmtree(project, ignore_errors=True)
    project.mkdir(parents=True)
    (project / "package.json").write_text('{ "private": true, "type": "module" }\n')
    run("npm", "install", "--offline", "--no-audit", tarball, cwd=project)
    return project


if __name__ == "__main__":
    # `make lint`. Biome checks the format too.
    try:
        tool("biome", "ci", "--error-on-warnings", "--colors=off", cwd=ROOT)
        tool("tsc", "--noEmit", "--emitDeclarationOnly", "false")
    except MissingToolError as error:
        if os.environ.get("CI"):
            raise
        print(f"skipped TypeScript: {error}")
