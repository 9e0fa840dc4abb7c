"""A class's Class list tab: its students and their names, and a panel for each task."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from pages.live_class.class_list import adding, cards, panels, removing, student
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import form
from pages.ui.components.buttons import button
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pages.ui.shell.fragments import fragment
from pig_core.classroom.register import MAX_NAME


def show(teacher: Teacher) -> None:
    """Draw the tab. It may be on the projector, so it always opens with no name or code."""
    toggle_key = _toggle_key(teacher)
    if toggle_key not in st.session_state:  # Streamlit forgets a widget that has left the page
        panels.close()
    everyone = rooms().register.cards(teacher.key)
    panel = panels.current(everyone)
    with st.container(horizontal=True, vertical_alignment="center", key=f"class-list-{panel.name}"):
        if panel.name == "list":
            button("Add names", partial(panels.open, "add"), icon="person_add")
            button("Print cards", partial(panels.open, "print"), icon="print")
            button("Remove students", partial(panels.open, "remove"), kind="tertiary")
        elif everyone:
            button("Back to the list", panels.close, icon="arrow_back")
        st.space("stretch")
        show_names = st.toggle("Show names", key=toggle_key)
    if panel.news:
        st.success(panel.news)
    chosen = [card for card in everyone if card.student in panel.students]
    match panel.name:
        case "add":
            adding.show(teacher, everyone)
        case "print":
            cards.show(teacher, chosen or everyone)
        case "student":
            student.show(teacher, chosen[0], everyone, show_names)
        case "remove":
            removing.show(teacher, everyone, show_names)
        case "list":
            _student_table(teacher, show_names)


def open_at_printing(teacher: Teacher, students: Sequence[int]) -> None:
    """Make the tab open next on the panel that prints these students' cards."""
    st.session_state[_toggle_key(teacher)] = False
    panels.open("print", students)


def _toggle_key(teacher: Teacher) -> str:
    return f"class-list-showing-{teacher.room.code}"


@fragment(every=room.POLL)
def _student_table(teacher: Teacher, show_names: bool) -> None:
    """Draw the students, as they arrive. A name that is hidden is not sent to the browser."""
    everyone = rooms().register.cards(teacher.key)
    if panels.current(everyone).name != "list":
        st.rerun()
    html = markup.render(
        "live_class/class_list/list",
        cards=panels.in_order(everyone, show_names),
        here=set(rooms().students(teacher.key)),
        alike=student.namesakes(everyone),
        show_names=show_names,
        most=MAX_NAME,
    )
    form.show(
        f"class-list-{teacher.room.code}", html, str(show_names), partial(_on_change, teacher)
    )


def _on_change(teacher: Teacher, change: form.Change) -> None:
    if change.field == "name":
        rooms().register.rename(teacher.key, change.student, change.text)
    else:
        panels.open("student", [change.student])
