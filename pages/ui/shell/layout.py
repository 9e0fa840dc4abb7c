"""Parts of a page's layout: its heading, and panels that fold away."""

import streamlit as st

from pages.ui.shell import rules_control
from pages.ui.shell.rules_control import ShownGame
from pages.ui.undocumented.containers import Container


def heading(title: str, shown: ShownGame | None = None) -> Container:
    """Draw a page's title, beside the rules in force. A page that may use others gives `shown`."""
    row = st.container(
        key="heading",
        horizontal=True,
        horizontal_alignment="distribute",
        vertical_alignment="center",
    )
    with row:
        st.title(title, anchor=False, width="content")
        rules_control.show(shown)
    return row


def fold(label: str, icon: str, key: str) -> Container | None:
    """Draw an expander, and return it if it is open, so that a closed one costs no work."""
    panel = st.expander(label, icon=f":material/{icon}:", key=key, on_change="rerun")
    return panel if panel.open else None


def cell(title: str) -> Container:
    """A numbered section of a lesson, under its heading."""
    section = st.container(key=f"cell-{title.split()[0].lower()}")
    section.header(title, anchor=False)
    return section
