"""The box for a class code. It is on Home too, but only the class page joins.

A table's code works here as well, and leads to Play.
"""

import streamlit as st

from pages.ui.components import buttons, text_box
from pages.ui.components.buttons import Button
from pages.ui.shell import navigation, room, table_seat
from pages.ui.state.items import StoredItem
from pig_core.classroom.codes import UnknownCodeError, is_table_code, tidy_code
from pig_core.errors import InputError

TYPED = StoredItem("room-typed-code", str, "")


def box(label: str = "Class code", width: int | None = None, primary: bool = True) -> bool:
    """Draw the box and Join. Return whether Join has been pressed."""

    def press() -> None:
        if is_table_code(tidy_code(TYPED.get())):
            try:
                table_seat.join(TYPED.get())
            except UnknownCodeError:  # it may be a class's code, with a character too many
                raise InputError("No class or table has that code. Check it.") from None
            st.session_state["to-table"] = True
        elif TYPED.get() or table_seat.JOINED not in st.session_state:
            st.session_state.joining = not room.member()  # a second press may come once they are in

    if st.session_state.pop("to-table", False):
        TYPED.forget()
        st.switch_page(navigation.page("play"))
    text_box.stored(TYPED, label, on_enter=press, width=width)
    with st.container(width=80):
        buttons.show("join", [Button("Join", press, primary)])
    return bool(st.session_state.get("joining"))


def take() -> str | None:
    """What was typed, once for each press of Join."""
    return TYPED.get() if st.session_state.pop("joining", False) else None
