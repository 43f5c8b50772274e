"""Every package, each with the libraries of all platforms."""

import os
import tarfile
from pathlib import Path

from ..toolchains import javascript
from ..toolchains.install import zig_programs
from ..toolchains.shell import BUILD, MAJOR, ROOT, VERSION, run, say
from . import nuget, unity
from .platforms import STATIC, Platform
from .rust import NO_FLAGS, oldest_rust


def pack_for_c(out: Path, platform: Platform, library: Path) -> None:
    """The library with its headers, for hosts that have no cargo."""
    name = f"gomoku-{VERSION}-{platform.name}"
    # The loader knows a desktop's shared library by the name that build.rs gives it.
    versioned = {"linux": f"libgomoku_ffi.so.{MAJOR}", "osx": f"libgomoku_ffi.{MAJOR}.dylib"}
    files = {
        "LICENSE": ROOT / "LICENSE",
        "include": ROOT / "include",
        f"lib/{versioned.get(platform.name.split('-')[0], library.name)}": library,
    }
    if platform.name.startswith("win"):
        files["lib/libgomoku_ffi.dll.a"] = library.with_name("libgomoku_ffi.dll.a")
    elif platform.name.startswith("linux"):
        files[f"lib/{STATIC}"] = library.with_name(STATIC)
        files |= finders(library.parent)
    with tarfile.open(out / f"{name}.tgz", "w:gz") as tarball:
        for place, path in files.items():
            tarball.add(path, f"{name}/{place}")


def finders(scratch: Path) -> dict[str, Path]:
    """The files for the linker, CMake and pkg-config, by where `make install` puts them."""
    files = {}
    for folder, template in (
        ("lib", "libgomoku_ffi.so.in"),
        ("lib/pkgconfig", "gomoku.pc.in"),
        ("lib/cmake/gomoku", "cmake/gomoku-config.cmake"),
        ("lib/cmake/gomoku", "cmake/gomoku-config-version.cmake.in"),
        ("lib/cmake/gomoku", "cmake/gomoku-target.cmake"),
    ):
        text = (ROOT / "gomoku-ffi" / template).read_text().replace("@LIBRARY@", "gomoku_ffi")
        path = scratch / Path(template).name
        path.write_text(text.replace("@VERSION@", VERSION).replace("@MAJOR@", MAJOR))
        files[f"{folder}/{path.name.removesuffix('.in')}"] = path
    return files


def pack_for_python(out: Path) -> None:
    """The source, and the wheel for Linux x86-64. Other wheels are built on their own systems."""
    options = ("--manifest-path", "gomoku-py/Cargo.toml", "--out", out)
    env = oldest_rust() | NO_FLAGS | {"CARGO_TARGET_DIR": str(BUILD / "portable-wheel")}
    # maturin takes cargo from the PATH, and Zig from the first Python there.
    first = (zig_programs(), Path(env["CARGO"]).parent)
    env["PATH"] = os.pathsep.join((*map(str, first), env["PATH"]))
    say("Building the Python packages")
    run("maturin", "sdist", *options, env=env)
    portable = ("--zig", "--compatibility", "manylinux2014")
    run("maturin", "build", "--locked", "--release", *portable, *options, env=env)


def pack(out: Path, libraries: dict[Platform, Path]) -> None:
    for platform, library in libraries.items():
        pack_for_c(out, platform, library)
    nuget.pack(out, libraries, sdk=10)
    unity.pack(out, libraries)
    javascript.pack(out)
    pack_for_python(out)
