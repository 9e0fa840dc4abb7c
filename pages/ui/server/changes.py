"""Noticing that a room has changed or slow work has ended, without the cost of running the page.

A page is drawn under a stamp. The watcher tells `ROUTE` its stamps, hears when one is stale, and
has the page, or the fragment that it is in, drawn again. They talk on a websocket, because polling
costs the server too much, and a browser allows only six HTTP requests to wait.
"""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

import streamlit as st
from starlette.routing import WebSocketRoute
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.websockets import WebSocket, WebSocketDisconnect

from pages.ui.server import jobs
from pages.ui.server.rooms import rooms
from pig_core.errors import StorageError

LOOK_EVERY = 0.2  # seconds
LONGEST = 200  # characters of stamps; a page has three at most


class SharedLook:
    """One query of the database, off the event loop, for all the sockets that are waiting."""

    def __init__(self) -> None:
        self._asked: set[str] = set()
        self._next: asyncio.Task[set[str]] | None = None

    async def stale(self, stamps: set[str]) -> set[str]:
        """Stamps that come too late for the query under way go in the next one."""
        self._asked |= stamps
        if self._next is None or self._next.done():
            self._next = asyncio.create_task(self._query())
        return stamps & await asyncio.shield(self._next)

    async def _query(self) -> set[str]:
        await asyncio.sleep(LOOK_EVERY)
        asked, self._asked = self._asked, set()
        try:
            return await asyncio.to_thread(rooms().stale, asked)
        except StorageError:
            return set()  # there is no news until the file can be read again


_shared_look = SharedLook()


async def _look(stamps: set[str]) -> set[str]:
    """Wait for the next look, and say which stamps are stale."""
    of_jobs = {one for one in stamps if one.startswith(jobs.PREFIX)}
    if of_rooms := stamps - of_jobs:
        stale = await _shared_look.stale(of_rooms)
    else:
        stale = await asyncio.sleep(LOOK_EVERY, set())
    return stale | jobs.ended(of_jobs)


async def _listen(socket: WebSocket, stamps: set[str]) -> None:
    """Each text message replaces the browser's stamps."""
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        if (text := message.get("text")) is not None:
            stamps.clear()
            stamps.update(text[:LONGEST].split())


def _is_from_our_page(socket: WebSocket) -> bool:
    """By Streamlit's settings. Its own check would ask an outside host about a stranger."""
    origin = socket.headers.get("origin")
    if origin is None or not st.get_option("server.enableCORS"):  # only a browser sends one
        return True
    named = [*st.get_option("server.corsAllowedOrigins"), st.get_option("browser.serverAddress")]
    hosts = {urlsplit(one if "//" in one else f"//{one}").hostname for one in named}
    with suppress(ValueError):
        page = urlsplit(origin)
        return page.netloc == socket.headers.get("host") or page.hostname in hosts
    return False


async def _report_stale(socket: WebSocket) -> None:
    """A stale stamp is sent back, once.

    They go one at a time: if two fragments ask at the same instant, Streamlit draws only one.
    """
    if not _is_from_our_page(socket):
        await socket.close(WS_1008_POLICY_VIOLATION)
        return
    await socket.accept()
    stamps: set[str] = set()
    listening = asyncio.create_task(_listen(socket, stamps))
    try:
        while not listening.done():
            if (stale := await _look(set(stamps)) & stamps) and not listening.done():
                stamps.remove(first := stale.pop())
                with suppress(WebSocketDisconnect):
                    await socket.send_text(first)
    finally:
        listening.cancel()


ROUTE = WebSocketRoute("/{base:path}watch", _report_stale)  # under any server.baseUrlPath
