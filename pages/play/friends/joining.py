"""Joining a table: by opening one, by its link or its code, or by being dealt to it."""

import streamlit as st

from pages.ui.components import buttons, notice, text_box
from pages.ui.components.buttons import Button, button
from pages.ui.server.rooms import rooms
from pages.ui.shell import owner, room, table_seat
from pages.ui.state.items import StoredItem
from pig_core import PigError
from pig_core.classroom import deals
from pig_core.classroom.codes import tidy_code
from pig_core.classroom.tables import NoSeatError, TableView
from pig_core.errors import StorageError

TYPED = StoredItem("room-typed-table", str, "")


def my_table() -> TableView | None:
    """This device's seat at a table, if any. A class's table comes before one of friends."""
    _follow_link()
    try:
        if code := _class_table_code() or table_seat.CODE.get():
            return rooms().tables.view(code, room.TOKEN.get())
    except NoSeatError as error:
        if code == table_seat.CODE.get():
            table_seat.CODE.forget()
        st.session_state[room.NEWS] = str(error)
    except StorageError as error:
        notice.show(f"Your table cannot be opened just now. {error}")
    return None


def show_invite_and_join() -> None:
    button("Invite a friend", _open_table, icon="group_add")
    panel = st.popover("Join", key="join-table", on_change="rerun")
    if panel.open:
        with panel:
            text_box.stored(TYPED, "Table code, from your friend", on_enter=_join_typed, width=230)
            buttons.show("sit-down", [Button("Join the table", _join_typed, primary=True)])


def leave() -> None:
    """Leave the table, and keep its code in the Join box in case they want to go back."""
    TYPED.set(table_seat.CODE.get())
    table_seat.leave()
    st.session_state.pop(table_seat.JOINED, None)


def _open_table() -> None:
    with notice.deferred(room.NEWS):
        table_seat.open_table()


def _join_typed() -> None:
    if not table_seat.CODE.get():  # a second press may come once they are in
        table_seat.join(TYPED.get())
        TYPED.forget()


def _class_table_code() -> str | None:
    if (member := room.member()) and room.leading(deals.ACTIVITY):
        return rooms().deals.my_table(member.room.code, room.TOKEN.get())
    return None


def _follow_link() -> None:
    """Join the table in the address, once: neither a refresh nor Back may seat one who has left."""
    if (code := st.query_params.get("table")) is None:
        return
    if code != st.session_state.get("table-link"):
        _join_by_link(code)
        st.session_state["table-link"] = code
    del st.query_params["table"]


def _join_by_link(code: str) -> None:
    owner.note_arrival()
    was_here = tidy_code(code) == table_seat.CODE.get() and table_seat.nickname()
    try:
        table_seat.join(code)
    except PigError as error:
        st.session_state[room.NEWS] = str(error)
        TYPED.set(tidy_code(code))
        return
    if was_here:
        st.session_state[room.NEWS] = (
            f"This device is at the table already, as {was_here}. "
            "Each player needs a device of their own."
        )
