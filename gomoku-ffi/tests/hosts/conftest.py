import re
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture
def host(tmp_path):
    """The host programs and their table of cases, copied outside the checkout."""
    return shutil.copytree(HERE, tmp_path / "host", ignore=shutil.ignore_patterns("*.py", "__*"))


@pytest.fixture
def assert_all_right():
    """Holds what a host printed against the number of cases that it had to replay."""
    cases = len((HERE / "cases.txt").read_text().splitlines()) - 1

    def check(printed):
        counts = re.fullmatch(r"(\d+) checks, 0 wrong\s*", printed)
        assert counts, printed
        assert int(counts[1]) > 5 * cases > 0

    return check
