"""A websocket that tells a browser when a room has changed or a background job has ended.

A stamp names the version of a room, or the job, that a page shows. The `watcher` component sends
its stamps here, and has its fragment redrawn when one comes back stale. Polling by the browser
would cost the server too much, and a browser allows only six HTTP requests to wait.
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

POLL_INTERVAL = 0.1  # seconds
REPORT_INTERVAL = 0.2  # seconds between two reports to one browser
MAX_MESSAGE = 200  # characters of stamps; a page has three at most


@dataclass(eq=False)
class Subscriber:
    """The stamps that one browser is watching."""

    stamps: set[str] = field(default_factory=set)
    stale: set[str] = field(default_factory=set)  # of those, at the last poll that found any
    has_news: asyncio.Event = field(default_factory=asyncio.Event)


class Poller:
    """A loop that checks all subscribers' stamps in one query, and wakes those with stale ones."""

    def __init__(self) -> None:
        self._subscribers: set[Subscriber] = set()
        self._task: asyncio.Task[None] | None = None

    @contextmanager
    def subscribe(self) -> Iterator[Subscriber]:
        self._subscribers.add(subscriber := Subscriber())
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._poll())
        try:
            yield subscriber
        finally:
            self._subscribers.remove(subscriber)

    async def _poll(self) -> None:
        while self._subscribers:
            stale = await _find_stale({stamp for one in self._subscribers for stamp in one.stamps})
            for subscriber in self._subscribers:
                if news := subscriber.stamps & stale:
                    subscriber.stale = news
                    subscriber.has_news.set()
            await asyncio.sleep(POLL_INTERVAL)


_poller = Poller()


async def _find_stale(stamps: set[str]) -> set[str]:
    of_jobs = {one for one in stamps if one.startswith(jobs.PREFIX)}
    stale = jobs.ended(of_jobs)
    if of_rooms := stamps - of_jobs:
        with suppress(StorageError):  # there is no news until the file can be read again
            stale |= await asyncio.to_thread(rooms().stale, of_rooms)
    return stale


async def _report(socket: WebSocket, subscriber: Subscriber) -> None:
    """Send each stale stamp back once.

    They go one at a time, since two fragments that ask at the same instant cost a whole page.
    """
    with suppress(WebSocketDisconnect):
        while await subscriber.has_news.wait():
            subscriber.has_news.clear()
            if stale := subscriber.stale & subscriber.stamps:
                subscriber.stamps.remove(first := stale.pop())
                await socket.send_text(first)
                await asyncio.sleep(REPORT_INTERVAL)


async def _serve(socket: WebSocket) -> None:
    """Serve one browser. Each text message replaces its stamps."""
    await socket.accept()
    with _poller.subscribe() as subscriber:
        reporting = asyncio.create_task(_report(socket, subscriber))
        try:
            while (message := await socket.receive())["type"] != "websocket.disconnect":
                if (text := message.get("text")) is not None:
                    subscriber.stamps = set(text[:MAX_MESSAGE].split())
        finally:
            reporting.cancel()


ROUTE = WebSocketRoute("/{base:path}watch", _serve)  # under any server.baseUrlPath
