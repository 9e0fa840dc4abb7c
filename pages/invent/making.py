"""Step 1: make a die or a spinner, choose the ending, and name the game."""

from functools import partial

import streamlit as st

from pages.invent import maker, shelf, starting, work
from pages.ui.components import text_box
from pages.ui.components.buttons import button
from pig_core.invention.project import MAX_NAME, UNNAMED


def show(problem: str) -> None:
    maker.show(work.DRAFT.get(), problem, shelf.change)
    with st.container(key="slot-changed"):
        if studied := shelf.before_change():
            with st.container(key="strip-changed", horizontal=True, vertical_alignment="center"):
                st.markdown("This is a new game now. It needs a new prediction.", width="stretch")
                button("Put it back as it was", partial(shelf.start_from, studied), icon="undo")


def show_name() -> None:
    """Draw the box for the name, and the way to another game."""
    label = f"**Name your game** (up to {MAX_NAME} letters)"
    text_box.stored(work.NAME, label, most=MAX_NAME, placeholder=UNNAMED, width=320)
    button("Start from another game", partial(starting.set_open, True), icon="grid_view")
