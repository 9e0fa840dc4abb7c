"""The button that starts a class."""

import streamlit as st

from pages.ui.server.admission import teachers_password
from pages.ui.shell import teacher
from pig_core.classroom.rooms.access import Key


def button(label: str = "Start a class", primary: bool = True) -> Key | None:
    """Draw the button. In the run after it is pressed, start a class, open it, and give its key."""
    with st.form("start", border=False, width="content"):
        password = ""
        if teachers_password():
            password = st.text_input(
                "Teachers' password", type="password", autocomplete="current-password"
            )
        if not st.form_submit_button(label, type="primary" if primary else "secondary"):
            return None
    teacher.start_class(password)
    return teacher.current()
