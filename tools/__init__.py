"""What only maintainers and packagers run, as `python -m tools.NAME` from the root."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - macOS comes with an older Python
    sys.exit("This needs Python 3.11 or later.")
