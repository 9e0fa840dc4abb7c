"""The menu, and its pages by address, so that one page can link to another without importing it."""

from collections.abc import Mapping, Sequence

import streamlit as st

HOME = ""  # its address


def show(sections: Mapping[str, Sequence[st.Page]]) -> st.Page:
    """Draw the menu, and give the page that was chosen."""
    st.session_state.pages = {one.url_path: one for some in sections.values() for one in some}
    return st.navigation(sections, position="top")


def pages() -> Mapping[str, st.Page]:
    found: dict[str, st.Page] = st.session_state.pages
    return found


def page(address: str) -> st.Page:
    return pages()[address]
