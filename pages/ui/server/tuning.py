"""Settings of the server process that let one computer serve a school."""

import gc
import sys
from contextlib import suppress

from threadpoolctl import threadpool_limits

from pages.ui.undocumented.server import keep_unsent_output, redraw_all_that_changed

OPEN_FILES = 10_240  # the most that every macOS grants


def tune() -> None:
    """Limit threads and garbage collection, and patch Streamlit."""
    threadpool_limits(1)  # NumPy's extra threads would spin on cores that other students need
    gc.set_threshold(10_000)  # by default a busy server stops for a full collection every 3 s
    keep_unsent_output()
    redraw_all_that_changed()


def raise_open_file_limit() -> int | None:
    """Raise the limit on open files, and return the limit reached.

    Each connection counts as a file, and macOS allows 256 at first.
    """
    if sys.platform == "win32":  # which has no such limit on sockets
        return None
    import resource

    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    now, most = (OPEN_FILES if one == resource.RLIM_INFINITY else one for one in limits)
    if now < OPEN_FILES:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, OPEN_FILES), limits[1]))
            return min(most, OPEN_FILES)
    return now
