"""The page at /lead: My classes, or the console or a tool of the class that the address names."""

import streamlit as st

from pages.live_class import class_page, console, my_classes, starting
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import notice
from pages.ui.server.rooms import rooms
from pages.ui.shell import class_choice, layout, room, teacher
from pig_core.classroom.rooms.access import Key


def show() -> None:
    if room.MEMBERSHIP.get():
        layout.heading(my_classes.TITLE)
        st.write("This page is for teachers. A student is signed in, so press **Switch student**.")
        return
    granted = class_choice.classes()
    classes = [Teacher(Key(teacher.secret(), one.room.code), *one) for one in granted]
    if teacher.PARAMETER in st.query_params and (key := teacher.current()):
        if chosen := next((one for one in classes if one.key == key), None):
            _one_class(chosen)
            return
        notice.show("That class is not one of yours here.")
    if classes:
        my_classes.show(classes)
    else:
        _signed_out()


def _one_class(leading: Teacher) -> None:
    rooms().expiry.note_use(leading.key)
    st.set_page_config(page_title=f"{leading.room.name} · Pig Lab")
    if class_page.TAB in st.query_params:
        class_page.show(leading)
    elif leading.room.plan.activity:
        console.present(leading)
    else:
        console.lobby(leading)


def _signed_out() -> None:
    layout.heading(my_classes.TITLE)
    markup.show("live_class/lead")
    with st.container(key="lead"):
        if starting.button():
            st.rerun()
