"""A cache, for one run, of the few objects in session state that it asks for again and again.

Each look in `st.session_state` takes a lock and maps a key, and a press would make dozens.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import streamlit as st

_seen: ContextVar[dict[str, Any]] = ContextVar("seen")


@contextmanager
def cached() -> Iterator[None]:
    """Look each object up only once, for the length of a run."""
    begun = _seen.set({})
    try:
        yield
    finally:
        _seen.reset(begun)


def get(name: str) -> Any:
    seen = _seen.get({})
    if name not in seen:
        seen[name] = st.session_state.get(name)
    return seen[name]


def put(name: str, value: object) -> None:
    st.session_state[name] = _seen.get({})[name] = value
