"""The packages of `make dist`: what each holds, and that its libraries run where they can here."""

import json
import re
import shutil
import sys
import tarfile
import zipfile
from collections import Counter

import pytest
from programs import SONAME, functions, needs_shared_library

from tools.toolchains.install import llvm
from tools.toolchains.shell import MAJOR, ROOT, VERSION, run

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
    names = {str(path.relative_to(folder)) for path in folder.rglob("*gomoku_ffi*")}
    assert {name.removesuffix(".meta") for name in names} == set(expected)
    for name, kinds in expected.items():
        assert formats(folder / name) == kinds
        assert Counter(exports(folder / name)) == dict.fromkeys(functions(), len(kinds)), name


def test_nuget_holds_each_library_with_its_names_and_no_others(runtimes):
    assert_holds(runtimes, NUGET)


def test_unity_holds_each_library_with_its_names_and_no_others(plugins):
    assert_holds(plugins, UNITY)


def test_the_plain_unity_command_holds_this_desktop_and_the_phones(own_packages):
    others = ("Linux/ARM64", "Windows", "macOS")
    expected = {name: kinds for name, kinds in UNITY.items() if not name.startswith(others)}
    assert_holds(own_packages / "dev.gomoku.referee/Runtime/Plugins", expected)


def test_the_plain_nuget_command_holds_this_desktop_and_android(own_packages, tmp_path):
    shutil.unpack_archive(own_packages / f"Gomoku.Referee.{VERSION}.nupkg", tmp_path, "zip")
    wanted = ("linux-x64", "android")
    expected = {name: kinds for name, kinds in NUGET.items() if name.startswith(wanted)}
    assert_holds(tmp_path / "runtimes", expected)


def test_make_can_ask_for_fewer_platforms(own_packages, tmp_path):
    command = run("make", "-sn", "unity", "PLATFORMS=ios webgl", f"PYTHON={sys.executable}")
    printed = run(*command.split()[1:], "--out", tmp_path)
    assert printed.endswith("holds ios-arm64, iossimulator-arm64, browser-wasm\n")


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
    assert_all_right(run_on(machine, host / "build/host", host / "cases.txt"))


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
