"""Looking at, and running, a host program that was built for this machine."""

from tools.toolchains.shell import MAJOR, run

SONAME = f"libgomoku_ffi.so.{MAJOR}"
# It needs the C library's debug symbols, which only the system's own Valgrind brings.
VALGRIND = ("valgrind", "--quiet", "--error-exitcode=1", "--leak-check=full")


def needs_shared_library(program):
    return f"[{SONAME}]" in run("readelf", "--dynamic", program)
