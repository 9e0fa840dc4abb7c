"""Noticing that a room has changed or slow work has ended, without the cost of running the page.

A page is drawn under a stamp. `web/watch.js` keeps asking `ROUTE` whether that stamp is still
current, and has the page, or the fragment that it is in, drawn again when it is not.
"""

from functools import cache

import streamlit as st
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.routing import Route

from pages.ui import markup
from pig_core.classroom.codes import Stamps
from pig_core.classroom.database import default_path
from pig_core.classroom.rooms import Rooms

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


async def _is_current(request: Request) -> PlainTextResponse:
    stamp = request.path_params["stamp"]
    current = any(stamp in stamps for stamps in (rooms().plans, rooms().games, JOBS))
    return PlainTextResponse("yes" if current else "no", headers={"Cache-Control": "no-store"})


ROUTE = Route("/{base:path}current/{stamp}", _is_current)  # under any server.baseUrlPath
