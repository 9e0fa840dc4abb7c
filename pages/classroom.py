"""A live class room: start one, run it, or join it."""

import streamlit as st

from pages.ui import console, desk, frame, room
from pages.ui.settings import RULES
from pig_core import PigError


def follow_private_link() -> None:
    """The key moves into this browser, and out of an address bar that may be on a projector."""
    key = st.query_params.pop("key")
    room.rooms().room(key)
    room.KEY.set(key)


def join(code: str) -> None:
    room.join(code)
    st.query_params.pop("code", None)
    st.rerun()


def welcome() -> None:
    students, teachers = st.columns(2, gap="medium", border=True)
    with students, st.form("join", border=False):
        st.subheader("Join a class", anchor=False)
        code = st.text_input("Class code", max_chars=20, autocomplete="off")
        st.caption(desk.WHAT_IS_SHARED)
        joining = st.form_submit_button("Join", type="primary")
    with teachers:
        st.subheader("Teaching?", anchor=False)
        st.write(
            "Send everyone to a lesson, see their guesses arrive, pool their experiments, and "
            "play the stand-up game live. Nobody needs an account."
        )
        starting = st.button("Start a class", type="primary")
    if joining:
        join(code)
    if starting:
        room.KEY.set(room.rooms().create(RULES.get()))
        st.rerun()


frame.heading("📡 Live class")
try:
    if "key" in st.query_params:
        follow_private_link()
    if "code" in st.query_params and not console.owns(st.query_params["code"]):
        join(st.query_params.pop("code"))
except PigError as error:
    st.warning(str(error))

if member := room.member():
    desk.show(member)
elif not console.show():
    welcome()
