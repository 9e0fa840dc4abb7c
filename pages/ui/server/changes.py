"""Noticing that a room has changed or slow work has ended, without the cost of running the page.

A page is drawn under a stamp. The watcher tells `ROUTE` its stamps, hears when one is stale, and
has the page, or the fragment that it is in, drawn again. They talk on a websocket, because polling
costs the server too much, and a browser allows only six HTTP requests to wait.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from pages.ui.server import jobs
from pages.ui.server.rooms import rooms
from pig_core.errors import StorageError

LOOK_EVERY, REST = 0.1, 0.2  # seconds: between looks, and between two reports to one browser
LONGEST = 200  # characters of stamps; a page has three at most


@dataclass(eq=False)
class Listener:
    """One browser's socket."""

    stamps: set[str] = field(default_factory=set)
    stale: set[str] = field(default_factory=set)  # of those, at the last look that found any
    has_news: asyncio.Event = field(default_factory=asyncio.Event)


class Lookout:
    """One query of the database for all the listeners, which wakes only those that have news."""

    def __init__(self) -> None:
        self._listeners: set[Listener] = set()
        self._looking: asyncio.Task[None] | None = None

    @contextmanager
    def listener(self) -> Iterator[Listener]:
        self._listeners.add(listener := Listener())
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._keep_looking())
        try:
            yield listener
        finally:
            self._listeners.remove(listener)

    async def _keep_looking(self) -> None:
        while self._listeners:
            stale = await _stale({stamp for one in self._listeners for stamp in one.stamps})
            for listener in self._listeners:
                if news := listener.stamps & stale:
                    listener.stale = news
                    listener.has_news.set()
            await asyncio.sleep(LOOK_EVERY)


_lookout = Lookout()


async def _stale(stamps: set[str]) -> set[str]:
    of_jobs = {one for one in stamps if one.startswith(jobs.PREFIX)}
    stale = jobs.ended(of_jobs)
    if of_rooms := stamps - of_jobs:
        with suppress(StorageError):  # there is no news until the file can be read again
            stale |= await asyncio.to_thread(rooms().stale, of_rooms)
    return stale


async def _report(socket: WebSocket, listener: Listener) -> None:
    """A stale stamp is sent back, once.

    They go one at a time: two fragments that ask at the same instant cost a whole page.
    """
    with suppress(WebSocketDisconnect):
        while await listener.has_news.wait():
            listener.has_news.clear()
            if stale := listener.stale & listener.stamps:
                listener.stamps.remove(first := stale.pop())
                await socket.send_text(first)
                await asyncio.sleep(REST)


async def _serve(socket: WebSocket) -> None:
    """Each text message replaces the browser's stamps."""
    await socket.accept()
    with _lookout.listener() as listener:
        reporting = asyncio.create_task(_report(socket, listener))
        try:
            while (message := await socket.receive())["type"] != "websocket.disconnect":
                if (text := message.get("text")) is not None:
                    listener.stamps = set(text[:LONGEST].split())
        finally:
            reporting.cancel()


ROUTE = WebSocketRoute("/{base:path}watch", _serve)  # under any server.baseUrlPath
