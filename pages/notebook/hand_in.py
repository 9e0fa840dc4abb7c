"""Handing the notebook in, as a download or on paper."""

from collections.abc import Mapping, Sequence

import streamlit as st

from pages.notebook import document, print_page
from pages.notebook.results import EntryResults
from pages.ui import markup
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
        st.download_button(
            "Download to hand in",
            lambda: document.render(work, values, max_bytes=MAX_BYTES),
            file,
            "text/html",
            key="hand-in",  # so that a click that waits for the name still finds its button
            icon=":material/download:",
            type="primary",
            on_click="ignore",
        )
        printing = st.button("Print or save as PDF", icon=":material/print:")
    markup.show("notebook/macros:file_name", file=file, named=document.safe_name(name))
    if is_plain_http():
        st.caption(
            "Chrome may call the download insecure. It is only your notebook, so choose **Keep**."
        )
    with st.container(key="unseen-printing"):
        if printing:
            print_page.show(document.render(work, values))
