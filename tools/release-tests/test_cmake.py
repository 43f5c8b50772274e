"""C++ by CMake: installed or fetched, for this machine and for others."""

import os
import re
import shutil

import pytest
from programs import VALGRIND, needs_shared_library

from tools.packaging.desktops import mingw_startup
from tools.packaging.rust import oldest_rust
from tools.toolchains.install import from_conda
from tools.toolchains.shell import ROOT, run

FETCH = f"-DGOMOKU_SOURCE={ROOT}"
HOST = "x86_64-unknown-linux-gnu"


@pytest.mark.parametrize(
    ("route", "checker"),
    [("find_package", ()), pytest.param("FetchContent", VALGRIND, marks=pytest.mark.platforms)],
)
def test_it_builds_and_runs(prefix, host, assert_all_right, route, checker):
    source = FETCH if route == "FetchContent" else f"-DCMAKE_PREFIX_PATH={prefix}"
    run("c++", "--version")
    for shared in (False, True):
        run("cmake", "-S", ".", "-B", "build", source, f"-DGOMOKU_SHARED={shared}", cwd=host)
        run("cmake", "--build", "build", "--parallel", "2", cwd=host)
        for program in (host / "build/host", host / "build/host_without_exceptions"):
            assert needs_shared_library(program) == shared
            assert_all_right(run(*checker, program, "cases.txt", cwd=host))
    assert "Linking" not in run("cmake", "--build", "build", cwd=host)


@pytest.mark.parametrize(("wanted", "is_found"), [("1.0", 0), ("2.0", 1), ("3", 0), ("", 1)])
def test_only_the_same_major_version_is_found(prefix, tmp_path, wanted, is_found):
    (tmp_path / "CMakeLists.txt").write_text(f"""cmake_minimum_required(VERSION 3.19)
        project(host NONE)
        find_package(gomoku {wanted} QUIET)
        message(STATUS "found=${{gomoku_FOUND}}")""")
    assert f"found={is_found}" in run("cmake", ".", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path)


@pytest.mark.platforms
def test_clang_and_its_own_linker_build_the_static_library(host, assert_all_right):
    run("clang++-14", "--version")
    quick = {"CARGO_PROFILE_RELEASE_OPT_LEVEL": "0"}
    run("cmake", "-B", "build", FETCH, "-DCMAKE_CXX_COMPILER=clang++-14", cwd=host)
    run("cmake", "--build", "build", "--target", "host", cwd=host, env=quick)
    assert_all_right(run(host / "build/host", "cases.txt", cwd=host))


@pytest.mark.platforms
@pytest.mark.parametrize(
    ("system", "machine"), [("Linux", "aarch64-linux-gnu"), ("Windows", "x86_64-w64-mingw32")]
)
def test_it_cross_compiles_with_only_a_toolchain(host, run_on, assert_all_right, system, machine):
    run(f"{machine}-g++", "--version")
    # With no optimising at all, the library would import a DLL that this Wine lacks.
    env = oldest_rust() | {"CARGO_PROFILE_RELEASE_OPT_LEVEL": "1"}
    options = [f"-DCMAKE_SYSTEM_NAME={system}", f"-DCMAKE_CXX_COMPILER={machine}-g++"]
    options += [f"-DGOMOKU_CARGO={env['CARGO']}", FETCH]
    if system == "Windows":
        # These stand in for `rustup target add`.
        env |= {"RUSTC_BOOTSTRAP": "1", "RUSTFLAGS": f"-L{mingw_startup(host / 'startup')}"}
        env |= {"CARGO_UNSTABLE_BUILD_STD": "std"}
        options.append("-DCMAKE_EXE_LINKER_FLAGS=-static")

    built = host / "build/_deps/gomoku-build"
    for shared in (False, True):
        run("cmake", "-B", "build", *options, f"-DGOMOKU_SHARED={shared}", cwd=host, env=env)
        run("cmake", "--build", "build", "--target", "host", cwd=host, env=env)
        shared_libraries = [
            *built.glob("cargo/*/release/*.so"),
            *built.glob("cargo/*/release/*.dll"),
        ]
        assert len(shared_libraries) == shared
        for library in built.glob("lib/*.dll"):
            shutil.copy(library, host / "build")
        program = host / "build" / ("host.exe" if system == "Windows" else "host")
        assert_all_right(run_on(machine, program, "../cases.txt"))

    names = run(f"{machine}-nm", "--extern-only", built / "lib/libgomoku_ffi.a").split()
    assert "gomoku_game_play" in names
    assert "rust_eh_personality" not in names


@pytest.mark.platforms
def test_emscripten_links_with_a_rust_that_unwinds_by_webassembly_exceptions(
    host, assert_all_right
):
    packages = ("emscripten=4.0.9", "rust=1.93.1", "rust-std-wasm32-unknown-emscripten=1.93.1")
    programs = from_conda("emscripten", *packages) / "bin"
    env = {"PATH": f"{programs}:{os.environ['PATH']}", "CARGO_PROFILE_RELEASE_OPT_LEVEL": "0"}
    options = (FETCH, "-DCMAKE_EXE_LINKER_FLAGS=-sNODERAWFS -sEXIT_RUNTIME -sSTACK_SIZE=1MB")
    options += (f"-DGOMOKU_CARGO={programs}/cargo",)
    run(programs / "emcmake", "cmake", "-B", "build", *options, cwd=host, env=env)
    run("cmake", "--build", "build", "--target", "host_without_exceptions", cwd=host, env=env)
    assert_all_right(run("node", "build/host_without_exceptions.js", "cases.txt", cwd=host))
    library = host / "build/_deps/gomoku-build/lib/libgomoku_ffi.a"
    assert b"RUST_BACKTRACE" not in library.read_bytes(), "it was built with std"


@pytest.mark.parametrize(
    ("sdk", "processors", "expected"),
    [
        ("iphoneos", "arm64", "aarch64-apple-ios"),
        ("iphonesimulator", "arm64 x86_64", "aarch64-apple-ios-sim x86_64-apple-ios"),
    ],
)
def test_xcode_chooses_the_triples_at_build_time(tmp_path, sdk, processors, expected):
    """`echo` stands in for cargo, and the variables are those that Xcode gives a script."""
    settings = "APPLE 1,XCODE 1,CMAKE_SYSTEM_NAME iOS,GOMOKU_CARGO echo,triples aarch64-apple-ios"
    (tmp_path / "settings").write_text("".join(f"set({pair})\n" for pair in settings.split(",")))
    script = (f"-DSETTINGS={tmp_path}/settings", "-P", ROOT / "gomoku-ffi/cmake/gomoku-build.cmake")
    printed = run("cmake", *script, env={"PLATFORM_NAME": sdk, "ARCHS": processors})
    assert re.findall(r"--target (\S+)", printed) == expected.split()


def triples(folder, settings):
    """What is derived from the variables that a toolchain sets, given as `NAME=value ...`."""
    script = folder / "derive.cmake"
    script.write_text(f"""cmake_minimum_required(VERSION 3.19)
        include("{ROOT}/gomoku-ffi/cmake/gomoku-triples.cmake")
        gomoku_triples(triples {HOST})
        file(WRITE "{folder}/triples" "${{triples}}")""")
    run("cmake", *(f"-D{setting}" for setting in settings.split()), "-P", script)
    return (folder / "triples").read_text()


def cross(system, machine):
    return f"CMAKE_CROSSCOMPILING=1 CMAKE_SYSTEM_NAME={system} CMAKE_C_COMPILER_TARGET={machine}"


MAC = "APPLE=1 CMAKE_SYSTEM_NAME=Darwin CMAKE_C_COMPILER_TARGET=arm64-apple-darwin24"
IOS = f"APPLE=1 {cross('iOS', 'arm64-apple-darwin24')} CMAKE_OSX_ARCHITECTURES=arm64"
LINUX = "CMAKE_SYSTEM_NAME=Linux CMAKE_C_COMPILER_TARGET=x86_64-redhat-linux"
MSVC = "WIN32=1 MSVC=1 CMAKE_SYSTEM_NAME=Windows CMAKE_C_COMPILER_ARCHITECTURE_ID"


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        (LINUX, HOST),
        (f"{LINUX} CMAKE_SIZEOF_VOID_P=4", "i686-unknown-linux-gnu"),
        (f"{LINUX} GOMOKU_RUST_TARGET=x86_64-unknown-linux-musl", "x86_64-unknown-linux-musl"),
        ("CMAKE_SYSTEM_NAME=FreeBSD CMAKE_SYSTEM_PROCESSOR=amd64", HOST),
        (MAC, "aarch64-apple-darwin"),
        (f"{MAC} CMAKE_OSX_ARCHITECTURES=x86_64", "x86_64-apple-darwin"),
        (f"{MAC} CMAKE_OSX_ARCHITECTURES=arm64;x86_64", "aarch64-apple-darwin;x86_64-apple-darwin"),
        (f"{IOS} CMAKE_OSX_SYSROOT=iphoneos", "aarch64-apple-ios"),
        (f"{IOS} CMAKE_OSX_SYSROOT=iphonesimulator", "aarch64-apple-ios-sim"),
        (f"{MSVC}=x64", "x86_64-pc-windows-msvc"),
        (f"{MSVC}=X86", "i686-pc-windows-msvc"),
        (f"{MSVC}=ARM64", "aarch64-pc-windows-msvc"),
        (cross("Android", "armv7-none-linux-androideabi22"), "armv7-linux-androideabi"),
        (cross("Android", "aarch64-none-linux-android22"), "aarch64-linux-android"),
        (f"MINGW=1 {cross('Windows', 'aarch64-w64-windows-gnu')}", "aarch64-pc-windows-gnullvm"),
        (cross("Linux", "arm-linux-gnueabihf"), "armv7-unknown-linux-gnueabihf"),
        (cross("Linux", "aarch64-linux-musl"), "aarch64-unknown-linux-musl"),
        (cross("Emscripten", "wasm32-unknown-emscripten"), "wasm32-unknown-emscripten"),
        (f"{cross('Linux', 'mips-linux-gnu')} GOMOKU_RUST_TARGET=mips-any", "mips-any"),
    ],
)
def test_the_triple_follows_the_toolchain(tmp_path, settings, expected):
    assert triples(tmp_path, settings) == expected


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        (
            f"{LINUX} GOMOKU_RUST_TARGET=aarch64-unknown-linux-gnu",
            "builds for x86_64-unknown-linux",
        ),
        (f"{LINUX} GOMOKU_RUST_TARGET=x86_64-pc-windows-gnu", "builds for x86_64-unknown-linux"),
        (
            f"{MAC} CMAKE_OSX_ARCHITECTURES=arm64;x86_64 GOMOKU_RUST_TARGET=aarch64-apple-darwin",
            "builds for x86_64-apple-darwin",
        ),
        (cross("Linux", "mips-linux-gnu"), "Set GOMOKU_RUST_TARGET"),
    ],
)
def test_a_wrong_or_unknown_triple_stops_the_configuring(tmp_path, settings, complaint):
    with pytest.raises(RuntimeError, match=complaint.replace(" ", r"\s+")):
        triples(tmp_path, settings)


def test_a_shared_library_for_macos_gives_the_program_an_rpath(prefix, tmp_path):
    """CMake is told that GCC builds for macOS, and only the command that it would run is read."""
    (tmp_path / "main.c").write_text("")
    (tmp_path / "CMakeLists.txt").write_text(f"""cmake_minimum_required(VERSION 3.19)
        project(host C)
        include("{ROOT}/gomoku-ffi/cmake/gomoku-target.cmake")
        gomoku_define_target("{prefix}/include" /not/built/yet)
        add_executable(main main.c)
        target_link_libraries(main gomoku::gomoku)""")
    (tmp_path / "sw_vers").write_text("#!/bin/sh\necho 15.0\n")
    (tmp_path / "sw_vers").chmod(0o755)
    options = ["-DCMAKE_SYSTEM_NAME=Darwin", "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY"]
    options += ["-DCMAKE_INSTALL_NAME_TOOL=true", "-DGOMOKU_SHARED=ON"]
    run("cmake", ".", *options, cwd=tmp_path, env={"PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert "-rpath,/not/built/yet" in (tmp_path / "CMakeFiles/main.dir/link.txt").read_text()
