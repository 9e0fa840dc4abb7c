"""Parts of a page that redraw alone, which costs the server a fraction of a whole page."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import streamlit as st

from pages.ui.components import notice, tab
from pages.ui.shell import keeping, waiting
from pages.ui.state import presses

P = ParamSpec("P")


def fragment(every: float | None = None) -> Callable[[Callable[P, None]], Callable[P, None]]:
    """`st.fragment`, with what the frame does for a whole page: presses, errors and saving."""

    def decorate(draw: Callable[P, None]) -> Callable[P, None]:
        @st.fragment(run_every=every)
        @wraps(draw)
        def part(*args: P.args, **kwargs: P.kwargs) -> None:
            waiting.take_turns()
            presses.carry_out()
            with notice.if_refused():
                draw(*args, **kwargs)
            keeping.send()
            tab.end_fragment(draw.__name__)

        return part

    return decorate
