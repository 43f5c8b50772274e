"""The JavaScript package, and Node's tools at the versions that its lock files name."""

import shutil
from pathlib import Path

from .install import add_test_programs, installing
from .shell import ROOT, VERSION, run

PROJECT = ROOT / "gomoku-ffi" / "js"
TESTS = PROJECT / "test"


def modules(project: Path) -> Path:
    installed, lock = project / "node_modules/.package-lock.json", project / "package-lock.json"
    with installing():
        if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
            run("npm", "ci", cwd=project)
    return installed.parent


def tool(name: str, *arguments: str | Path, cwd: Path = PROJECT) -> str:
    project = TESTS if name in ("biome", "vite") else PROJECT
    return run(modules(project) / ".bin" / name, *arguments, cwd=cwd)


def pack(out: Path) -> Path:
    modules(PROJECT)
    print(run("node", PROJECT / "build.js", out.resolve()), end="")
    return out / f"gomoku-referee-{VERSION}.tgz"


def install(tarball: Path, project: Path) -> Path:
    """Make a new project that depends on the packed package."""
    shutil.rmtree(project, ignore_errors=True)
    project.mkdir(parents=True)
    (project / "package.json").write_text('{ "private": true, "type": "module" }\n')
    run("npm", "install", "--offline", "--no-audit", tarball, cwd=project)
    return project


if __name__ == "__main__":
    # `make lint`. Biome checks the format too.
    add_test_programs()
    tool("biome", "ci", "--error-on-warnings", "--colors=off", cwd=ROOT)
    tool("tsc", "--noEmit", "--emitDeclarationOnly", "false")
