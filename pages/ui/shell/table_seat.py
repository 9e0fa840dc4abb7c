"""This browser's seat at a table of friends, if it has one. Play draws the table."""

from contextlib import suppress

import streamlit as st

from pages.ui.server import admission
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import RULES
from pig_core import PigError
from pig_core.classroom.rooms.codes import TABLE_LENGTH, is_table_code, tidy_code
from pig_core.errors import InputError

CODE = StoredItem("room-table", str, "")
JOINED = "table-joined"  # in session state: the code that this tab last joined by


def open_table() -> None:
    CODE.set(admission.open_table(rooms(), room.caller(), RULES.get(), room.token()))


def join(typed: str) -> None:
    code = tidy_code(typed)
    if not is_table_code(code):
        raise InputError(f"A table code has {TABLE_LENGTH} letters and numbers. Check it.")
    admission.join_table(rooms(), room.caller(), code, room.token())
    CODE.set(code)
    st.session_state[JOINED] = code


def leave() -> None:
    if CODE.get():
        with suppress(PigError):  # whatever has become of the table, they are away from it
            rooms().tables.leave(room.TOKEN.get())
        CODE.forget()


def nickname() -> str:
    """Empty unless the table is still open."""
    with suppress(PigError):
        if CODE.get():
            return rooms().tables.sitting(CODE.get(), room.TOKEN.get()).person.name
    return ""
