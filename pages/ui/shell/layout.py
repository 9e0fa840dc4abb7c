"""Parts of a page's layout: its heading, and panels that fold away."""

import streamlit as st

from pages.ui.shell import rules_control
from pages.ui.undocumented.containers import Container
from pig_core import Rules


def heading(title: str, playing: Rules | None = None) -> Container:
    """A page's title, beside the rules in force. A game keeps the rules that it is `playing` by."""
    row = st.container(
        key="heading",
        horizontal=True,
        horizontal_alignment="distribute",
        vertical_alignment="center",
    )
    with row:
        st.title(title, anchor=False, width="content")
        rules_control.show(playing)
    return row


def fold(label: str, icon: str, key: str) -> Container | None:
    """An expander if it is open, so that nothing need be worked out while it is closed."""
    panel = st.expander(label, icon=f":material/{icon}:", key=key, on_change="rerun")
    return panel if panel.open else None
