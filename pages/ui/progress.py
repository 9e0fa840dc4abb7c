"""A progress bar that appears only when work turns out to be slow."""

from collections.abc import Iterator, Sequence
from time import monotonic
from typing import TypeVar

import streamlit as st

T = TypeVar("T")

PATIENCE = 0.4  # seconds


def each(items: Sequence[T], text: str) -> Iterator[T]:
    bar, shown = st.empty(), monotonic()
    for done, item in enumerate(items):
        if monotonic() - shown > PATIENCE:
            bar.progress(done / len(items), text)
            shown = monotonic()
        yield item
    bar.empty()
