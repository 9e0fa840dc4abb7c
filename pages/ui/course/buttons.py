"""A row of buttons as one element, which costs the server about as much as a single `st.button`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import streamlit as st

from pages.ui.markup import component


class Button(NamedTuple):
    label: str
    action: Callable[[], None]
    primary: bool = False
    enabled: bool = True


def show(key: str, buttons: Sequence[Button]) -> None:
    def press() -> None:
        for button in buttons:
            if button.label == st.session_state[key]["press"]:
                button.action()

    shown = [(button.label, button.primary, button.enabled) for button in buttons]
    component("buttons")(key=key, data={"buttons": shown}, on_press_change=press)
