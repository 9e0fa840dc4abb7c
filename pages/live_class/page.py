"""A live class room: start one, run it, or join it."""

import streamlit as st

from pages.live_class import console, desk, managing
from pages.ui.components import notice
from pages.ui.server.admission import teachers_password
from pages.ui.shell import class_code, class_notices, layout, owner, room
from pages.ui.shell.rules_control import being_played
from pig_core import PigError
from pig_core.classroom.rooms.codes import tidy_code


def show() -> None:
    top = st.container(key="slot-heading")  # an activity needs the whole screen
    try:
        follow_link()
        if room.member() and (typed := class_code.take()):
            join(typed)
    except PigError as error:
        notice.show(str(error))

    mine, playing = None, desk.rules_of_live_game()
    try:
        mine = None if room.member() else managing.open_my_room()
    finally:
        if not (mine and mine.plan.activity):
            with top:
                title = "📡 Live class" if mine or room.member() else "👋 Join a class"
                layout.heading(title, being_played(playing) if playing else None)
    if member := room.member():
        desk.show(member, playing)
    elif mine is None:
        welcome()
    elif mine.plan.activity:
        console.present(mine)
    else:
        console.lobby(mine)


def join(code: str) -> None:
    if key := room.KEYS.get().get(tidy_code(code)):  # the teacher, trying their own link
        room.run_class(key)
    else:
        owner.note_arrival()
        room.join(code)
    if class_code.TYPED.get():
        class_code.TYPED.forget()
    st.query_params.pop("code", None)
    st.rerun()


def follow_link() -> None:
    """A key moves into this browser, and out of an address bar that may be on a projector."""
    if "key" in st.query_params:
        room.run_class(st.query_params.pop("key"))
    if (code := st.query_params.get("code")) and code != st.session_state.get("refused"):
        try:
            join(code)
        except PigError:
            st.session_state.refused = code  # it stays in the address, for a refresh to try again
            class_code.TYPED.set(tidy_code(code))
            raise


def welcome() -> None:
    students, teachers = st.columns(2, gap="medium", border=True)
    with students:
        code = ask_for_code()
    with teachers:
        st.subheader("Teaching?", anchor=False)
        st.write("Set the pace, pool everyone's results, and see who understood.")
        password = offer_to_start()
    if code is not None:
        try:
            join(code)
        except PigError as error:
            with students:
                notice.show(str(error))
    if password is not None:
        room.start_class(password)
        st.rerun()


def ask_for_code() -> str | None:
    """What was typed, once Join is pressed."""
    class_code.box()
    st.caption(f"{class_notices.WHAT_IS_KEPT} Got a return code? Type it here.")
    if missing := room.MEMBERSHIP.get():
        st.caption(f"You still have a place in `{tidy_code(missing.code)}`, for when it is back.")
        st.button("Leave that class", on_click=room.leave)
    return class_code.take()


def offer_to_start() -> str | None:
    """The password, which a laptop does not ask for, once Start a class is pressed."""
    with st.form("start", border=False):
        password = ""
        if teachers_password():
            password = st.text_input(
                "Teachers' password", type="password", autocomplete="current-password"
            )
        starting = st.form_submit_button("Start a class", type="primary")
    for known, key in room.KEYS.get().items():
        if key != room.KEY.get():  # which has just failed to open
            label = f"Go back to `{tidy_code(known)}`"
            st.button(label, key=f"back-{known}", on_click=room.KEY.set, args=[key])
    return password if starting else None
