"""C by pkg-config and C++ by CMake, against the installed library."""

import re

import pytest

from tools.shell import ROOT, VERSION, run

STRICT = ("-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror")
VALGRIND = ("valgrind", "--quiet", "--error-exitcode=1", "--leak-check=full")


def needs_shared_library(program):
    return "libgomoku_ffi.so" in run("readelf", "--dynamic", program)


def symbols(binary, kind="--defined-only"):
    return set(run("nm", "--dynamic", kind, "--format=just-symbols", binary).split())


def pkg_config(prefix, *options):
    found = run("pkg-config", *options, "gomoku", env={"PKG_CONFIG_PATH": prefix / "lib/pkgconfig"})
    return found.split()


def test_c_needs_only_a_compiler(prefix, host, assert_all_right):
    libraries = (prefix / "lib/libgomoku_ffi.a", "-lpthread", "-ldl", "-lm")
    run("cc", *STRICT, f"-I{prefix}/include", "host.c", *libraries, "-o", "host", cwd=host)
    assert_all_right(run(host / "host", "cases.txt", cwd=host))


@pytest.mark.parametrize("shared", [False, True])
def test_c_by_pkg_config(prefix, host, assert_all_right, shared):
    assert pkg_config(prefix, "--modversion") == [VERSION]
    flags = pkg_config(prefix, "--cflags", "--libs", *([] if shared else ["--static"]))
    if not shared:
        flags[flags.index("-lgomoku_ffi")] = "-l:libgomoku_ffi.a"
    run("cc", *STRICT, "-g", "host.c", *flags, "-o", "host", cwd=host)
    assert needs_shared_library(host / "host") == shared
    env = {"LD_LIBRARY_PATH": prefix / "lib"}
    assert_all_right(run(*VALGRIND, "./host", "cases.txt", cwd=host, env=env))


def test_no_call_takes_more_than_32_kb_of_stack(prefix, host):
    flags = pkg_config(prefix, "--cflags", "--libs")
    run("cc", *STRICT, "small_stack.c", *flags, "-pthread", "-o", "host", cwd=host)
    assert symbols(host / "host", "--undefined-only") >= symbols(prefix / "lib/libgomoku_ffi.so")
    printed = run(host / "host", "cases.txt", cwd=host, env={"LD_LIBRARY_PATH": prefix / "lib"})
    assert int(printed.split()[-1]) <= 32 << 10


@pytest.mark.parametrize("route", ["find_package", "FetchContent"])
def test_cpp_by_cmake(prefix, host, assert_all_right, route):
    source = (
        f"-DGOMOKU_SOURCE={ROOT}" if route == "FetchContent" else f"-DCMAKE_PREFIX_PATH={prefix}"
    )
    run("c++", "--version")
    for shared in (False, True):
        run("cmake", "-S", ".", "-B", "build", source, f"-DGOMOKU_SHARED={shared}", cwd=host)
        run("cmake", "--build", "build", "--parallel", "2", cwd=host)
        for program in (host / "build/host", host / "build/host_without_exceptions"):
            assert needs_shared_library(program) == shared
            assert_all_right(run(*VALGRIND, program, "cases.txt", cwd=host))


def test_the_shared_library_has_a_soname_and_exports_only_its_own_symbols(prefix):
    library = prefix / "lib/libgomoku_ffi.so"
    assert "soname: [libgomoku_ffi.so]" in run("readelf", "--dynamic", library)
    assert "gomoku_game_play" in symbols(library)
    assert all(symbol.startswith("gomoku_") for symbol in symbols(library))


def test_the_header_warns_wherever_a_verdict_could_pass_for_a_moves_status():
    header = (ROOT / "include/gomoku.h").read_text()
    documented = re.findall(r"/\*\*((?:(?!\*/).)*)\*/\nint32_t (\w+)", header, flags=re.S)
    warned = {name for doc, name in documented if "GOMOKU_VERDICT_WHITE equals GOMOKU_DRAW" in doc}
    judges = {name for _, name in documented if name.startswith("gomoku_judge")}
    assert warned == {"gomoku_game_outcome", *judges}
