"""Looking at, and running, a library or a host program."""

import re

from tools.toolchains.shell import MAJOR, ROOT, run

SONAME = f"libgomoku_ffi.so.{MAJOR}"
# It needs the C library's debug symbols, which only the system's own Valgrind brings.
VALGRIND = ("valgrind", "--quiet", "--error-exitcode=1", "--leak-check=full")


def needs_shared_library(program):
    return f"[{SONAME}]" in run("readelf", "--dynamic", program)


def functions():
    """The names that every library must export."""
    header = (ROOT / "include/gomoku.h").read_text()
    return set(re.findall(r"^\w[^(\n]*\b(gomoku_\w+)\(", header, flags=re.M))
