"""A button that asks for the teachers' password, if one is set."""

from collections.abc import Callable
from functools import cache
from typing import Literal

import streamlit as st

from pages.ui.components.buttons import Kind, button, submit_button
from pages.ui.server.permission import teachers_password


def show(
    key: str,
    label: str,
    action: Callable[[str], None],
    kind: Kind = "primary",
    width: Literal["content", "stretch"] = "content",
) -> None:
    """Draw the button, under a box if it needs one. `action` is given the password."""
    if not teachers_password():
        button(label, lambda: action(""), key=key, kind=kind)
        return
    with st.form(key, border=False, width=width):
        box = f"{key}-password"
        st.text_input(
            "Teachers' password", key=box, type="password", autocomplete="current-password"
        )
        once = cache(action)  # a form is not a press, so it can be sent twice before it is redrawn
        submit_button(label, lambda: once(st.session_state[box]), kind=kind)
