"""The packages of `make dist`: what each holds, and that its libraries run where they can here."""

import json
import re
import shutil
import sys
import tarfile
import zipfile
from collections import Counter

import pytest
from programs import SONAME, needs_shared_library

from tools.packaging import cross
from tools.packaging.platforms import PLATFORMS, functions
from tools.toolchains.install import android_programs, llvm
from tools.toolchains.shell import MAJOR, ROOT, VERSION, MissingToolError, run

pytestmark = pytest.mark.platforms

INCLUDE = f"-I{ROOT}/include"
NUGET = {
    "linux-x64/native/libgomoku_ffi.so": ["elf64-x86-64"],
    "linux-arm64/native/libgomoku_ffi.so": ["elf64-littleaarch64"],
    "win-x64/native/gomoku_ffi.dll": ["COFF-x86-64"],
    "osx-arm64/native/libgomoku_ffi.dylib": ["Mach-O arm64"],
    "osx-x64/native/libgomoku_ffi.dylib": ["Mach-O 64-bit x86-64"],
    "android-arm64/native/libgomoku_ffi.so": ["elf64-littleaarch64"],
    "android-arm/native/libgomoku_ffi.so": ["elf32-littlearm"],
    "android-x64/native/libgomoku_ffi.so": ["elf64-x86-64"],
}
UNITY = {
    "Linux/x86_64/libgomoku_ffi.so": ["elf64-x86-64"],
    "Linux/ARM64/libgomoku_ffi.so": ["elf64-littleaarch64"],
    "Windows/x86_64/gomoku_ffi.dll": ["COFF-x86-64"],
    "macOS/libgomoku_ffi.dylib": ["Mach-O 64-bit x86-64", "Mach-O arm64"],
    "iOS/libgomoku_ffi.a": ["Mach-O arm64"],
    "iOSSimulator/libgomoku_ffi.a": ["Mach-O arm64"],
    "WebGL/libgomoku_ffi.a": ["WASM"],
    "Android/arm64-v8a/libgomoku_ffi.so": ["elf64-littleaarch64"],
    "Android/armeabi-v7a/libgomoku_ffi.so": ["elf32-littlearm"],
    "Android/x86_64/libgomoku_ffi.so": ["elf64-x86-64"],
}


@pytest.fixture(scope="module")
def runtimes(packages, tmp_path_factory):
    folder = tmp_path_factory.mktemp("nupkg")
    with zipfile.ZipFile(packages / f"Gomoku.Referee.{VERSION}.nupkg") as archive:
        archive.extractall(folder)
    return folder / "runtimes"


@pytest.fixture(scope="module")
def plugins(packages, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unity")
    run("tar", "-xzf", packages / f"dev.gomoku.referee-{VERSION}.tgz", cwd=folder)
    return folder / "package/Runtime/Plugins"


def formats(library):
    return sorted(re.findall(r"^Format: (.*)", run(llvm("llvm-readobj"), library), flags=re.M))


def exports(library):
    """The names that can be seen from outside, once for each processor."""
    if library.suffix == ".dll":
        listed = run(llvm("llvm-readobj"), "--coff-exports", library)
        return sorted(re.findall(r"Name: (.+)", listed))
    if library.suffix == ".dylib":
        listed = run(llvm("llvm-objdump"), "--macho", "--arch=all", "--exports-trie", library)
        return sorted(re.findall(r"^0x\w+ +_(\S+)", listed, flags=re.M))
    which = "--dynamic" if library.suffix == ".so" else "--extern-only"
    listed = run(llvm("llvm-nm"), which, "--defined-only", library)
    return sorted(re.findall(r"^\w+ \w _?(\S+)", listed, flags=re.M))


def assert_holds(folder, expected):
    if not android_programs():
        expected = {
            name: kinds for name, kinds in expected.items() if "android" not in name.lower()
        }
    names = {str(path.relative_to(folder)) for path in folder.rglob("*gomoku_ffi*")}
    assert {name.removesuffix(".meta") for name in names} == set(expected)
    for name, kinds in expected.items():
        assert formats(folder / name) == kinds
        assert Counter(exports(folder / name)) == dict.fromkeys(functions(), len(kinds)), name


def test_nuget_holds_each_library_with_its_names_and_no_others(runtimes):
    assert_holds(runtimes, NUGET)


def test_unity_holds_each_library_with_its_names_and_no_others(plugins):
    assert_holds(plugins, UNITY)


def test_the_other_packages_are_there(packages):
    for pattern in (
        f"gomoku-referee-{VERSION}.tgz",
        f"gomoku_py-{VERSION}.tar.gz",
        f"gomoku_py-{VERSION}-cp311-abi3-*manylinux_2_17_x86_64*.whl",
    ):
        assert list(packages.glob(pattern)), pattern
    with tarfile.open(packages / f"gomoku-{VERSION}-win-x64.tgz") as tarball:
        names = {name.partition("/")[2] for name in tarball.getnames()}
    assert names >= {"include/gomoku.hpp", "lib/gomoku_ffi.dll", "lib/libgomoku_ffi.dll.a"}


@pytest.mark.parametrize("processor", ["x64", "arm64"])
def test_linux_needs_glibc_2_17_and_nothing_else(runtimes, processor):
    library = runtimes / f"linux-{processor}/native/libgomoku_ffi.so"
    about = run(llvm("llvm-readelf"), "--dynamic", "--version-info", library)
    assert 0 < max(map(int, re.findall(r"GLIBC_2\.(\d+)", about))) <= 17
    needed = set(re.findall(r"Shared library: \[(?:lib)?([a-z]+)", about))
    assert {"c"} <= needed <= {"c", "dl", "ld", "m", "pthread"}
    assert f"soname: [{SONAME}]" in about


def test_windows_needs_only_its_own_libraries(runtimes):
    about = run(llvm("llvm-readobj"), "--coff-imports", runtimes / "win-x64/native/gomoku_ffi.dll")
    needed = set(re.findall(r"Name: (?!api-ms-win-)(.*)", about))
    assert needed == {"KERNEL32.dll", "ntdll.dll"}


def test_macos_is_found_by_rpath_and_signed_for_arm(runtimes):
    library = runtimes / "osx-arm64/native/libgomoku_ffi.dylib"
    about = run(llvm("llvm-otool"), "-l", library)
    assert f"name @rpath/libgomoku_ffi.{MAJOR}.dylib" in about
    assert all(name.startswith("/usr/lib/") for name in re.findall(r" name (/\S+)", about))
    assert "LC_CODE_SIGNATURE" in about


@pytest.mark.parametrize(
    ("folder", "mark"), [("iOS", "LC_VERSION_MIN_IPHONEOS"), ("iOSSimulator", "platform 7")]
)
def test_ios_says_what_it_is_for_and_needs_nothing_of_rust(plugins, folder, mark):
    library = plugins / folder / "libgomoku_ffi.a"
    assert mark in run(llvm("llvm-otool"), "-l", library)
    needed = run(llvm("llvm-nm"), "--undefined-only", "--format=just-symbols", library).split()
    assert "_malloc" in needed
    assert [name for name in needed if re.search(r"rust|^__ZN|^__R|ti[34]$", name)] == []
    # For these, Apple wants a reason in a privacy manifest.
    assert [name for name in needed if re.search(r"stat|attrlist|absolute_time", name)] == []


@pytest.mark.parametrize("processor", ["x64", "arm64"])
def test_the_linux_archive_serves_cmake_and_pkg_config(
    packages, host, run_on, assert_all_right, processor
):
    run("tar", "-xzf", packages / f"gomoku-{VERSION}-linux-{processor}.tgz", cwd=host)
    prefix = host / f"gomoku-{VERSION}-linux-{processor}"
    assert exports(prefix / "lib/libgomoku_ffi.a") == sorted(functions())
    where = {"PKG_CONFIG_PATH": prefix / "lib/pkgconfig"}
    assert run("pkg-config", "--modversion", "gomoku", env=where).strip() == VERSION
    machine = "aarch64-linux-gnu" if processor == "arm64" else "x86_64-linux-gnu"
    options = (f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_CXX_COMPILER={machine}-g++")
    run("cmake", "-B", "build", *options, cwd=host)
    run("cmake", "--build", "build", "--target", "host", cwd=host)
    call = (host / "build/host", host / "cases.txt")
    assert_all_right(run_on(machine, *call) if processor == "arm64" else run(*call))


def test_linux_x64_runs(packages, host, assert_all_right):
    archive = packages / f"gomoku-{VERSION}-linux-x64.tgz"
    run("tar", "-xzf", archive, "--strip-components=1", cwd=host)
    library = ("-Llib", "-lgomoku_ffi", "-Wl,-rpath,$ORIGIN/lib")
    run("cc", "-Iinclude", "host.c", *library, "-o", "host", cwd=host)
    assert needs_shared_library(host / "host")
    assert_all_right(run(host / "host", "cases.txt", cwd=host))


@pytest.mark.parametrize(
    ("machine", "library"),
    [
        ("x86_64-w64-mingw32", "win-x64/native/gomoku_ffi.dll"),
        ("aarch64-linux-gnu", "linux-arm64/native/libgomoku_ffi.so"),
    ],
)
def test_it_runs_under_wine_and_qemu(runtimes, host, run_on, assert_all_right, machine, library):
    copy = shutil.copy(runtimes / library, host / SONAME if "linux" in machine else host)
    options = (copy, "-Wl,-rpath,$ORIGIN", "-o", "host.exe")
    run(f"{machine}-gcc", "-Wall", "-Werror", INCLUDE, "host.c", *options, cwd=host)
    assert_all_right(run_on(machine, host / "host.exe", "cases.txt"))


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


@pytest.fixture
def no_ndk(monkeypatch):
    for name in ("NDK_HOME", "NDK_ROOT", "NDK_LATEST_HOME", "HOME", "SDK_ROOT"):
        monkeypatch.delenv(f"ANDROID_{name}", raising=False)


def test_android_joins_where_an_ndk_is_found(no_ndk, tmp_path, monkeypatch):
    """GCC stands in for the NDK's linker, with empty system libraries, so the result cannot run."""
    [platform] = [platform for platform in PLATFORMS if platform.name == "android-arm64"]
    assert cross.build(platform) is None

    programs = tmp_path / "ndk/28.0.1/toolchains/llvm/prebuilt/linux-x86_64/bin"
    programs.mkdir(parents=True)
    for name in ("c", "dl", "log", "m", "unwind"):
        run("ar", "crs", programs / f"lib{name}.a")
    run("aarch64-linux-gnu-gcc", "--version")
    linker = programs / "aarch64-linux-android22-clang"
    linker.write_text(f'#!/bin/sh\nexec aarch64-linux-gnu-gcc -nostdlib -L{programs} "$@"\n')
    linker.chmod(0o755)
    monkeypatch.setenv("ANDROID_HOME", str(tmp_path))
    monkeypatch.setenv("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
    library = cross.build(platform)
    assert formats(library) == ["elf64-littleaarch64"]
    assert exports(library) == sorted(functions())
    segments = run(llvm("llvm-readelf"), "--segments", library)
    assert set(re.findall(r"^ +LOAD .* (\w+)$", segments, flags=re.M)) == {"0x4000"}


def test_a_folder_that_is_no_ndk_is_an_error(no_ndk, tmp_path, monkeypatch):
    monkeypatch.setenv("ANDROID_NDK_HOME", str(tmp_path))
    with pytest.raises(MissingToolError, match="is no Android NDK"):
        android_programs()


def test_the_smoke_test_of_the_workflows_passes_here(packages):
    quick = {"CARGO_PROFILE_RELEASE_OPT_LEVEL": "0"}
    printed = run(sys.executable, "-m", "tools.packaging.smoke", packages, env=quick)
    assert printed.count(", 0 wrong") == 3
    assert "unity: loaded" in printed
    assert "npm: 225 legal moves" in printed


def test_python_and_npm_would_take_their_packages(packages):
    run("twine", "check", "--strict", *packages.glob("gomoku_py-*"))
    with zipfile.ZipFile(next(packages.glob("*.whl"))) as wheel:
        about = wheel.read(f"gomoku_py-{VERSION}.dist-info/METADATA").decode()
    assert {"Summary", "Keywords", "License-Expression"} <= set(re.findall(r"^(\S+):", about, re.M))
    tarball = packages / f"gomoku-referee-{VERSION}.tgz"
    [packed] = json.loads(run("npm", "pack", "--dry-run", "--offline", "--json", tarball))
    assert {"README.md", "LICENSE"} <= {file["path"] for file in packed["files"]}


def test_the_crates_pack_under_the_free_name(tmp_path):
    """The changes are those that docs/development.md gives."""
    skipped = shutil.ignore_patterns(".git", "build", "dist", "target", "node_modules")
    copy = shutil.copytree(ROOT, tmp_path / "copy", ignore=skipped)
    for manifest, old, new in (
        ("gomoku-core/Cargo.toml", 'name = "gomoku-core"', 'name = "gomoku-referee"'),
        ("gomoku-core/Cargo.toml", "[lints]", '[lib]\nname = "gomoku_core"\n[lints]'),
        ("Cargo.toml", 'path = "gomoku-core"', 'path = "gomoku-core", package = "gomoku-referee"'),
        ("Cargo.toml", "publish = false", "publish = true"),
    ):
        (copy / manifest).write_text((copy / manifest).read_text().replace(old, new))
    crates = ("-p", "gomoku-referee", "-p", "gomoku-records")
    run("cargo", "package", *crates, "--target-dir", tmp_path, cwd=copy)
    for name in crates[1::2]:
        with tarfile.open(tmp_path / f"package/{name}-{VERSION}.crate") as crate:
            assert {"README.md", "LICENSE"} <= {name.partition("/")[2] for name in crate.getnames()}
