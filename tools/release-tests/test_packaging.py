"""How the packaging commands choose their platforms and find their tools.

Scripts stand in for the programs of other machines. Nothing is installed or compiled.
"""

import re
import subprocess
import sys

import pytest

from tools.packaging import rust
from tools.packaging.platforms import choose
from tools.toolchains import install
from tools.toolchains.shell import ROOT, MissingToolError, run

HOST = "x86_64-unknown-linux-gnu"
ANDROID = "aarch64-linux-android"


@pytest.fixture
def add_program(tmp_path, monkeypatch):
    """The PATH has only the programs that a test adds, and a rustc with no target but its own."""

    def add_program(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")
        (tmp_path / name).chmod(0o755)

    own = tmp_path / "rustlib" / HOST
    for path in (own / "lib/libcore.rlib", own / "bin/rust-lld"):
        path.parent.mkdir(parents=True)
        path.touch()
    add_program("rustc", f"case $1 in *host-tuple) echo {HOST};; *) echo {own}/lib;; esac")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(install, "BUILD", tmp_path / "build")
    return add_program


@pytest.mark.parametrize(
    ("host", "triples"),
    [
        (HOST, [HOST]),
        ("x86_64-pc-windows-msvc", ["x86_64-pc-windows-msvc"]),
        ("x86_64-pc-windows-gnu", ["x86_64-pc-windows-gnu"]),
        ("aarch64-apple-darwin", ["aarch64-apple-darwin", "x86_64-apple-darwin"]),
        ("x86_64-apple-darwin", ["aarch64-apple-darwin", "x86_64-apple-darwin"]),
    ],
)
def test_the_desktop_is_the_one_that_builds_and_a_mac_gets_both_processors(host, triples):
    assert [platform.triple for platform in choose(["desktop"], host)] == triples


def test_a_desktop_with_no_library_is_refused_but_can_build_for_phones():
    with pytest.raises(
        MissingToolError, match="aarch64-pc-windows-msvc is not a supported desktop"
    ):
        choose(["desktop", "webgl"], "aarch64-pc-windows-msvc")
    assert [it.name for it in choose(["webgl"], "aarch64-pc-windows-msvc")] == ["browser-wasm"]


def test_this_desktop_alone_needs_nothing_added(add_program, capsys):
    assert rust.rust_with([HOST]) == rust.INSTALLED
    assert capsys.readouterr().err == ""


def test_rustup_adds_what_is_lacking(add_program, tmp_path, capsys):
    add_target = "mkdir -p $3/lib; touch $3/lib/libcore.rlib"
    script = (
        f"cd {tmp_path}/rustlib; case $1 in target) {add_target};; *) touch {HOST}/bin/llc;; esac"
    )
    add_program("rustup", script)
    assert rust.rust_with([HOST, ANDROID]) == rust.INSTALLED
    assert capsys.readouterr().err.splitlines() == [
        f"Running rustup target add {ANDROID}",
        "Running rustup component add llvm-tools",
    ]


# The rustup that succeeds belongs to another Rust than the one on the PATH.
@pytest.mark.parametrize("rustup", [None, "exit 1", "exit 0"])
def test_micromamba_steps_in_where_rustup_does_not_help(add_program, tmp_path, rustup):
    if rustup:
        add_program("rustup", rustup)
    add_program("micromamba", f'mkdir -p "$6"; echo "$@" > {tmp_path}/asked')
    assert rust.rust_with([ANDROID])["RUSTC"].startswith(str(tmp_path / "build/toolchains"))
    assert re.findall(r"(rust\S*)=", (tmp_path / "asked").read_text()) == [
        "rust",
        f"rust-std-{ANDROID}",
    ]


def test_if_both_installers_fail_it_says_why_and_what_to_install(add_program, capsys):
    add_program("rustup", "echo 'the proxy refused' >&2; exit 1")
    with pytest.raises(MissingToolError, match="micromamba is not installed") as raised:
        rust.rust_with([HOST, ANDROID])
    assert str(raised.value).endswith(
        f"rustup target add {ANDROID}\n  rustup component add llvm-tools"
    )
    assert "the proxy refused" in capsys.readouterr().err


def test_a_library_that_cannot_be_built_fails_the_command(add_program, tmp_path):
    add_program("cargo", "echo 'error: linker `cc` not found' >&2; exit 101")
    command = (
        "-m",
        "tools.packaging",
        "unity",
        "--platforms",
        "desktop",
        "--out",
        tmp_path / "out",
    )
    done = subprocess.run([sys.executable, *command], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Building linux-x64 (1 of 1)\nThe package could not be built.")
    assert "linker `cc` not found" in done.stderr
    assert not list(tmp_path.glob("out/*"))


def test_dotnet_is_found_where_it_says_that_its_sdks_are(add_program):
    assert install.installed_dotnet() == {}
    add_program("dotnet", "echo '8.0.4 [/opt/dot net/sdk]'; echo '10.0.1-rc.2 [/brew/libexec/sdk]'")
    found = {major: str(folder) for major, folder in install.installed_dotnet().items()}
    assert found == {8: "/opt/dot net", 10: "/brew/libexec"}


def test_a_path_without_exe_finds_a_program_of_windows(add_program, tmp_path):
    add_program("llc.exe", "echo ran")
    assert run(tmp_path / "llc") == "ran\n"
