"""Slow work: showing its progress, taking turns at it, and not doing it twice.

Any run that is slow gets the words "Working it out…", from `components/tab/waiting.js`.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager
from operator import length_hint
from time import monotonic
from typing import TypeVar

import streamlit as st

from pages.ui import markup
from pages.ui.components.watcher import watch_page
from pages.ui.server import queues
from pages.ui.server.fair_queue import FairQueue
from pages.ui.server.jobs import Job
from pages.ui.state.browser_storage import storage
from pages.ui.undocumented.server import stop_if_superseded

T = TypeVar("T")

PATIENCE = 0.4  # seconds


def with_progress(items: Iterable[T], count: int = 0) -> Iterator[T]:
    """Yield the items, and show how many are done if that is slow. `count` is for a generator."""
    count, started = length_hint(items, count), monotonic()
    shown = started
    for done, item in enumerate(items):
        if monotonic() - shown > PATIENCE:
            _show_done(done / count)
            shown = monotonic()
        yield item
    if shown != started:
        _show_done(0)


def _show_done(share: float) -> None:
    """Fill in part of "Working it out…", by a style, which shifts nothing on the page."""
    markup.show("ui/shell/macros:progress", share=share)


def take_turns() -> None:
    """Queue this run's costly work. Leaving the page, or changing anything, gives up the wait."""
    queues.queue_costly_work(storage().visitor, stop_if_superseded)


@contextmanager
def turn_at(queue: FairQueue, text: str) -> Iterator[None]:
    """Wait for a turn, saying why while someone else has it. Leaving the page gives up the wait."""
    note = st.empty()
    with queue.turn(storage().visitor, lambda: note.info(text)):
        note.empty()
        yield


def remembered(name: str, key: object, work: Callable[[], T]) -> T:
    """The result of `work`, kept for this visitor until the key changes."""
    if st.session_state.get(name, (None,))[0] != key:
        st.session_state[name] = (key, work())
    result: T = st.session_state[name][1]
    return result


def in_background(name: str, key: object, work: Callable[[], T]) -> T | None:
    """The result of `work`, or None for now if it is slow. The page is redrawn when it is ready.

    A fragment cannot run until its page has finished, so a page with one must not linger.
    """
    wanted, job = st.session_state.get(name, (None, None))
    if job is None or wanted != key or job.was_cancelled:
        if job:
            job.cancel()
        job = Job(storage().visitor, work)
        st.session_state[name] = (key, job)
    job.keep_alive()
    if wait([job.future], PATIENCE).done and not job.was_cancelled:
        result: T = job.future.result()
        return result
    watch_page(name, job.stamp)
    st.caption("⏳ Working out the exact figures…")
    return None
