"""The `gomoku` command."""

import io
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
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")

    arguments = parse()
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        return 1
    except (GomokuError, OSError) as error:
        warn(describe(error))
        return 1
    return status
