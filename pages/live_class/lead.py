"""A teacher's classes, and the console of the one that the address names."""

import streamlit as st

from pages.live_class import console
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import notice
from pages.ui.server.admission import teachers_password
from pages.ui.server.rooms import rooms
from pages.ui.shell import layout, room, teacher
from pig_core.classroom.rooms.endings import NotFoundError

TITLE = "📡 Lead a class"


def show() -> None:
    if room.MEMBERSHIP.get():
        layout.heading(TITLE)
        st.write("This page is for teachers. A student is signed in, so press **Switch student**.")
    elif teacher.PARAMETER in st.query_params and (key := teacher.current()):
        try:
            leading = Teacher(key, rooms().room(key))
        except NotFoundError as error:
            notice.show(str(error))
            _my_classes()
        else:
            _console(leading)
    else:
        _my_classes()


def _console(leading: Teacher) -> None:
    if leading.room.plan.activity:
        console.present(leading)
    else:
        layout.heading("📡 Live class")
        console.lobby(leading)


def _my_classes() -> None:
    layout.heading(TITLE)
    markup.show("live_class/lead")
    with st.container(key="lead"), st.form("start", border=False):
        password = ""
        if teachers_password():
            password = st.text_input(
                "Teachers' password", type="password", autocomplete="current-password"
            )
        starting = st.form_submit_button("Start a class", type="primary")
    if starting:
        teacher.start_class(password)
        st.rerun()
    for mine, _ in rooms().teachers.classes(teacher.secret()) if teacher.secret() else ():
        st.button(f"Go back to `{mine.code}`", on_click=teacher.open_class, args=[mine.code])
