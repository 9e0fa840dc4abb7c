"""What a teacher is told when their key, or a class that they had, does not open."""

import streamlit as st

from pages.ui.components import notice
from pages.ui.server.rooms import rooms
from pages.ui.shell import teacher
from pig_core.classroom.codes import tidy_code
from pig_core.classroom.endings import NotFoundError

REPLACED = "Your sign-in key was replaced, so this browser is signed out. Sign in with the new key."


def explain() -> None:
    """Say what is wrong, if anything."""
    standing = teacher.standing()
    if standing == "replaced":
        with st.container(horizontal=True, vertical_alignment="center"):
            notice.show(REPLACED)
            st.button("OK", key="seen-replaced", on_click=teacher.sign_out)
    elif standing == "unknown":
        notice.show(f"Your classes are {_elsewhere()}")
    elif standing and teacher.PARAMETER in st.query_params and (key := teacher.current()):
        try:
            rooms().room(key)
        except NotFoundError as error:
            notice.show(str(error))
    for code in teacher.RELEASED_KEYS.get():
        with st.container(horizontal=True, vertical_alignment="center"):
            notice.show(
                f"Your class {tidy_code(code)} was deleted, has a new link, or is {_elsewhere()}"
            )
            st.button(
                "Forget this class",
                key=f"forget-{code}",
                on_click=teacher.forget_released_key,
                args=[code],
            )


def _elsewhere() -> str:
    return (
        f"not in the data folder that Pig Lab is using, {rooms().database.path.parent}. This "
        "browser keeps your key, for when Pig Lab is started with its usual folder."
    )
