"""The platforms that a package can hold, and which of them have been built."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

from ..toolchains.shell import ROOT, TARGET, run


@dataclass(frozen=True)
class UnityPlugin:
    folder: str
    build_target: str | None
    """The key in a .meta file's `platformData`, or None if the user must choose the library."""
    cpu: str
    editor_os: str | None = None


@dataclass(frozen=True)
class Platform:
    name: str
    """.NET's runtime identifier."""
    triples: tuple[str, ...]
    """`make dist` builds the first."""
    library: str
    unity: UnityPlugin

    @property
    def is_static(self) -> bool:
        return self.library.endswith(".a")


SO, DLL, DYLIB, STATIC = (
    "libgomoku_ffi.so",
    "gomoku_ffi.dll",
    "libgomoku_ffi.dylib",
    "libgomoku_ffi.a",
)


def android(name: str, triple: str, abi: str, cpu: str) -> Platform:
    return Platform(name, (triple,), SO, UnityPlugin(f"Android/{abi}", "Android: Android", cpu))


def macos(name: str, triple: str, cpu: str) -> Platform:
    return Platform(
        name, (triple,), DYLIB, UnityPlugin("macOS", "Standalone: OSXUniversal", cpu, "OSX")
    )


PLATFORMS = (
    Platform(
        "linux-x64",
        ("x86_64-unknown-linux-gnu",),
        SO,
        UnityPlugin("Linux/x86_64", "Standalone: Linux64", "x86_64", "Linux"),
    ),
    # Unity's desktop Linux is x86-64 alone, and two libraries for one player would collide.
    Platform(
        "linux-arm64",
        ("aarch64-unknown-linux-gnu",),
        SO,
        UnityPlugin("Linux/ARM64", "EmbeddedLinux: EmbeddedLinux", "ARM64"),
    ),
    Platform(
        "win-x64",
        ("x86_64-pc-windows-gnu", "x86_64-pc-windows-msvc"),
        DLL,
        UnityPlugin("Windows/x86_64", "Standalone: Win64", "x86_64", "Windows"),
    ),
    # Unity takes one macOS library, so the one that `lipo` made of the other two comes first.
    macos("osx", "universal-apple-darwin", "AnyCPU"),
    macos("osx-arm64", "aarch64-apple-darwin", "ARM64"),
    macos("osx-x64", "x86_64-apple-darwin", "x86_64"),
    android("android-arm64", "aarch64-linux-android", "arm64-v8a", "ARM64"),
    android("android-arm", "armv7-linux-androideabi", "armeabi-v7a", "ARMv7"),
    android("android-x64", "x86_64-linux-android", "x86_64", "X86_64"),
    Platform(
        "ios-arm64", ("aarch64-apple-ios",), STATIC, UnityPlugin("iOS", "iPhone: iOS", "AnyCPU")
    ),
    # Unity has one target for phones and the Simulator, and only one library may be enabled for it.
    Platform(
        "iossimulator-arm64",
        ("aarch64-apple-ios-sim",),
        STATIC,
        UnityPlugin("iOSSimulator", None, "AnyCPU"),
    ),
    Platform(
        "browser-wasm",
        ("wasm32-unknown-emscripten",),
        STATIC,
        UnityPlugin("WebGL", "WebGL: WebGL", "AnyCPU"),
    ),
)


def functions() -> set[str]:
    """The names that every library must export."""
    header = (ROOT / "include/gomoku.h").read_text()
    return set(re.findall(r"^\w[^(\n]*\b(gomoku_\w+)\(", header, flags=re.M))


def built(target: Path = TARGET) -> dict[Platform, Path]:
    """The release library of each platform that has a current one in cargo's `target` folder."""
    host = run("rustc", "--print", "host-tuple").strip()
    libraries: dict[Platform, Path] = {}
    for platform in PLATFORMS:
        folders = [target] if host in platform.triples else []
        folders += [target / triple for triple in platform.triples]
        for library in (folder / "release" / platform.library for folder in folders):
            if library.exists() and is_current(library):
                libraries.setdefault(platform, library)
    return libraries


def is_current(library: Path) -> bool:
    """One left by an older checkout would fail only when a game calls what it lacks."""
    contents = library.read_bytes()
    # A dylib keeps its names in a trie, but has them whole in its symbol table too.
    missing = sorted(name for name in functions() if name.encode() not in contents)
    if missing:
        print(f"{library} is left out: it lacks {missing[0]}, so build it again", file=sys.stderr)
    return not missing


def readme(names: list[str]) -> str:
    """The page that a package shows."""
    return (
        "# Gomoku\n\nThe referee for five in a row: wins, draws, renju's fouls, shapes and "
        "forced wins. Start with `Gomoku.Referee` or `Gomoku.Game`.\n\n"
        "This package holds native libraries for:\n\n" + "".join(f"- {name}\n" for name in names)
    )
