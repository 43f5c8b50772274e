"""The libraries for Android, iOS and WebGL. Without `std`, they need no platform's SDK."""

from pathlib import Path

from .build import Build
from .platforms import SO, STATIC

FROM_LIBC = ("malloc", "free", "abort", "memcpy", "memmove", "memset", "memcmp", "strlen")
CODE_OPTIONS = {
    "iossimulator-arm64": ["-mtriple=arm64-apple-ios14.0-simulator"],
    # Unity's versions of Emscripten differ in the instructions that they know.
    "browser-wasm": ["-mcpu=mvp"],
}
# Some phones have pages of 16 KB, and those before Android 6 read only the older hash table.
FOR_LOADER = ("-zmax-page-size=16384", "-zcommon-page-size=16384", "--hash-style=both", "-znow")
TIDY = ("--no-undefined", "--exclude-libs=ALL", "--gc-sections", "--strip-debug")
FOR_CRASH_REPORTS = ("--eh-frame-hdr", "--build-id=sha1")


def for_phone(build: Build) -> Path:
    code = build.seal(*CODE_OPTIONS.get(build.platform.name, []), with_std=False)
    if build.platform.library == STATIC:
        return build.archive(code)
    # Empty functions stand in for Android's libc.so while we link. The phone has the real one.
    empty = "".join(f"define void @{function}() {{ ret void }}\n" for function in FROM_LIBC)
    stand_in = build.compile("libc", empty, f"-mtriple={build.triple}")
    link = ("rust-lld", "-flavor", "gnu", "-shared", *FOR_LOADER, *TIDY, *FOR_CRASH_REPORTS)
    build.tool(*link, stand_in, "-soname=libc.so", "-o", "libc.so")
    # Cargo's archive lends what the processor has no instruction for, such as division on armv7.
    build.tool(*link, code, build.out / STATIC, "libc.so", f"-soname={SO}", "-o", SO)
    return build.folder / SO
