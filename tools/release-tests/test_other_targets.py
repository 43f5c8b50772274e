"""The oldest Rust, bare metal and aarch64."""

import re

import pytest
from programs import functions

from tools.packaging.rust import OLDEST_RUST_OUTPUT, oldest_cargo, oldest_rust, tools_of
from tools.toolchains.shell import PACKAGE, ROOT, run

pytestmark = pytest.mark.platforms


def test_the_workspace_builds_with_the_oldest_rust():
    assert oldest_cargo("--version").startswith(f"cargo {PACKAGE['rust-version']}.")
    oldest_cargo("check", "--locked", "--workspace")


def test_the_core_builds_with_neither_std_nor_alloc():
    target = "thumbv7em-none-eabihf"
    options = ("-Zbuild-std=core", "--target", target)
    oldest_cargo("build", "--locked", "-p", "gomoku-core", *options, RUSTC_BOOTSTRAP="1")
    assert (OLDEST_RUST_OUTPUT / target / "debug/libgomoku_core.rlib").exists()
    assert not list((OLDEST_RUST_OUTPUT / target).glob("debug/deps/liballoc*"))


def test_the_c_abi_links_into_a_bare_metal_program_of_the_manuals_size(host):
    target, tools = "thumbv7em-none-eabihf", tools_of(oldest_rust())
    [command] = re.findall(r"^cargo (.*)", (ROOT / "docs/c.md").read_text(), flags=re.M)
    # conda-forge has no package for this target, so this stands in for `rustup target add`.
    oldest_cargo(*command.split(), "-Zbuild-std=core,alloc", RUSTC_BOOTSTRAP="1")
    library = OLDEST_RUST_OUTPUT / target / "release/libgomoku_ffi.a"

    def kilobytes(define, *kept):
        """The code and constants of the program, which must also give the right answers."""
        compiler = ("clang-14", f"--target={target}", "-ffreestanding", "-Os", "-Wall", "-Werror")
        run(*compiler, f"-I{ROOT}/include", define, "-c", "bare_metal.c", cwd=host)
        linker = (tools / "rust-lld", "-flavor", "gnu", "--gc-sections")
        run(*linker, *(f"-u{name}" for name in kept), "bare_metal.o", library, cwd=host)
        # qemu's default processor is a larger one, which knows the same instructions.
        run("qemu-arm", host / "a.out")
        return int(run(tools / "llvm-size", host / "a.out").split()[6]) / 1000

    measured = [kilobytes("-DWITH_GAME=0"), kilobytes("-DWITH_GAME=1", *functions())]
    manual = (ROOT / "docs/performance.md").read_text()
    stated = re.findall(r"(\d+) KB of flash", manual.replace("\n", " "))
    assert measured == pytest.approx(list(map(int, stated)), rel=0.2)


def test_the_c_abi_needs_no_atomic_instructions():
    what = ("-p", "gomoku-ffi", "--no-default-features", "--target", "thumbv6m-none-eabi")
    oldest_cargo("check", "--locked", *what, "-Zbuild-std=core,alloc", RUSTC_BOOTSTRAP="1")


def test_the_cores_tests_pass_on_aarch64():
    run("qemu-aarch64", "--version")
    run("aarch64-linux-gnu-gcc", "--version")
    printed = oldest_cargo(
        *("test", "--locked", "-p", "gomoku-core", "--tests"),
        *("--target", "aarch64-unknown-linux-gnu", "--"),
        # These would take many minutes under qemu. Random boards test the same code.
        *("--skip", "every_line_of", "--skip", "leaving_out", "--skip", "small_boards_agree"),
        CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER="aarch64-linux-gnu-gcc",
        CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu",
    )
    assert "every_way_in_agrees_with_the_literal_reading ... ok" in printed
