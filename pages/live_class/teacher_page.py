"""The teacher's page, /lead: My classes, or the console or a tab of the class in the address."""

from functools import partial

import streamlit as st

from pages.live_class import account, backup_panel, class_page, console, my_classes, signed_out
from pages.live_class.teacher import Teacher
from pages.ui.components import notice
from pages.ui.components.buttons import button
from pages.ui.server.rooms import rooms
from pages.ui.shell import class_choice, layout, room, teacher
from pig_core.classroom.access import Key, NotFoundError
from pig_core.classroom.codes import tidy_code

TITLE = "📡 My classes"
REPLACED = "Your sign-in key was replaced, so this browser is signed out. Sign in with the new key."


def show() -> None:
    if room.MEMBERSHIP.get():
        layout.heading(TITLE)
        st.write("This page is for teachers. A student is signed in, so press **Switch student**.")
        return
    granted = class_choice.classes()
    classes = [Teacher(Key(teacher.secret(), one.room.code), *one) for one in granted]
    key = teacher.current() if teacher.PARAMETER in st.query_params else None
    if chosen := next((one for one in classes if one.key == key), None):
        _show_class(chosen)
        return
    _explain_missing_classes()
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.title(TITLE, anchor=False, width="content" if classes else "stretch")
        if teacher.is_signed_in():
            account.show_buttons()
    if classes:
        my_classes.show(classes)
    else:
        signed_out.show()
    backup_panel.show(granted)
    account.show_open_dialog()


def _show_class(chosen: Teacher) -> None:
    rooms().expiry.note_use(chosen.key)
    st.set_page_config(page_title=f"{chosen.room.name} · Pig Lab")
    if class_page.TAB in st.query_params:
        class_page.show(chosen)
    elif chosen.room.plan.activity or chosen.room.plan.asking:
        console.show_activity(chosen)
    else:
        console.show_lobby(chosen)


def _explain_missing_classes() -> None:
    """Say why the teacher's key, or a class that they had, does not open."""
    standing = teacher.standing()
    if standing == "replaced":
        with st.container(horizontal=True, vertical_alignment="center"):
            notice.show(REPLACED)
            button("OK", teacher.sign_out, key="seen-replaced")
    elif standing == "unknown":
        notice.show(f"Your classes are {_folder_hint()}")
    elif standing and teacher.PARAMETER in st.query_params and (key := teacher.current()):
        try:
            rooms().room(key)
        except NotFoundError as error:
            notice.show(str(error))
    for code in teacher.RELEASED_KEYS.get():
        with st.container(horizontal=True, vertical_alignment="center"):
            notice.show(
                f"Your class {tidy_code(code)} was deleted, has a new link, or is {_folder_hint()}"
            )
            forget = partial(teacher.forget_released_key, code)
            button("Forget this class", forget, key=f"forget-{code}")


def _folder_hint() -> str:
    """The end of a sentence which says that classes may be in another data folder."""
    return (
        f"not in the data folder that Pig Lab is using, {rooms().database.path.parent}. This "
        "browser keeps your key, for when Pig Lab is started with its usual folder."
    )
