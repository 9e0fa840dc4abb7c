"""The box for the teachers' password."""

import streamlit as st

from pages.ui.server.permission import teachers_password


def show(key: str = "teachers-password") -> str:
    """Draw the box if there is a password to ask for, and give what is in it."""
    if not teachers_password():
        return ""
    return st.text_input(
        "Teachers' password", key=key, type="password", autocomplete="current-password"
    )
