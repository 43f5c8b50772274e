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
ANDROID_OPTIONS = (
    # Some phones have pages of 16 KB, and those before Android 6 read only the older hash table.
    *("-zmax-page-size=16384", "-zcommon-page-size=16384", "--hash-style=both"),
    *("--no-undefined", "--exclude-libs=ALL", "--gc-sections", "--strip-debug"),
    *(f"-soname={SO}", "-znow", "--eh-frame-hdr", "--build-id=sha1"),
)


def for_phone(build: Build) -> Path:
    options = ("--no-default-features", "--", f"--emit=llvm-bc={build.bitcode}")
    built = build.cargo("staticlib", *options, CARGO_PROFILE_RELEASE_PANIC="abort")
    name = build.platform.name
    code = build.seal(build.folder / name, *CODE_OPTIONS.get(name, []))
    if build.platform.library == STATIC:
        build.archive(code)
        return code.parent
    # Empty functions stand in for Android's libc.so while we link. The phone has the real one.
    link, libc = ("rust-lld", "-flavor", "gnu", "-shared"), code.with_name("libc.so")
    empty = "".join(f"define void @{function}() {{ ret void }}\n" for function in FROM_LIBC)
    stand_in = build.compile(empty, libc.with_suffix(".o"), f"-mtriple={build.triple}")
    build.tool(*link, "-soname=libc.so", stand_in, "-o", libc)
    # Cargo's archive lends what the processor has no instruction for, such as division on armv7.
    build.tool(*link, *ANDROID_OPTIONS, code, built / STATIC, libc, "-o", code.with_name(SO))
    return code.parent
