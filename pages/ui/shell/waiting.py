"""Slow work: showing its progress, taking turns at it, and not doing it twice."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from operator import length_hint
from threading import Lock
from time import monotonic
from typing import TypeVar

import streamlit as st

from pages.ui.components.watcher import watch_page
from pages.ui.server.changes import job_stamp

T = TypeVar("T")

PATIENCE = 0.4  # seconds

_BACKGROUND = ThreadPoolExecutor(64)  # they mostly wait in the engine's queues


def each(items: Iterable[T], text: str, count: int = 0) -> Iterator[T]:
    """Yield the items, with a progress bar if that is slow. `count` is for a generator."""
    count, bar, shown = length_hint(items, count), st.empty(), monotonic()
    for done, item in enumerate(items):
        if monotonic() - shown > PATIENCE:
            bar.progress(done / count, text)
            shown = monotonic()
        yield item
    bar.empty()


@contextmanager
def spinner(text: str) -> Iterator[None]:
    """A spinner that shifts nothing below it."""
    with st.container(), st.spinner(text):
        yield


@contextmanager
def turn_at(queue: "Lock", text: str) -> Iterator[None]:
    """Hold a lock, saying why while someone else has it. Leaving the page gives up the wait."""
    note = st.empty()
    while not queue.acquire(timeout=PATIENCE):
        note.info(text)
    try:
        note.empty()
        yield
    finally:
        queue.release()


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

    def start() -> tuple[Future[T], str]:
        job = _BACKGROUND.submit(work)
        return job, job_stamp(job)

    future, stamp = remembered(name, key, start)
    if wait([future], PATIENCE).done:
        return future.result()
    watch_page(name, stamp)
    st.caption("⏳ Working out the exact figures…")
    return None
