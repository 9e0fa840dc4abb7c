"""A progress bar that appears only when work turns out to be slow."""

from collections.abc import Iterable, Iterator
from operator import length_hint
from time import monotonic
from typing import TypeVar

import streamlit as st

T = TypeVar("T")

PATIENCE = 0.4  # seconds


def each(items: Iterable[T], text: str, count: int = 0) -> Iterator[T]:
    """Yield the items. `count` says how many there are, if they cannot say so themselves."""
    count, bar, shown = length_hint(items, count), st.empty(), monotonic()
    for done, item in enumerate(items):
        if monotonic() - shown > PATIENCE:
            bar.progress(done / count, text)
            shown = monotonic()
        yield item
    bar.empty()
