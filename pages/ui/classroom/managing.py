"""Looking after a class room: locking it, removing a student, exporting, and deleting it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import streamlit as st

from pages.ui import invitation
from pages.ui.classroom import room
from pages.ui.watch import rooms
from pig_core import PigError
from pig_core.classroom import report
from pig_core.classroom.database import StorageError
from pig_core.classroom.rooms import KEPT_FOR_DAYS, MAX_STUDENTS, Room
from pig_core.export import to_csv


def my_room() -> Room | None:
    """The class that this browser is running. One that has been deleted is forgotten."""
    if key := room.KEY.get():
        try:
            return rooms().room(key)
        except StorageError:
            raise
        except PigError:
            room.KEYS.set({code: one for code, one in room.KEYS.get().items() if one != key})
            room.KEY.forget()
    return None


def act(action: Callable[..., object], *args: Any) -> None:
    """Run one of the teacher's actions from a callback, where an error could not be shown."""
    try:
        action(room.KEY.get(), *args)
    except PigError as error:
        st.session_state[room.NEWS] = str(error)


def change(**changes: Any) -> None:
    act(rooms().change, lambda plan: replace(plan, **changes))


def show(mine: Room) -> None:
    key, locked = room.KEY.get(), mine.plan.locked
    panel = st.popover("Manage", key="manage", on_change="rerun")
    if not panel.open:
        return
    with panel:
        with st.container(horizontal=True):
            label = "Unlock the room" if locked else "Lock the room"
            st.button(label, on_click=change, kwargs={"locked": not locked})
            st.download_button(
                "Export as CSV",
                lambda: to_csv(report.COLUMNS, report.rows(rooms(), key)),
                f"pig-class-{mine.code}.csv",
                "text/csv",
                on_click="ignore",
            )
            st.button("Switch class", on_click=room.KEY.forget)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = st.selectbox("Student", sorted(rooms().students(key)), index=None, width=200)
            st.button("Remove them", disabled=not name, on_click=act, args=[rooms().remove, name])
        invitation.copier("private", {"key": key}, secret=True)
        with st.container(horizontal=True, vertical_alignment="center"):
            sure = st.checkbox("I want to delete it all")
            st.button("Delete the class", disabled=not sure, on_click=act, args=[rooms().delete])
        st.caption(
            f"A class holds {MAX_STUDENTS} students. It is kept for {KEPT_FOR_DAYS} days after "
            "its last use."
        )
