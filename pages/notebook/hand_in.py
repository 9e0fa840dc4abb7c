"""The page that a student hands in, as a download or on paper."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import streamlit as st
from plotly.offline import get_plotlyjs

from pages.lessons.kit.entries import Entry
from pages.notebook import print_page
from pages.ui import markup
from pages.ui.charts.numbers import as_table
from pages.ui.server.network import THIS_COMPUTER
from pages.ui.undocumented.figures import BORROW_PLOTLY

STANDALONE = Path(__file__).with_name("standalone")


@cache
def _plotly() -> str:
    script: str = get_plotlyjs()
    return script


def page(entries: Sequence[Entry], values: Mapping[str, object], in_frame: bool = False) -> str:
    """One file, which needs no network: it carries its own styles and its own copy of Plotly.

    To be printed from a frame in the app, it borrows the app's Plotly instead.
    """
    return markup.render(
        "notebook/hand_in",
        entries=entries,
        as_table=as_table,
        css=(STANDALONE / "hand_in.css").read_text("utf-8"),
        script=(STANDALONE / "hand_in.js").read_text("utf-8"),
        plotly=BORROW_PLOTLY if in_frame else _plotly(),
        **values,
    )


def show(entries: Sequence[Entry], **values: object) -> None:
    with st.container(horizontal=True):
        st.download_button(
            "Download to hand in",
            lambda: page(entries, values),
            "my-pig-notebook.html",
            "text/html",
            icon=":material/download:",
            type="primary",
            on_click="ignore",
        )
        printing = st.button("Print or save as PDF", icon=":material/print:")
    here = urlsplit(st.context.url or "")
    if here.scheme == "http" and here.hostname not in THIS_COMPUTER:
        st.caption(
            "Chrome may call the download insecure, because a classroom address has no padlock. "
            "The file is only your notebook, so choose **Keep**. Or save it as a PDF."
        )
    with st.container(key="unseen-printing"):
        if printing:
            print_page.show(page(entries, values, in_frame=True))
