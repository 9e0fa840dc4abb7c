"""A watcher, which redraws a page when `server.watch_socket` says that its stamp is stale."""

import streamlit as st

from pages.ui.components import kit


def watch(name: str, stamp: str) -> bool:
    """Redraw the enclosing fragment when the stamp goes stale. True if it is known to be."""
    result = kit.show(__name__, f"watch-{name}", {"stamp": stamp}, on_stale_change=lambda: None)
    return bool(result.stale == stamp)


@st.fragment
def watch_page(name: str, stamp: str) -> None:
    """Redraw the page when the stamp goes stale. A fragment asks, so as not to cancel a click."""
    if watch(name, stamp):
        st.rerun()
