"""The libraries for desktops. They keep `std`, so each needs its system's libraries to link."""

import os
import shutil
from pathlib import Path

from ..toolchains.install import mingw_programs, zig_programs
from ..toolchains.shell import MAJOR, run
from .build import Build
from .platforms import DYLIB

MINGW = "x86_64-w64-mingw32"


def for_this_desktop(build: Build) -> Path:
    # Many players' computers lack Microsoft's C runtime.
    flags = "-Ctarget-feature=+crt-static" if build.triple.endswith("msvc") else ""
    return build.cargo("cdylib", CARGO_ENCODED_RUSTFLAGS=flags)


def for_any_desktop(build: Build) -> Path:
    """Linux x86-64 builds them all, with tools that stand in for each system's own."""
    if "linux" in build.triple:
        return for_linux(build)
    return for_windows(build) if "windows" in build.triple else for_macos(build)


def for_linux(build: Build) -> Path:
    """The static library is made too, and lies beside the shared one."""
    code = build.seal()
    # Of section groups with one name, a program keeps one, which could be another Rust library's.
    build.tool("llvm-objcopy", "--wildcard", "--keep-global-symbol=gomoku_*", "-R", ".group", code)
    build.archive(code)
    path = f"{zig_programs()}{os.pathsep}{build.rust['PATH']}"
    # Two runs of cargo-zigbuild that start together clash while they fill one empty cache.
    cache = str(build.folder / "zigbuild")
    library = build.cargo("cdylib", glibc="2.17", PATH=path, CARGO_ZIGBUILD_CACHE_DIR=cache)
    return Path(shutil.copy(library, build.folder))


def mingw_startup(startup: Path) -> Path:
    """Fill a folder with the two objects that -Zbuild-std leaves out. They are empty on x86-64."""
    startup.mkdir(parents=True, exist_ok=True)
    for name in ("rsbegin.o", "rsend.o"):
        run(mingw_programs() / f"{MINGW}-gcc", "-x", "c", "-c", os.devnull, "-o", startup / name)
    return startup


def for_windows(build: Build) -> Path:
    # The oldest Rust has no standard library for MinGW, so that is built from its source.
    options = ("-Zbuild-std=std,panic_unwind", "--", f"-L{mingw_startup(build.folder / 'startup')}")
    path = f"{mingw_programs()}{os.pathsep}{build.rust['PATH']}"
    return build.cargo("cdylib", *options, PATH=path, RUSTC_BOOTSTRAP="1")


def for_macos(build: Build) -> Path:
    """Zig only lends its list of the system's functions. Its linker would export too much."""
    processor, oldest = ("arm64", "11.0") if "aarch64" in build.triple else ("x86_64", "10.12")
    [system] = zig_programs().parent.glob("lib/*/*/ziglang/lib/libc/darwin/libSystem.tbd")
    name = f"@rpath/libgomoku_ffi.{MAJOR}.dylib"
    what = ("-flavor", "darwin", "-dylib", "-dead_strip", "-install_name", name)
    where = ("-arch", processor, "-platform_version", "macos", oldest, oldest)
    build.tool("rust-lld", *what, *where, build.seal(), system, "-o", DYLIB)
    return build.folder / DYLIB
