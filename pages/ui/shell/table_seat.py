"""This browser's seat at a table of friends, if it has one. Play draws the table."""

from contextlib import suppress

import streamlit as st

from pages.ui.server import admission
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import GAME_ASKED_FOR, RULES
from pig_core import PigError, Rules
from pig_core.classroom.codes import TABLE_LENGTH, is_table_code, tidy_code
from pig_core.classroom.tables import TableView
from pig_core.errors import InputError

CODE = StoredItem("room-table", str, "")
JOINED = "table-joined"  # in session state: the code that this tab last joined by


def open_table() -> None:
    _take_seat(admission.open_table(rooms(), room.caller(), RULES.get(), room.token()))


def join(typed: str) -> None:
    code = tidy_code(typed)
    if not is_table_code(code):
        raise InputError(f"A table code has {TABLE_LENGTH} letters and numbers. Check it.")
    admission.join_table(rooms(), room.caller(), code, room.token())
    _take_seat(code)
    st.session_state[JOINED] = code


def _take_seat(code: str) -> None:
    CODE.set(code)
    GAME_ASKED_FOR.forget()  # the table is the later choice


def leave() -> None:
    if CODE.get():
        with suppress(PigError):  # whatever has become of the table, they are away from it
            rooms().tables.leave(room.TOKEN.get())
        CODE.forget()


def table_view() -> TableView | None:
    """The seat and its table, if that is still open."""
    with suppress(PigError):
        if CODE.get():
            return rooms().tables.view(CODE.get(), room.TOKEN.get())
    return None


def nickname() -> str:
    return at.person.name if (at := table_view()) else ""


def rules_in_play(at: TableView) -> Rules:
    return (at.table.match or at.table).rules
