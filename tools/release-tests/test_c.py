"""C, by hand and by pkg-config, against the installed library."""

import os
import re

import pytest
from programs import VALGRIND, needs_shared_library

from tools.platforms import functions
from tools.shell import ROOT, VERSION, run

STRICT = ("-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror")
OTHER_RUST = """#[unsafe(no_mangle)]
pub extern "C" fn other(n: i32) -> bool { std::panic::catch_unwind(|| assert!(n > 0)).is_ok() }
"""


def symbols(binary, kind="--defined-only", table="--dynamic"):
    return set(run("nm", table, kind, "--format=just-symbols", binary).split())


def pkg_config(prefix, *options):
    found = run("pkg-config", *options, "gomoku", env={"PKG_CONFIG_PATH": prefix / "lib/pkgconfig"})
    return found.split()


def test_c_needs_only_a_compiler(prefix, host, assert_all_right):
    libraries = (prefix / "lib/libgomoku_ffi.a", "-lpthread", "-ldl", "-lm")
    run("cc", *STRICT, f"-I{prefix}/include", "host.c", *libraries, "-o", "host", cwd=host)
    assert_all_right(run(host / "host", "cases.txt", cwd=host))


@pytest.mark.parametrize("standard", ["c++11", "c++14"])
def test_an_older_cpp_gets_one_error(standard):
    with pytest.raises(RuntimeError, match=r"needs C\+\+17") as raised:
        run("c++", f"-std={standard}", "-fsyntax-only", "-xc++", ROOT / "include/gomoku.hpp")
    assert str(raised.value).count("error:") == 1


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize("checker", [(), pytest.param(VALGRIND, marks=pytest.mark.platforms)])
def test_c_by_pkg_config(prefix, host, assert_all_right, shared, checker):
    assert pkg_config(prefix, "--modversion") == [VERSION]
    flags = pkg_config(prefix, "--cflags", "--libs", *([] if shared else ["--static"]))
    if not shared:
        flags[flags.index("-lgomoku_ffi")] = "-l:libgomoku_ffi.a"
    run("cc", *STRICT, "-g", "host.c", *flags, "-o", "host", cwd=host)
    assert needs_shared_library(host / "host") == shared
    env = {"LD_LIBRARY_PATH": prefix / "lib"}
    assert_all_right(run(*checker, host / "host", "cases.txt", cwd=host, env=env))


def test_no_call_takes_more_than_32_kb_of_stack(prefix, host):
    flags = pkg_config(prefix, "--cflags", "--libs")
    run("cc", *STRICT, "small_stack.c", *flags, "-pthread", "-o", "host", cwd=host)
    assert symbols(host / "host", "--undefined-only") >= symbols(prefix / "lib/libgomoku_ffi.so")
    printed = run(host / "host", "cases.txt", cwd=host, env={"LD_LIBRARY_PATH": prefix / "lib"})
    assert int(printed.split()[-1]) <= 32 << 10


def test_the_static_library_links_beside_another_of_rust(prefix, host, assert_all_right):
    ours = prefix / "lib/libgomoku_ffi.a"
    assert symbols(ours, "--defined-only", table="--extern-only") == functions()
    (host / "other.rs").write_text(OTHER_RUST)
    run("rustc", "--crate-type=staticlib", "-O", "-Clto", "other.rs", cwd=host)
    for libraries in ((ours, "libother.a"), ("libother.a", ours)):
        options = (*libraries, "-Wl,-u,other", "-lpthread", "-ldl", "-lm", "-o", "host")
        run("cc", *STRICT, f"-I{prefix}/include", "host.c", *options, cwd=host)
        assert_all_right(run(host / "host", "cases.txt", cwd=host))


def test_installing_a_built_library_needs_no_cargo(prefix, tmp_path):
    (tmp_path / "cargo").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "cargo").chmod(0o755)
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    run("make", "install", f"DESTDIR={tmp_path}", env=env)
    assert (tmp_path / "usr/local/lib/libgomoku_ffi.so").exists()
    assert "cargo build" in run("make", "--dry-run", "--what-if=gomoku-core/src/lib.rs", "install")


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
