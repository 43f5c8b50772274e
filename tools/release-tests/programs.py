"""Looking at, and running, a library or a host program."""

import re

from tools.toolchains.install import llvm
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


def formats(library):
    return sorted(re.findall(r"^Format: (.*)", run(llvm("llvm-readobj"), library), flags=re.M))


def exports(library):
    """The names that can be seen from outside, once for each processor."""
    if library.suffix == ".dll":
        listed = run(llvm("llvm-readobj"), "--coff-exports", library)
        return sorted(re.findall(r"Name: (.+)", listed))
    if library.suffix == ".dylib":
        listed = run(llvm("llvm-objdump"), "--macho", "--arch=all", "--exports-trie", library)
        return sorted(re.findall(r"^0x\w+ +_(\S+)", listed, flags=re.M))
    which = "--dynamic" if library.suffix == ".so" else "--extern-only"
    listed = run(llvm("llvm-nm"), which, "--defined-only", library)
    return sorted(re.findall(r"^\w+ \w _?(\S+)", listed, flags=re.M))
