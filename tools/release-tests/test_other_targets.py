"""The oldest Rust, bare metal and aarch64."""

import pytest

from tools.toolchains.install import OLDEST_RUST, OLDEST_RUST_OUTPUT, oldest_cargo
from tools.toolchains.shell import ROOT, run

pytestmark = pytest.mark.platforms


def test_the_workspace_builds_with_the_oldest_rust():
    assert f'rust-version = "{OLDEST_RUST.removesuffix(".0")}"' in (ROOT / "Cargo.toml").read_text()
    oldest_cargo("check", "--locked", "--workspace")


def test_the_core_builds_with_neither_std_nor_alloc():
    target = "thumbv7em-none-eabihf"
    options = ("-Zbuild-std=core", "--target", target)
    oldest_cargo("build", "--locked", "-p", "gomoku-core", *options, RUSTC_BOOTSTRAP="1")
    assert (OLDEST_RUST_OUTPUT / target / "debug/libgomoku_core.rlib").exists()
    assert not list((OLDEST_RUST_OUTPUT / target).glob("debug/deps/liballoc*"))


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
