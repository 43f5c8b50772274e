"""Looking at, and running, a host program that was built for this machine."""

from tools.shell import run

VALGRIND = ("valgrind", "--quiet", "--error-exitcode=1", "--leak-check=full")


def needs_shared_library(program):
    return "libgomoku_ffi.so" in run("readelf", "--dynamic", program)
