"""The Rust that builds the packages. A `Rust` is the environment variables that select it."""

import os
import sys
from collections.abc import Collection
from pathlib import Path

from ..toolchains.install import from_conda, installing
from ..toolchains.shell import BUILD, PACKAGE, MissingToolError, run, say
from .platforms import DESKTOPS, PHONES

Rust = dict[str, str]

INSTALLED = {"CARGO": "cargo", "RUSTC": "rustc", "CARGO_TARGET_DIR": str(BUILD / "installed-rust")}
# The caller's own flags, such as target-cpu=native, must not reach a package.
NO_FLAGS = {"CARGO_ENCODED_RUSTFLAGS": ""}
OLDEST_RUST_OUTPUT = BUILD / "oldest-rust"


def fetched_rust(name: str, triples: Collection[str], *more: str) -> Rust:
    """The oldest supported Rust, from conda-forge. It comes with LLVM's tools."""
    names = ("rust", *more, *sorted(f"rust-std-{triple}" for triple in triples))
    folder = from_conda(name, *(f"{package}={PACKAGE['rust-version']}.0" for package in names))
    programs = folder / ("Library/bin" if sys.platform == "win32" else "bin")
    return {
        # Its `bin` also has a C toolchain, which must not hide the system's.
        "PATH": f"{os.environ['PATH']}{os.pathsep}{programs}",
        **{program.upper(): str(programs / program) for program in ("cargo", "rustc", "rustdoc")},
        "CARGO_TARGET_DIR": str(BUILD / name),
    }


def oldest_rust() -> Rust:
    """It has every platform's target but MinGW's, which conda-forge lacks."""
    triples = {it.triple for it in DESKTOPS + PHONES if "windows" not in it.triple}
    return fetched_rust(OLDEST_RUST_OUTPUT.name, triples, "rust-src")


def oldest_cargo(*arguments: str, **variables: str) -> str:
    env = oldest_rust()
    return run(env["CARGO"], *arguments, env=env | variables)


def host_triple() -> str:
    return run("rustc", "--print=host-tuple").strip()


def tools_of(rust: Rust) -> Path:
    """The folder of Rust's linker, and of its component llvm-tools."""
    return Path(run(rust["RUSTC"], "--print=target-libdir").strip()).with_name("bin")


def lacking(triples: Collection[str]) -> list[str]:
    """The commands that would add what the installed Rust lacks, to build for these triples."""
    tools = tools_of(INSTALLED)
    absent = sorted(
        name for name in triples if not any(tools.parents[1].glob(f"{name}/lib/*.rlib"))
    )
    commands = [f"rustup target add {name}" for name in absent]
    if set(triples) != {host_triple()} and not any(tools.glob("llc*")):
        commands.append("rustup component add llvm-tools")
    return commands


def rust_with(triples: Collection[str]) -> Rust:
    """The installed Rust, if rustup can add what it lacks. Otherwise micromamba fetches another."""
    try:
        with installing():
            for command in lacking(triples):
                say(f"Running {command}")
                run(*command.split(), env={"RUST_BACKTRACE": "0"})
    except (MissingToolError, RuntimeError) as error:
        say(str(error))
    try:
        return fetched_rust("separate-rust", triples) if lacking(triples) else INSTALLED
    except MissingToolError as error:
        advice = "Install micromamba, or ask for fewer --platforms, or run these commands:"
        raise MissingToolError("\n  ".join((f"{error}\n{advice}", *lacking(triples)))) from None
