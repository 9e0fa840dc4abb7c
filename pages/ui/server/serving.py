"""How the server process is set up, so that one computer can serve a school."""

import asyncio
import ctypes
import gc
import platform
import sys
from contextlib import suppress

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from threadpoolctl import threadpool_limits

from pages.ui.undocumented.server import SCRIPTS_PATH

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8  # from malloc.h
OPEN_FILES = 10_240  # the most that every macOS grants
MOST = 400  # scripts kept; the app uses about a third as many


def tune() -> None:
    threadpool_limits(1)  # NumPy's extra threads would spin on cores that other students need
    gc.set_threshold(10_000)  # by default a busy server stops for a full collection every 3 s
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


async def _never_leaves() -> Message:
    """Starlette stops a file when its browser leaves, and half a script must not be kept."""
    return await asyncio.Future[Message]()


class Compressed:
    """Gzips Streamlit's own scripts, which it sends raw, once for all the browsers that ask."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._zipping = app, GZipMiddleware(app, compresslevel=6)
        self._sent: dict[str, list[Message]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, path = dict(scope.get("headers", ())), scope.get("path", "")
        plain_get = scope.get("method") == "GET" and b"range" not in headers
        zips = b"gzip" in headers.get(b"accept-encoding", b"")
        if not (plain_get and zips and SCRIPTS_PATH in path):
            await self._app(scope, receive, send)
            return

        async def record(message: Message) -> None:
            messages.append(message)

        if not (messages := self._sent.get(path, [])):
            await self._zipping(scope, _never_leaves, record)
            kind = dict(messages[0]["headers"]).get(b"content-type", b"")  # a miss is a web page
            if messages[0]["status"] == 200 and b"javascript" in kind and len(self._sent) < MOST:
                self._sent[path] = messages  # a script's name changes whenever its content does
        for message in messages:
            await send(message)
