"""Noticing that a room has changed or slow work has ended, without the cost of running the page.

A page is drawn under a stamp. `web/watch.js` tells `ROUTE` its stamps, hears when one is stale, and
has the page, or the fragment that it is in, drawn again. They talk on a websocket, because polling
costs the server too much, and a browser allows only six HTTP requests to wait.
"""

import asyncio
from contextlib import suppress
from functools import cache

import streamlit as st
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from pages.ui import markup
from pig_core.classroom.codes import Stamps
from pig_core.classroom.database import default_path
from pig_core.classroom.rooms import Rooms

LOOK_EVERY = 0.2  # seconds
LONGEST = 200  # characters of stamps; a page has three at most

JOBS = Stamps()
_rooms_at = cache(Rooms)


def rooms() -> Rooms:
    return _rooms_at(default_path())


def watch(name: str, stamp: str) -> bool:
    """Have the fragment that this is in drawn again. True if the stamp is known to be stale."""
    heard = markup.component("watch")(
        key=f"watch-{name}", data={"stamp": stamp}, on_stale_change=lambda: None
    )
    return bool(heard.stale == stamp)


@st.fragment
def watch_page(name: str, stamp: str) -> None:
    """Have the whole page drawn again. Asking for that directly would cancel a click under way."""
    if watch(name, stamp):
        st.rerun()


async def _report_stale(socket: WebSocket) -> None:
    """Each message replaces the browser's stamps. A stale one is sent back, once.

    They go one at a time: if two fragments ask at the same instant, Streamlit draws only one.
    """
    kinds = (rooms().plans, rooms().games, JOBS)
    stamps: set[str] = set()
    with suppress(WebSocketDisconnect):
        await socket.accept()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_EVERY):
                    stamps = set((await socket.receive_text())[:LONGEST].split())
            if stale := [one for one in stamps if not any(one in kind for kind in kinds)]:
                stamps.remove(stale[0])
                await socket.send_text(stale[0])


ROUTE = WebSocketRoute("/{base:path}watch", _report_stale)  # under any server.baseUrlPath
