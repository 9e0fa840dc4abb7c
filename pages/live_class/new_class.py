"""The button that starts a class."""

from collections.abc import Callable

import streamlit as st

from pages.live_class import password_form
from pages.ui.components import notice
from pages.ui.components.buttons import Kind
from pages.ui.server import permission
from pages.ui.shell import teacher
from pig_core.classroom.access import Key

PROBLEM = "start-problem"  # in session state


def button(
    label: str = "Start a class",
    kind: Kind = "secondary",
    on_start: Callable[[Key], None] = lambda _: None,
) -> None:
    """Draw the button, which starts a class and opens it."""

    def start(password: str) -> None:
        with notice.deferred(PROBLEM):
            on_start(teacher.start_class(password))

    if permission.can_ask():
        password_form.show("start", label, start, kind)
        notice.show_deferred(PROBLEM)
    else:
        st.text(permission.refusal("start a class"))
