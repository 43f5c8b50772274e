"""Each way of installing the Python package works in a new environment, outside the checkout."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from tools.toolchains.install import actionlint
from tools.toolchains.shell import BUILD, ROOT, run


def wheel(_folder):
    return next(BUILD.glob("wheel/*.whl"))


def sdist(folder):
    run(sys.executable, "-m", "maturin", "sdist", "-m", "gomoku-py/Cargo.toml", "-o", folder)
    return next(folder.glob("*.tar.gz"))


def git_url(folder):
    """A repository of the working tree, so that uncommitted changes are tested too."""
    clone = folder / "repository"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard").splitlines():
        if (ROOT / name).exists():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "test"]):
        run("git", *step, cwd=clone)
    return f"git+{clone.as_uri()}#subdirectory=gomoku-py"


# The builds share a folder, so they must not run side by side.
@pytest.mark.xdist_group("installing")
@pytest.mark.parametrize(
    "source", [wheel, *(pytest.param(way, marks=pytest.mark.platforms) for way in (sdist, git_url))]
)
def test_it_installs_and_judges(source, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = Path(tmp_path, "venv/bin")
    # The sources' dependencies are compiled once for both, and unoptimised, to save minutes.
    quick = {
        "CARGO_TARGET_DIR": BUILD / "installing",
        "CARGO_PROFILE_RELEASE_OPT_LEVEL": "0",
        "CARGO_PROFILE_RELEASE_LTO": "off",
    }
    # An sdist's files all have one old date, so cargo would take an earlier build for fresh.
    for fingerprint in BUILD.glob("installing/*/.fingerprint/gomoku-*"):
        shutil.rmtree(fingerprint)
    run(programs / "pip", "install", source(tmp_path), cwd=tmp_path, env=quick)
    printed = run(
        programs / "gomoku", "judge", "--json", ROOT / "examples/games/renju.psq", cwd=tmp_path
    )
    assert json.loads(printed)["verdict"] == "black"
    code = "import gomoku; print(gomoku.judge_batch([[[1] * 5]]))"
    assert run(programs / "python", "-c", code, cwd=tmp_path) == "[1]\n"


@pytest.mark.platforms
def test_the_workflows_pass_actionlint():
    assert run(actionlint(), *ROOT.glob(".github/workflows/*")) == ""
