"""A watcher, which redraws a page when `server.watch_socket` says that its stamp is stale."""

import streamlit as st

from pages.ui.components import kit


def watch(name: str, stamp: str) -> bool:
    """Have the fragment that this is in drawn again. True if the stamp is known to be stale."""
    result = kit.show(__name__, f"watch-{name}", {"stamp": stamp}, on_stale_change=lambda: None)
    return bool(result.stale == stamp)


@st.fragment
def watch_page(name: str, stamp: str) -> None:
    """Have the whole page drawn again. Asking for that directly would cancel a click under way."""
    if watch(name, stamp):
        st.rerun()
