"""Looking after a class room: locking it, removing students, exporting, and deleting it."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from pages.live_class.teacher import Teacher
from pages.ui.components import csv_button, invitation, notice
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pig_core.classroom.rooms import report
from pig_core.classroom.rooms.access import Room, Student
from pig_core.classroom.rooms.codes import tidy_code
from pig_core.classroom.rooms.endings import KEPT_FOR_DAYS, NotFoundError, RetiredKeyError
from pig_core.classroom.rooms.store import MAX_STUDENTS
from pig_core.table.export import to_csv
from pig_core.words import plural


def open_my_room() -> Room | None:
    """The class that this browser is running. If its key fails, say why, and keep the key."""
    if not (key := room.KEY.get()):
        return None
    try:
        return rooms().room(key)
    except RetiredKeyError as error:
        notice.show(str(error))
    except NotFoundError:
        code = next((code for code, one in room.KEYS.get().items() if one == key), "")
        notice.show(
            f"Your class {tidy_code(code)} is not in the data folder that Pig Lab is using, "
            f"{rooms().database.path.parent}. This browser keeps its key. Start Pig Lab with its "
            "usual folder, and the class will be back."
        )
    with st.popover("Forget this class"):
        st.write("This browser will lose its key to the class.")
        st.button("Yes, forget it", on_click=room.forget_key, args=[key])
    return None


def show(teacher: Teacher) -> None:
    key, code, locked = teacher.key, teacher.room.code, teacher.room.plan.locked
    panel = st.popover("Manage", key="manage", on_change="rerun")
    if not panel.open:
        return
    with panel:
        with st.container(horizontal=True):
            st.button(
                "Unlock the room" if locked else "Lock the room",
                on_click=teacher.change,
                args=[lambda plan: replace(plan, locked=not locked)],
            )
            csv_button.show(
                f"class-{code}",
                lambda: to_csv(report.COLUMNS, report.rows(rooms(), key)),
                "Export as CSV",
            )
            st.button("Switch class", on_click=room.KEY.forget)
        students = rooms().everyone(key)
        erasing = st.checkbox(
            "Let me remove students. It erases their work and marks for good.",
            key=f"erasing-{teacher.room.stamp}",
        )
        _remove_some(teacher, students, erasing)
        _clear_a_flood(teacher, students, erasing)
        invitation.copier("private", {"key": key}, secret=True)
        with st.container(horizontal=True, vertical_alignment="center"):
            sure = st.checkbox("I want to delete it all", key=f"sure-{code}")
            st.button(
                "Delete the class",
                key=f"delete-{code}",
                disabled=not sure,
                on_click=teacher.act,
                args=[_delete],
            )
        st.caption(
            f"A class holds {MAX_STUDENTS} students. It is kept for {KEPT_FOR_DAYS} days after "
            "its last use."
        )


# A removal changes the room's stamp, which is in these widgets' keys. So it empties the choice,
# and a second press still means the students that the first one did.


def _remove_some(teacher: Teacher, students: Sequence[Student], sure: bool) -> None:
    stamp, numbers = teacher.room.stamp, {one.nickname: one.number for one in students}
    left = {one.nickname for one in students if one.status == "left"}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        names = st.multiselect(
            "Students to remove",
            sorted(numbers),
            format_func=lambda name: name + " (has left)" * (name in left),
            placeholder="Choose",
            key=f"students-{stamp}",
            select_all=False,
            width=260,
        )
        st.button(
            "Remove them",
            key=f"remove-{stamp}",
            disabled=not (names and sure),
            on_click=teacher.act,
            args=[rooms().remove, {numbers[name] for name in names if name in numbers}],
        )


def _clear_a_flood(teacher: Teacher, students: Sequence[Student], sure: bool) -> None:
    stamp = teacher.room.stamp
    places = {f"{place + 1}. {one.nickname}": place for place, one in enumerate(students)}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        first = st.selectbox(
            "Too many joined? First to clear",
            list(places),
            None,
            key=f"first-{stamp}",
            placeholder="Choose",
            help="It clears this student and all who joined later. Real students can join again.",
            width=260,
        )
        going = {one.number for one in students[places[first] :]} if first in places else set()
        st.button(
            f"Clear {plural(len(going), 'student')}" if going else "Clear",
            key=f"clear-{stamp}",
            disabled=not (going and sure),
            on_click=teacher.act,
            args=[lambda key: rooms().remove(key, going, may_return=True)],
        )


def _delete(key: str) -> None:
    rooms().delete(key)
    room.forget_key(key)
