"""Toolchains beyond cargo, a C compiler and Python. micromamba puts missing ones in build/."""

import functools
import os
import shutil
from pathlib import Path

from .shell import BUILD, MissingToolError, run

OLDEST_RUST = "1.85.0"
CROSS_TARGETS = (
    "aarch64-unknown-linux-gnu",
    "aarch64-linux-android",
    "aarch64-apple-ios",
    "wasm32-unknown-unknown",
)


def from_conda(name: str, *packages: str) -> Path:
    folder = BUILD / "toolchains" / name
    stamp = folder / "installed"
    if not stamp.exists() or stamp.read_text() != " ".join(packages):
        shutil.rmtree(folder, ignore_errors=True)
        try:
            options = ("--yes", "--root-prefix", BUILD / "toolchains" / "cache", "--prefix", folder)
            run("micromamba", "create", *options, "-c", "conda-forge", *packages)
        except (MissingToolError, RuntimeError) as error:
            raise MissingToolError(
                f"{name} is missing, and could not be installed: {error}"
            ) from None
        stamp.write_text(" ".join(packages))
    return folder


@functools.cache
def dotnet_root() -> Path:
    """The folder of a .NET installation with SDK 10."""
    found = shutil.which("dotnet")
    if found and any(Path(found).resolve().parent.glob("sdk/10.*")):
        return Path(found).resolve().parent
    return from_conda("dotnet", "dotnet-sdk=10") / "lib" / "dotnet"


def actionlint() -> str | Path:
    return (
        shutil.which("actionlint") or from_conda("actionlint", "actionlint") / "bin" / "actionlint"
    )


def binaryen(program: str) -> Path:
    return from_conda("binaryen", "binaryen=121") / "bin" / program


def oldest_cargo(*arguments: str, **variables: str) -> str:
    """Run cargo of the oldest supported Rust, which has the cross targets and its own source."""
    names = ("rust", "rust-src", *(f"rust-std-{target}" for target in CROSS_TARGETS))
    programs = from_conda("rust", *(f"{name}={OLDEST_RUST}" for name in names)) / "bin"
    env = {
        # Its `bin` also has a C toolchain, which must not hide the system's.
        "PATH": f"{os.environ['PATH']}{os.pathsep}{programs}",
        "RUSTC": str(programs / "rustc"),
        "RUSTDOC": str(programs / "rustdoc"),
        "CARGO_TARGET_DIR": str(BUILD / "oldest-rust"),
    }
    return run(programs / "cargo", *arguments, env=env | variables)
