"""The button that starts a class."""

import streamlit as st

from pages.ui.components import notice, password_box
from pages.ui.server import permission
from pages.ui.shell import teacher
from pig_core import PigError
from pig_core.classroom.access import Key


def button(label: str = "Start a class", primary: bool = True) -> Key | None:
    """Draw the button. If it was just pressed, start a class, open it, and return its key."""
    if not permission.can_ask():
        st.text(permission.refusal("start a class"))
        return None
    with st.form("start", border=False, width="content"):
        password = password_box.show()
        if not st.form_submit_button(label, type="primary" if primary else "secondary"):
            return None
    try:
        teacher.start_class(password)
    except PigError as error:
        notice.show(str(error))
        return None
    return teacher.current()
