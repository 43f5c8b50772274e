"""Toolchains beyond cargo, a C compiler and Python. micromamba puts missing ones in build/."""

import contextlib
import functools
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from .shell import BUILD, MissingToolError, run

# The programs that the tests of this machine's platform run, with their packages on conda-forge.
TEST_PROGRAMS = {"node": "nodejs=20", "pkg-config": "pkg-config", "valgrind": "valgrind"}
OLDEST_RUST = "1.85.0"
OLDEST_RUST_OUTPUT = BUILD / "oldest-rust"
CROSS_TARGETS = (
    "aarch64-unknown-linux-gnu",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "aarch64-linux-android",
    "armv7-linux-androideabi",
    "x86_64-linux-android",
    "wasm32-unknown-emscripten",
)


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


def installed_dotnet(version: int) -> Path | None:
    """The folder of the machine's own .NET, if it has the SDK of this version."""
    root = Path(shutil.which("dotnet") or "").resolve().parent
    return root if any(root.glob(f"sdk/{version}.*")) else None


@functools.cache
def dotnet_root(version: int = 10) -> Path:
    """The folder of a .NET installation with the SDK of this version."""
    found = installed_dotnet(version)
    return found or from_conda(f"dotnet{version}", f"dotnet-sdk={version}") / "lib" / "dotnet"


def actionlint() -> str | Path:
    return (
        shutil.which("actionlint") or from_conda("actionlint", "actionlint") / "bin" / "actionlint"
    )


def llvm(program: str) -> Path:
    """These tools read every platform's files. Their version is that of the oldest Rust's LLVM."""
    return from_conda("llvm", "llvm-tools=19") / "bin" / program


def mingw_programs() -> Path:
    return from_conda("mingw", "gcc_impl_win-64=15") / "bin"


def android_programs() -> Path | None:
    """The compilers of the Android NDK, which we cannot install, if the environment names one."""
    names = ("ANDROID_NDK_HOME", "ANDROID_NDK_ROOT", "ANDROID_NDK_LATEST_HOME")
    ndks = [Path(os.environ[name]) for name in names if os.environ.get(name)]
    for name in ("ANDROID_HOME", "ANDROID_SDK_ROOT"):
        if os.environ.get(name):
            ndks += sorted(Path(os.environ[name]).glob("ndk/*"), reverse=True)
    if not ndks:
        return None
    programs = ndks[0] / "toolchains/llvm/prebuilt/linux-x86_64/bin"
    if not programs.is_dir():
        raise MissingToolError(f"{ndks[0]} is no Android NDK for Linux: {programs} is missing")
    return programs


def zig_programs() -> Path:
    """A folder with cargo-zigbuild, and a Python that has Zig, which links for an old glibc."""
    packages = ("cargo-zigbuild==0.24.1", "ziglang==0.15.2")

    def install(folder: Path) -> None:
        run(sys.executable, "-m", "venv", folder)
        run(folder / "bin/pip", "install", *packages)

    return install_once("zig", packages, install) / "bin"


def oldest_rust() -> dict[str, str]:
    """The environment of the oldest supported Rust, which has the cross targets and its source."""
    names = ("rust", "rust-src", *(f"rust-std-{target}" for target in CROSS_TARGETS))
    programs = from_conda("rust", *(f"{name}={OLDEST_RUST}" for name in names)) / "bin"
    return {
        # Its `bin` also has a C toolchain, which must not hide the system's.
        "PATH": f"{os.environ['PATH']}{os.pathsep}{programs}",
        "CARGO": str(programs / "cargo"),
        "RUSTC": str(programs / "rustc"),
        "RUSTDOC": str(programs / "rustdoc"),
        "CARGO_TARGET_DIR": str(OLDEST_RUST_OUTPUT),
    }


def packaging_rust(output: Path) -> dict[str, str]:
    """The caller's own flags, such as target-cpu=native, must not reach a package."""
    return oldest_rust() | {"CARGO_TARGET_DIR": str(output), "RUSTFLAGS": ""}


def oldest_cargo(*arguments: str, **variables: str) -> str:
    env = oldest_rust()
    return run(env["CARGO"], *arguments, env=env | variables)
