"""What the Python, host and release tests share."""

import os

import pytest

from tools.shell import ROOT, MissingToolError, run


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A missing toolchain skips a test and says so. Under CI it stays a failure."""
    report = yield
    if call.excinfo and call.excinfo.errisinstance(MissingToolError) and not os.environ.get("CI"):
        report.outcome = "skipped"
        report.longrepr = (str(item.path), item.location[1], f"{item.name}: {call.excinfo.value}")
    return report


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """The native library, installed outside the checkout."""
    folder = tmp_path_factory.mktemp("prefix")
    run("make", "install", f"PREFIX={folder}", cwd=ROOT)
    return folder
