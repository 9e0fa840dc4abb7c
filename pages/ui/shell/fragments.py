"""Parts of a page that redraw alone, which costs the server a fraction of a whole page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from secrets import token_hex
from typing import ParamSpec

import streamlit as st

from pages.ui.components import notice, tab
from pages.ui.shell import room, sync, waiting
from pages.ui.state import presses, session

P = ParamSpec("P")

_is_running = ContextVar("is_running", default=False)


@contextmanager
def run(is_fragment: bool = False) -> Iterator[None]:
    """Begin the run of a page, or of a fragment alone, by acting on what was pressed."""
    begun = _is_running.set(True)
    try:
        with session.cached():
            waiting.take_turns()
            if not is_fragment or sync.is_out_of_date():
                sync.fetch()
            presses.carry_out()
            yield
            if presses.inbox().waiting:  # for the page that has now been drawn
                st.rerun()
    finally:
        _is_running.reset(begun)


def fragment(every: float | None = None) -> Callable[[Callable[P, None]], Callable[P, None]]:
    """`st.fragment`, with what the frame does for a whole page: presses, errors and saving."""

    def decorate(draw: Callable[P, None]) -> Callable[P, None]:
        @st.fragment(run_every=every)
        @wraps(draw)
        def part(name: str, /, *args: P.args, **kwargs: P.kwargs) -> None:
            if _is_running.get():  # whatever it is a part of does the rest
                with notice.if_refused():
                    draw(*args, **kwargs)
                return
            with run(is_fragment=True):
                with notice.if_refused():
                    if st.session_state[room.WHY_OUT]:
                        st.rerun()
                    draw(*args, **kwargs)
                sync.send_from_fragment()
                tab.end_fragment(name)

        @wraps(draw)
        def begin(*args: P.args, **kwargs: P.kwargs) -> None:
            part(token_hex(4), *args, **kwargs)  # one function can draw several on a page

        return begin

    return decorate
