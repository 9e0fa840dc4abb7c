"""Brings a part of the page into view, once for each time that it is asked to."""

from secrets import token_hex

import streamlit as st

from pages.ui.components import kit


def ask(container_key: str) -> None:
    st.session_state["scroll-to"] = {"key": container_key, "request": token_hex(4)}


def show() -> None:
    """Draw it after every container that it may be asked for."""
    with st.container(key="unseen-scroll-to"):
        kit.show(__name__, "scroller", st.session_state.get("scroll-to", {}))
