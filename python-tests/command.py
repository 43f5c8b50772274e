"""Runs the gomoku command for the tests."""

import subprocess
import sys

COMMAND = (sys.executable, "-m", "gomoku")


def gomoku(*arguments, text="", status=0):
    done = subprocess.run([*COMMAND, *arguments], input=text, capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done
