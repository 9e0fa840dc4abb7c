"""A class's Manage tab: removing students, exporting, and deleting it."""

from collections.abc import Sequence

import streamlit as st

from pages.live_class.teacher import Teacher
from pages.ui.components import csv_button
from pages.ui.server.rooms import rooms
from pig_core.classroom.rooms import names, report
from pig_core.classroom.rooms.access import Key, Student
from pig_core.classroom.rooms.endings import KEPT_FOR_DAYS
from pig_core.classroom.rooms.register import MAX_STUDENTS
from pig_core.table.export import to_csv
from pig_core.words import plural


def show(teacher: Teacher) -> None:
    key, code = teacher.key, teacher.room.code
    csv_button.show(
        f"class-{names.for_file(teacher.room.name)}",
        lambda: to_csv(report.COLUMNS, report.rows(rooms(), key)),
        "Export as CSV",
    )
    students = rooms().everyone(key)
    erasing = st.checkbox(
        "Let me remove students. It erases their work and marks for good.",
        key=f"erasing-{teacher.room.stamp}",
    )
    _remove_some(teacher, students, erasing)
    _clear_a_flood(teacher, students, erasing)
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
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.multiselect(
            "Students to remove",
            sorted(numbers),
            placeholder="Choose",
            key=f"students-{stamp}",
            select_all=False,
            width=260,
        )
        st.button(
            "Remove them",
            key=f"remove-{stamp}",
            disabled=not (chosen and sure),
            on_click=teacher.act,
            args=[rooms().register.remove, {numbers[name] for name in chosen if name in numbers}],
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
            args=[lambda key: rooms().register.remove(key, going)],
        )


def _delete(key: Key) -> None:
    rooms().delete(key)
    st.query_params.clear()
