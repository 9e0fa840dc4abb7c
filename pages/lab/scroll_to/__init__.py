"""A component that scrolls a container into view, once for each request."""

from secrets import token_hex

import streamlit as st

from pages.ui.components import kit


def request(container_key: str) -> None:
    st.session_state["scroll-to"] = {"key": container_key, "request": token_hex(4)}


def show() -> None:
    """Draw the component, which must come after every container that it may scroll to."""
    with st.container(key="unseen-scroll-to"):
        kit.show(__name__, "scroller", st.session_state.get("scroll-to", {}))
