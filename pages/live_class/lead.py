"""The page at /lead: My classes, or the console or a tool of the class that the address names."""

import streamlit as st

from pages.live_class import (
    account,
    backup_panel,
    class_page,
    console,
    missing,
    my_classes,
    signed_out,
)
from pages.live_class.teacher import Teacher
from pages.ui.server.rooms import rooms
from pages.ui.shell import class_choice, layout, room, teacher
from pig_core.classroom.access import Key


def show() -> None:
    if room.MEMBERSHIP.get():
        layout.heading(my_classes.TITLE)
        st.write("This page is for teachers. A student is signed in, so press **Switch student**.")
        return
    granted = class_choice.classes()
    classes = [Teacher(Key(teacher.secret(), one.room.code), *one) for one in granted]
    key = teacher.current() if teacher.PARAMETER in st.query_params else None
    if chosen := next((one for one in classes if one.key == key), None):
        _one_class(chosen)
        return
    missing.explain()
    if classes:
        my_classes.show(classes)
    else:
        signed_out.show()
    backup_panel.show(granted)
    account.dialog()


def _one_class(leading: Teacher) -> None:
    rooms().expiry.note_use(leading.key)
    st.set_page_config(page_title=f"{leading.room.name} · Pig Lab")
    if class_page.TAB in st.query_params:
        class_page.show(leading)
    elif leading.room.plan.activity:
        console.present(leading)
    else:
        console.lobby(leading)
