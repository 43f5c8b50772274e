"""Writing a file whole or not at all."""

import contextlib
import errno
import os
import signal
import stat
import sys
from collections.abc import Iterator
from typing import BinaryIO

from .. import GomokuError


@contextlib.contextmanager
def output(path: str, *, force: bool) -> Iterator[BinaryIO]:
    """A file beside `path`, which takes its place only if the block ends well; or `-`."""
    if path == "-":
        yield sys.stdout.buffer
        return
    if os.path.lexists(path) and not force:
        raise exists(path)
    if os.path.exists(path) and not os.path.isfile(path):
        # A device or a pipe cannot be replaced, and holds nothing to lose.
        with open(path, "wb") as stream:
            yield stream
        return

    # A link keeps pointing at the file.
    target = os.path.realpath(path)
    if os.path.exists(target) and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)
    # Ctrl-C must leave no half-written file beside it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    draft = os.path.join(os.path.dirname(target), f".gomoku-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if os.path.exists(target):
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        if os.path.lexists(path) and not force:
            raise exists(path)
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
    finally:
        with contextlib.suppress(OSError):
            os.remove(draft)


def exists(path: str) -> GomokuError:
    return GomokuError(f"{path} exists: give --force to overwrite it")


def refuse_input(out: str, source: str) -> None:
    """Raise if `out` is the same file as `source`, under any name. `-` is a standard stream."""
    with contextlib.suppress(OSError):
        status = os.fstat(0) if source == "-" else os.stat(source)
        if out != "-" and stat.S_ISREG(status.st_mode) and os.path.samestat(status, os.stat(out)):
            raise GomokuError(f"{out} is an input, so it was left alone: write to another file")
