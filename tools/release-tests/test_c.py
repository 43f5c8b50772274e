"""C, by hand and by pkg-config, against the installed library."""

import os

import pytest
from programs import SONAME, VALGRIND, functions, needs_shared_library

from tools.toolchains.shell import ROOT, TARGET, VERSION, run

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
    assert symbols(host / "host", "--undefined-only") >= symbols(prefix / "lib" / SONAME)
    printed = run(host / "host", "cases.txt", cwd=host, env={"LD_LIBRARY_PATH": prefix / "lib"})
    assert int(printed.split()[-1]) <= 32 << 10


def test_bursts_of_searches_leave_about_one_table_resident(prefix, host):
    flags = pkg_config(prefix, "--cflags", "--libs")
    run("cc", *STRICT, "bursts.c", *flags, "-pthread", "-o", "bursts", cwd=host)
    kilobytes = run(host / "bursts", env={"LD_LIBRARY_PATH": prefix / "lib"})
    assert int(kilobytes) < 12_000, "a table is 8,256 KB"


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
    assert (tmp_path / "usr/local/lib" / SONAME).exists()
    assert "cargo build" in run("make", "--dry-run", "--what-if=gomoku-core/src/lib.rs", "install")


def test_the_shared_library_has_a_soname_and_exports_only_its_own_symbols(prefix):
    library = prefix / "lib" / SONAME
    assert f"soname: [{SONAME}]" in run("readelf", "--dynamic", library)
    assert "gomoku_game_play" in symbols(library)
    assert all(symbol.startswith("gomoku_") for symbol in symbols(library))


def test_a_program_of_release_1_cannot_load_the_installed_library(prefix, tmp_path):
    """That release's library had no version in its name. A stand-in for it is linked against."""
    (tmp_path / "old.c").write_text("int gomoku_version(void) { return 10200; }")
    (tmp_path / "main.c").write_text("int gomoku_version(void); int main() { gomoku_version(); }")
    old = ("-shared", "-Wl,-soname,libgomoku_ffi.so", "-o", "libgomoku_ffi.so")
    run("cc", "old.c", *old, cwd=tmp_path)
    run("cc", "main.c", "-L.", "-lgomoku_ffi", "-o", "main", cwd=tmp_path)
    run(tmp_path / "main", env={"LD_LIBRARY_PATH": tmp_path})
    with pytest.raises(RuntimeError, match="error while loading shared libraries"):
        run(tmp_path / "main", env={"LD_LIBRARY_PATH": prefix / "lib"})


def test_a_program_can_link_against_the_library_that_cargo_built(prefix, host, assert_all_right):
    library = (f"-L{TARGET}/release", "-lgomoku_ffi", f"-Wl,-rpath,{TARGET}/release")
    run("cc", f"-I{ROOT}/include", "host.c", *library, "-o", "host", cwd=host)
    assert_all_right(run(host / "host", "cases.txt", cwd=host))
