"""The libraries without `std`: for Android, iOS and WebGL."""

import re
import shutil
import sys
from pathlib import Path

import pytest

from tools.packaging.rust import oldest_rust, tools_of
from tools.toolchains.install import llvm
from tools.toolchains.shell import ROOT, run

pytestmark = pytest.mark.platforms

INCLUDE = f"-I{ROOT}/include"
FROM_LIBC = {"malloc", "free", "abort", "memcpy", "memmove", "memset", "memcmp", "strlen"}
# Android's name for each processor, and the GCC triple of a Linux with the same calling convention.
ANDROID = {
    "x86_64": "x86_64-linux-gnu",
    "arm64-v8a": "aarch64-linux-gnu",
    "armeabi-v7a": "arm-linux-gnueabi",
}


@pytest.fixture(scope="module", params=["packages", "own_packages"])
def plugins(request):
    """`make dist` builds with the oldest Rust, and `make unity` with the installed one."""
    return request.getfixturevalue(request.param) / "dev.gomoku.referee/Runtime/Plugins"


def imports(library, *options):
    listed = run(llvm("llvm-nm"), "--undefined-only", "--format=posix", *options, library)
    return set(re.findall(r"^(\S+) [Uw]\b", listed, flags=re.M))


@pytest.mark.parametrize("abi", ANDROID)
def test_android_meets_the_demands_of_its_loader(plugins, abi):
    """The demands are those of bionic's "Android changes for NDK developers", and 16 KB pages."""
    library = plugins / "Android" / abi / "libgomoku_ffi.so"
    about = run(llvm("llvm-readelf"), "--headers", "--dynamic", library)
    assert re.findall(r"Library soname: \[(.*)\]", about) == [library.name]
    assert re.findall(r"Shared library: \[(.*)\]", about) == ["libc.so"]
    assert {"malloc"} <= imports(library, "--dynamic") <= FROM_LIBC
    assert re.search(r"\.dynamic +DYNAMIC", about), "the loader reads the section headers"
    # Android 5 knows neither GNU's hash table, nor packed relocations, versions or thread locals.
    assert "(HASH)" in about
    assert re.findall(r"TEXTREL|RELR\)|ANDROID_REL|VERNEED|RUNPATH|RPATH| TLS ", about) == []

    segments = re.findall(r"^ +(\w+) +\w+ (0x\w+) \w+ \w+ (\w+) (...) (0x\w+)$", about, re.M)
    assert {align for kind, *_, align in segments if kind == "LOAD"} == {"0x4000"}
    assert [kind for kind, _, _, access, _ in segments if "WE" in access] == []
    [end] = [int(at, 16) + int(size, 16) for kind, at, size, *_ in segments if kind == "GNU_RELRO"]
    assert end % 0x4000 == 0


@pytest.mark.parametrize(("abi", "machine"), ANDROID.items())
def test_android_runs_on_glibc(plugins, host, run_on, assert_all_right, abi, machine):
    library = shutil.copy(plugins / "Android" / abi / "libgomoku_ffi.so", host)
    glibc = run(f"{machine}-gcc", "-print-file-name=libc.so.6").strip()
    (host / "libc.so").symlink_to(Path(glibc).resolve())
    options = (library, "-Wl,-rpath,$ORIGIN,--disable-new-dtags", "-o", "host")
    run(f"{machine}-gcc", "-Wall", "-Werror", INCLUDE, "host.c", *options, cwd=host)
    assert_all_right(run_on(machine, host / "host", "cases.txt"))


@pytest.mark.parametrize(
    ("folder", "mark"), [("iOS", "LC_VERSION_MIN_IPHONEOS"), ("iOSSimulator", "platform 7")]
)
def test_ios_says_what_it_is_for_and_needs_nothing_of_rust(plugins, folder, mark):
    library = plugins / folder / "libgomoku_ffi.a"
    assert mark in run(llvm("llvm-otool"), "-l", library)
    # Apple wants no reason in a privacy manifest for any of these.
    assert {"_malloc"} <= imports(library) <= {f"_{name}" for name in {*FROM_LIBC, "bzero"}}


@pytest.mark.parametrize(("system", "folder"), [("ios", "iOS"), ("ios-simulator", "iOSSimulator")])
def test_ios_links(plugins, tmp_path, system, folder):
    """LLVM's linker stands in for Apple's, and leaves the names of libc open."""
    link = [tools_of(oldest_rust()) / "rust-lld", "-flavor", "darwin", "-dylib", "-arch", "arm64"]
    link += ["-platform_version", system, "14.0", "14.0", "-undefined", "dynamic_lookup"]
    link += ["-u", "_gomoku_game_play", "-o", tmp_path / "app"]
    run(*link, plugins / folder / "libgomoku_ffi.a")
    assert "T _gomoku_game_play" in run(llvm("llvm-nm"), tmp_path / "app")


def test_webgl_links_with_emscripten_and_runs_under_node(plugins, host, assert_all_right):
    library = plugins / "WebGL/libgomoku_ffi.a"
    run(
        "emcc",
        INCLUDE,
        "host.c",
        library,
        "-sNODERAWFS",
        "-sEXIT_RUNTIME",
        "-o",
        "host.js",
        cwd=host,
    )
    # This Emscripten would otherwise try to fetch its module by a file's path.
    assert_all_right(run("node", "--no-experimental-fetch", "host.js", "cases.txt", cwd=host))
    # Unity's Emscripten would refuse or pass on any feature that the library asked for.
    assert b"target_features" not in library.read_bytes()
    from_emscripten = {"__ashlti3", "__memory_base", "__table_base", "__stack_pointer"}
    assert {"malloc"} <= imports(library) <= FROM_LIBC | from_emscripten


def test_a_build_with_other_settings_is_whole_and_leaves_nothing_stale(own_packages, tmp_path):
    """Cargo keeps both builds, and does not compile the first again."""
    library = "dev.gomoku.referee/Runtime/Plugins/WebGL/libgomoku_ffi.a"
    command = ("-m", "tools.packaging", "unity", "--platforms", "webgl", "--out", tmp_path)
    other = {"CARGO_PROFILE_RELEASE_OPT_LEVEL": "1", "CARGO_PROFILE_RELEASE_LTO": "off"}
    for settings in (other, {}):
        run(sys.executable, *command, env=settings)
        is_same = (tmp_path / library).read_bytes() == (own_packages / library).read_bytes()
        assert is_same == (not settings)
        assert not [name for name in imports(tmp_path / library) if name.startswith(("_Z", "_R"))]
