"""How the server process is set up, so that one computer can serve a school."""

import ctypes
import gc
import platform
import sys
from contextlib import suppress

from threadpoolctl import threadpool_limits

from pages.ui.undocumented.server import (
    keep_unsent_output,
    redraw_all_that_changed,
)

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8  # from malloc.h
OPEN_FILES = 10_240  # the most that every macOS grants


def tune() -> None:
    threadpool_limits(1)  # NumPy's extra threads would spin on cores that other students need
    gc.set_threshold(10_000)  # by default a busy server stops for a full collection every 3 s
    keep_unsent_output()
    redraw_all_that_changed()
    if platform.libc_ver()[0] == "glibc":  # which would keep freed tables, for each thread
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 2**21)
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 2)


def raise_open_file_limit() -> int | None:
    """Each connection counts as a file, and macOS allows 256 at first. Gives the limit reached."""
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
