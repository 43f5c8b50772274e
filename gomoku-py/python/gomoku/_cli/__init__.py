"""The `gomoku` command."""

import io
import os
import signal
import sys

from .. import GomokuError
from .arguments import parse
from .terminal import describe, warn


def main() -> int:
    """Run the command, and return its exit status."""
    # Ctrl-C and a closed pipe end the process silently, as they do any other filter.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    # Python has None for a closed stream. Writing to a closed standard output must still fail.
    sys.stderr = sys.stderr or io.StringIO()
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")

    try:
        arguments = parse()
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        return 1
    except (GomokuError, OSError, MemoryError) as error:
        warn(describe(error))
        return 1
    finally:
        drop_what_cannot_be_written()
    return status


def drop_what_cannot_be_written() -> None:
    """Python would try again as it exits, and print that failure as a traceback."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
