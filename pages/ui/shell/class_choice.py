"""The signed-in teacher's classes, and choosing among them on a page that shows one at a time."""

import streamlit as st

from pages.ui import markup
from pages.ui.server.rooms import rooms
from pages.ui.shell import teacher
from pages.ui.state.widgets import control
from pig_core.classroom.access import Key
from pig_core.classroom.teachers import Granted


def classes() -> list[Granted]:
    """The teacher's classes, in the order of their names."""
    return rooms().teachers.classes(secret) if (secret := teacher.secret()) else []


def chosen() -> Key | None:
    """The key to this tab's class, which goes into the address so that a refresh keeps it.

    A tab that has named none gets a class whose period is on, or else the first.
    """
    if teacher.PARAMETER not in st.query_params:
        mine, last = [one.room for one in classes()], teacher.current()
        if not mine:
            return None
        best = max(mine, key=lambda one: (bool(last and last.code == one.code), one.plan.is_on))
        teacher.open_class(best.code)
    return teacher.current()


def show(key: Key) -> None:
    """Draw the class's name, as a menu if the teacher has others."""
    titles = {one.room.code: one.room.name for one in classes()}
    if not titles:
        return
    if list(titles) == [key.code]:
        st.html(markup.render("ui/shell/macros:class_name", name=titles[key.code]), width="content")
        return
    control(
        st.selectbox,
        "Class",
        titles,
        key="chosen-class",
        value=key.code,
        save=teacher.open_class,
        format_func=titles.__getitem__,
        width=150,
        label_visibility="collapsed",
    )
