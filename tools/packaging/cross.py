"""Build the native library of every platform on one Linux machine, with the oldest Rust."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..toolchains.install import (
    android_programs,
    llvm,
    mingw_programs,
    oldest_rust,
    packaging_rust,
    zig_programs,
)
from ..toolchains.shell import BUILD, MAJOR, run
from .platforms import DYLIB, PLATFORMS, STATIC, Platform

OLDEST_GLIBC = "2.17"
OLDEST_ANDROID = 22
MINGW = "x86_64-w64-mingw32"


def folder(triple: str) -> Path:
    """Each triple has its own, because cargo lets only one build into a folder at a time."""
    return BUILD / "cross" / triple


def cargo(
    triple: str,
    kind: str,
    *options: str,
    programs: Path | None = None,
    stand_in: Path | None = None,
    variables: dict[str, str] | None = None,
) -> Path:
    """Build one kind of library, and give the folder that it is in.

    `programs` goes first on the PATH, and `stand_in` is run in place of cargo.
    """
    name = triple.removesuffix(f".{OLDEST_GLIBC}")
    env = packaging_rust(folder(name))
    if programs:
        env["PATH"] = f"{programs}{os.pathsep}{env['PATH']}"
    what = ("--locked", "--release", "-p", "gomoku-ffi", "--crate-type", kind, "--target", triple)
    run(stand_in or env["CARGO"], "rustc", *what, *options, env=env | (variables or {}))
    return folder(name) / name / "release"


def for_linux(triple: str) -> Path:
    """The static library is made beside the shared one, from the same code."""
    zig = zig_programs()
    # Two runs of cargo-zigbuild that start together clash while they fill one empty cache.
    variables = {"CARGO_ZIGBUILD_CACHE_DIR": str(folder(triple) / "zigbuild")}
    what = (f"{triple}.{OLDEST_GLIBC}", "cdylib", "--", f"--emit=llvm-bc={bitcode(triple)}")
    built = cargo(*what, programs=zig, stand_in=zig / "cargo-zigbuild", variables=variables)
    code = seal(triple)
    # Of section groups with one name, a program keeps one, which could be another Rust library's.
    run(llvm("llvm-objcopy"), "--wildcard", "--keep-global-symbol=gomoku_*", "-R", ".group", code)
    archive(code, built)
    return built


def mingw_startup(startup: Path) -> Path:
    """Fill a folder with the two objects that -Zbuild-std leaves out. They are empty on x86-64."""
    startup.mkdir(parents=True, exist_ok=True)
    for name in ("rsbegin.o", "rsend.o"):
        run(mingw_programs() / f"{MINGW}-gcc", "-x", "c", "-c", os.devnull, "-o", startup / name)
    return startup


def for_windows(triple: str) -> Path:
    # conda-forge has no standard library for MinGW, so it is built from its source.
    startup = mingw_startup(folder(triple) / "startup")
    options = ("-Zbuild-std=std,panic_unwind", "--", "-L", str(startup))
    variables = {"RUSTC_BOOTSTRAP": "1"}
    return cargo(triple, "cdylib", *options, programs=mingw_programs(), variables=variables)


def for_android(triple: str, ndk: Path) -> Path:
    compiler = ndk / f"{triple.replace('armv7-', 'armv7a-')}{OLDEST_ANDROID}-clang"
    return cargo(triple, "cdylib", "--", f"-Clinker={compiler}")


def bitcode(triple: str) -> Path:
    return folder(triple) / "gomoku_ffi.bc"


def seal(triple: str, *options: str) -> Path:
    """The library's bitcode as one object, in which only gomoku_* can be seen from outside.

    Cargo's archive would clash with any other Rust plugin. The names are hidden before the code is
    generated, as no tool can hide one in a WebAssembly object.
    """
    sealed, code = (folder(triple) / f"gomoku_ffi.{end}" for end in ("sealed.bc", "o"))
    hide = ("-passes=internalize,globaldce", "-internalize-public-api-list=gomoku_*")
    run(llvm("opt"), *hide, "-strip-debug", bitcode(triple), "-o", sealed)
    run(llvm("llc"), "-O3", "-relocation-model=pic", "-filetype=obj", *options, sealed, "-o", code)
    return code


def sealed_object(triple: str) -> Path:
    options: tuple[str, ...] = ()
    variables, how = {"RUSTC_BOOTSTRAP": "1"}, []
    if triple.startswith("wasm"):
        # Unity's versions of Emscripten differ in how they unwind and in the instructions that they
        # know. Without either, the library asks only for malloc and a few functions like it.
        options = ("-Zbuild-std=std,panic_abort", "-Zbuild-std-features=panic_immediate_abort")
        variables["RUSTFLAGS"] = "-Ctarget-cpu=mvp -Cpanic=abort"
        how.append("-mcpu=mvp")
    elif "ios" in triple:
        # This leaves out backtraces, whose call of fstat would need a reason in a privacy manifest.
        options = ("-Zbuild-std=std,panic_unwind", "-Zbuild-std-features=panic-unwind")
    emit = f"--emit=llvm-bc={bitcode(triple)}"
    cargo(triple, "staticlib", *options, "--", emit, variables=variables)
    return seal(triple, *how)


def archive(code: Path, out: Path) -> Path:
    (out / STATIC).unlink(missing_ok=True)
    run(llvm("llvm-ar"), "crs", out / STATIC, code)
    return out


def for_macos(triple: str) -> Path:
    """Zig only lends its list of the system's functions. Its linker would export too much."""
    processor, oldest = ("arm64", "11.0") if triple.startswith("aarch64") else ("x86_64", "10.12")
    [system] = zig_programs().parent.glob(
        "lib/*/site-packages/ziglang/lib/libc/darwin/libSystem.tbd"
    )
    [linker] = Path(oldest_rust()["RUSTC"]).parents[1].glob("lib/rustlib/*/bin/rust-lld")
    name = f"@rpath/libgomoku_ffi.{MAJOR}.dylib"
    what = ("-flavor", "darwin", "-dylib", "-dead_strip", "-install_name", name)
    where = ("-arch", processor, "-platform_version", "macos", oldest, oldest)
    run(linker, *what, *where, sealed_object(triple), system, "-o", folder(triple) / DYLIB)
    return folder(triple)


def build(platform: Platform) -> Path | None:
    """None for Android without an NDK."""
    triple = platform.triples[0]
    if platform.is_static:
        built = archive(sealed_object(triple), folder(triple))
    elif "android" in triple:
        if not (ndk := android_programs()):
            return None
        built = for_android(triple, ndk)
    elif "windows" in triple:
        built = for_windows(triple)
    elif "linux" in triple:
        built = for_linux(triple)
    else:
        built = for_macos(triple)
    return built / platform.library


def build_all() -> dict[Platform, Path]:
    [universal] = [platform for platform in PLATFORMS if platform.name == "osx"]
    others = [platform for platform in PLATFORMS if platform != universal]
    # One library is one unit of code, so each build keeps only one core busy.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        libraries = dict(zip(others, pool.map(build, others), strict=True))

    joined = folder(universal.triples[0]) / universal.library
    joined.parent.mkdir(parents=True, exist_ok=True)
    parts = [path for part, path in libraries.items() if path and part.name.startswith("osx-")]
    run(llvm("llvm-lipo"), "-create", *parts, "-output", joined)
    libraries[universal] = joined
    return {platform: path for platform in PLATFORMS if (path := libraries[platform])}
