"""What the release tests share."""

import os
import re
import shutil
import sys

import pytest

from tools.toolchains import javascript
from tools.toolchains.install import add_test_programs
from tools.toolchains.shell import ROOT, MissingToolError, run

HOSTS = ROOT / "gomoku-ffi/tests/hosts"


def pytest_configure():
    add_test_programs()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Two processes share the tests. Those of one package stay together, to build it once."""
    for item in items:
        for fixture in ("packages", "own_packages", "npm_project", "nupkg"):
            if fixture in item.fixturenames or re.search(rf"\[{fixture}\b", item.name):
                item.add_marker(pytest.mark.xdist_group(fixture))
                break


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """In `make test` outside CI, a tool that could not be installed skips its tests and says so."""
    report = yield
    is_required = os.environ.get("CI") or item.get_closest_marker("platforms")
    if call.excinfo and call.excinfo.errisinstance(MissingToolError) and not is_required:
        report.outcome = "skipped"
        report.longrepr = (str(item.path), item.location[1], f"{item.name}: {call.excinfo.value}")
    return report


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """The native library, installed outside the checkout."""
    folder = tmp_path_factory.mktemp("prefix")
    run("make", "install", f"PREFIX={folder}", cwd=ROOT)
    return folder


@pytest.fixture(scope="session")
def npm_project(tmp_path_factory):
    """A new project that has installed the JavaScript package."""
    folder = tmp_path_factory.mktemp("npm")
    return javascript.install(javascript.pack(folder), folder / "project")


@pytest.fixture(scope="session")
def packages(tmp_path_factory):
    """The folder that `make dist` fills."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "tools.packaging", "dist", "--out", folder)
    return folder


@pytest.fixture(scope="session")
def own_packages(tmp_path_factory):
    """What the plain commands of `make unity` and `make nuget` build, with no make or sh."""
    folder, programs = tmp_path_factory.mktemp("own"), tmp_path_factory.mktemp("programs")
    for name in ("cargo", "rustc", "cc", "ld", "rustup", "micromamba", "dotnet"):
        if found := shutil.which(name):
            (programs / name).symlink_to(found)
    for package in ("unity", "nuget"):
        run(
            sys.executable,
            "-m",
            "tools.packaging",
            package,
            "--out",
            folder,
            env={"PATH": programs},
        )
    return folder


@pytest.fixture(scope="session")
def run_on(tmp_path_factory):
    """Runs a program that was built for the GCC triple `machine`, in the folder that it is in."""
    wine = {
        "WINEPREFIX": tmp_path_factory.mktemp("wine"),
        "WINEDEBUG": "-all,err+all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
    }

    def run_on(machine, program, *arguments):
        qemu = (f"qemu-{machine.partition('-')[0]}", "-L", f"/usr/{machine}")
        runner = {"x86_64-w64-mingw32": ("wine",), "x86_64-linux-gnu": ()}.get(machine, qemu)
        return run(*runner, program, *arguments, cwd=program.parent, env=wine)

    return run_on


@pytest.fixture
def host(tmp_path):
    """The host programs and their table of cases, copied outside the checkout."""
    return shutil.copytree(HOSTS, tmp_path / "host")


@pytest.fixture
def assert_all_right():
    """Holds what a host printed against the number of cases that it had to replay."""
    cases = len((HOSTS / "cases.txt").read_text().splitlines()) - 1

    def check(printed):
        counts = re.fullmatch(r"(\d+) checks, 0 wrong\s*", printed)
        assert counts, printed
        assert int(counts[1]) > 5 * cases > 0

    return check
