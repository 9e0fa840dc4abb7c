"""A warning on the page."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from pages.ui import markup
from pig_core import PigError


def show(text: str) -> None:
    """Draw a warning. Unlike `st.warning` it reads no Markdown, so it can quote a user."""
    markup.show("ui/components/macros:notice", text=text)


@contextmanager
def if_refused() -> Iterator[None]:
    """Catch a `PigError`, and show its reason in place of the rest of this part of the page."""
    try:
        yield
    except PigError as error:
        markup.show("ui/components/macros:notice", text=str(error), cause=type(error).__name__)


@contextmanager
def deferred(key: str) -> Iterator[None]:
    """Keep a refusal's reason in the session state, since an action cannot draw."""
    try:
        yield
    except PigError as error:
        st.session_state[key] = str(error)


def show_deferred(key: str) -> None:
    """Show, once, any reason that was kept under this key."""
    if reason := st.session_state.pop(key, ""):
        show(reason)
