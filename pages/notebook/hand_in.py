"""Handing the notebook in, as a download or on paper."""

from collections.abc import Mapping, Sequence

import streamlit as st

from pages.notebook import document, print_page
from pages.notebook.results import EntryResults
from pages.ui import markup
from pages.ui.components.buttons import button, download_button
from pages.ui.server.network import is_plain_http
from pages.ui.shell import room
from pages.ui.undocumented.containers import Container

MAX_BYTES = 300_000


def show(
    row: Container, typed_name: str, work: Sequence[EntryResults], values: Mapping[str, object]
) -> None:
    """Draw the Download and Print buttons, in the `row` that has the box for the name."""
    member = room.member()
    name = typed_name.strip()
    if member and not document.safe_name(name):
        name = member.nickname
    values, file = {**values, "name": name}, document.file_name(name)
    with row, st.container(horizontal=True, width="content"):
        download_button(
            "Download to hand in",
            lambda: document.render(work, values, max_bytes=MAX_BYTES),
            file,
            "text/html",
            kind="primary",
        )
        button("Print or save as PDF", lambda: st.session_state.update(printing=True), icon="print")
    markup.show("notebook/macros:file_name", file=file, named=document.safe_name(name))
    if is_plain_http():
        st.caption(
            "Chrome may call the download insecure. It is only your notebook, so choose **Keep**."
        )
    with st.container(key="unseen-printing"):
        if st.session_state.pop("printing", False):
            print_page.show(document.render(work, values))
