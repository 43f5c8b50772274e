"""The oldest Rust, bare metal, aarch64, phones and Windows."""

import pytest

from tools.shell import BUILD, ROOT, run
from tools.toolchains import OLDEST_RUST, oldest_cargo

OUTPUT = BUILD / "oldest-rust"


def test_the_workspace_builds_with_the_oldest_rust():
    assert f'rust-version = "{OLDEST_RUST.removesuffix(".0")}"' in (ROOT / "Cargo.toml").read_text()
    oldest_cargo("check", "--locked", "--workspace")


def test_the_core_builds_with_neither_std_nor_alloc():
    target = "thumbv7em-none-eabihf"
    options = ("-Zbuild-std=core", "--target", target)
    oldest_cargo("build", "--locked", "-p", "gomoku-core", *options, RUSTC_BOOTSTRAP="1")
    assert (OUTPUT / target / "debug/libgomoku_core.rlib").exists()
    assert not list((OUTPUT / target).glob("debug/deps/liballoc*"))


def test_the_cores_tests_pass_on_aarch64():
    run("qemu-aarch64", "--version")
    run("aarch64-linux-gnu-gcc", "--version")
    printed = oldest_cargo(
        *(
            "test",
            "--locked",
            "-p",
            "gomoku-core",
            "--tests",
            "--target",
            "aarch64-unknown-linux-gnu",
        ),
        CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER="aarch64-linux-gnu-gcc",
        CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu",
    )
    assert "every_way_in_agrees_with_the_literal_reading ... ok" in printed


@pytest.mark.parametrize("target", ["aarch64-linux-android", "aarch64-apple-ios"])
def test_the_static_library_builds_for_phones(target):
    oldest_cargo(
        "rustc", "--locked", "-p", "gomoku-ffi", "--crate-type=staticlib", "--target", target
    )
    assert b"gomoku_game_play" in (OUTPUT / target / "debug/libgomoku_ffi.a").read_bytes()


def test_the_windows_dll_runs_under_wine(host, assert_all_right):
    target, compiler = "x86_64-pc-windows-gnu", "x86_64-w64-mingw32-gcc"
    # -Zbuild-std leaves out the two start-up objects, which are empty on x86-64.
    startup = OUTPUT / "startup"
    startup.mkdir(parents=True, exist_ok=True)
    for name in ("rsbegin.o", "rsend.o"):
        run(compiler, "-x", "c", "-c", "/dev/null", "-o", startup / name)
    options = ("--release", "-Zbuild-std", "--target", target, "--", "-L", str(startup))
    oldest_cargo("rustc", "--locked", "-p", "gomoku-ffi", *options, RUSTC_BOOTSTRAP="1")
    (host / "gomoku_ffi.dll").write_bytes((OUTPUT / target / "release/gomoku_ffi.dll").read_bytes())
    run(
        compiler,
        "-Wall",
        "-Werror",
        f"-I{ROOT}/include",
        "host.c",
        "gomoku_ffi.dll",
        "-o",
        "host.exe",
        cwd=host,
    )
    env = {
        "WINEPREFIX": host.parent / "wine",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
    }
    assert_all_right(run("wine", "host.exe", "cases.txt", cwd=host, env=env))
