"""A class's name at the top of its pages, and the box that changes it."""

from functools import partial

import streamlit as st

from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import text_box
from pages.ui.server.rooms import rooms
from pages.ui.undocumented.containers import Container


def heading(teacher: Teacher, about: str) -> Container:
    """Draw the heading, and give its row, for buttons to go on the right."""
    row = st.container(key="heading", horizontal=True, vertical_alignment="center")
    with row:
        title = markup.render("live_class/naming", name=teacher.room.name, about=about)
        st.html(title, width="content")
        if teacher.role == "owner":
            _rename(teacher)
        st.space("stretch")
    return row


def _rename(teacher: Teacher) -> None:
    with st.popover("Rename", icon=":material/edit:", type="tertiary"):
        text_box.setting(
            f"name-{teacher.room.code}",
            "Class name",
            lambda: rooms().room(teacher.key).name,
            partial(rooms().rename, teacher.key),
            placeholder="7A",
            width=260,
            focus=True,
        )
