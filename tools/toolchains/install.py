"""Toolchains beyond cargo, a C compiler and Python. micromamba puts missing ones in build/."""

import contextlib
import functools
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from .shell import BUILD, MissingToolError, run, say

# The programs that the tests of this machine's platform run, with their packages on conda-forge.
TEST_PROGRAMS = {"node": "nodejs=20", "pkg-config": "pkg-config", "valgrind": "valgrind"}


@contextlib.contextmanager
def installing() -> Iterator[None]:
    """Builds and tests run side by side, and each asks for its tools. They must take turns."""
    BUILD.mkdir(exist_ok=True)
    with (BUILD / "installing.lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def install_once(name: str, packages: tuple[str, ...], install: Callable[[Path], object]) -> Path:
    """The folder that `install` fills, which is made anew only when `packages` changes."""
    folder = BUILD / "toolchains" / name
    stamp = folder / "installed"
    with installing():
        if not stamp.exists() or stamp.read_text() != " ".join(packages):
            say(f"Trying to install {name} into {folder}")
            shutil.rmtree(folder, ignore_errors=True)
            try:
                install(folder)
            except (MissingToolError, RuntimeError) as error:
                raise MissingToolError(
                    f"{name} is missing, and could not be installed: {error}"
                ) from None
            stamp.write_text(" ".join(packages))
    return folder


def from_conda(name: str, *packages: str) -> Path:
    def install(folder: Path) -> None:
        options = ("--yes", "--root-prefix", BUILD / "toolchains" / "cache", "--prefix", folder)
        run("micromamba", "create", *options, "-c", "conda-forge", *packages)

    return install_once(name, packages, install)


def add_test_programs() -> None:
    """Add to the PATH what pip installed, and each of TEST_PROGRAMS that the machine lacks."""
    folders = [os.environ["PATH"], Path(sys.executable).parent]
    for name, package in TEST_PROGRAMS.items():
        # Whatever needs a program that cannot be had says so when it runs it.
        with contextlib.suppress(MissingToolError):
            if not shutil.which(name):
                folders.append(from_conda(name, package) / "bin")
    os.environ["PATH"] = os.pathsep.join(map(str, folders))


def installed_dotnet() -> dict[int, Path]:
    """The folder of each .NET that the machine has, by the major version of its SDK."""
    listed = run("dotnet", "--list-sdks") if shutil.which("dotnet") else ""
    sdks = re.findall(r"^(\d+)\.\S+ \[(.+)\]$", listed, flags=re.M)
    return {int(major): Path(folder).parent for major, folder in sdks}


@functools.cache
def dotnet_root(version: int = 10) -> Path:
    """The folder of a .NET installation with the SDK of this version."""
    inside = "dotnet" if sys.platform == "win32" else "lib/dotnet"
    found = installed_dotnet().get(version)
    return found or from_conda(f"dotnet{version}", f"dotnet-sdk={version}") / inside


def actionlint() -> str | Path:
    return shutil.which("actionlint") or from_conda("actionlint", "actionlint") / "bin/actionlint"


def llvm(program: str) -> Path:
    """These tools read every platform's files. Rust's own set has only some of them."""
    return from_conda("llvm", "llvm-tools=19") / "bin" / program


def mingw_programs() -> Path:
    return from_conda("mingw", "gcc_impl_win-64=15") / "bin"


def zig_programs() -> Path:
    """A folder with cargo-zigbuild and maturin, and a Python whose Zig links for an old glibc."""
    packages = ("cargo-zigbuild==0.24.1", "ziglang==0.15.2", "maturin>=1.9.4,<2")

    def install(folder: Path) -> None:
        run(sys.executable, "-m", "venv", folder)
        run(folder / "bin/pip", "install", *packages)

    return install_once("zig", packages, install) / "bin"
