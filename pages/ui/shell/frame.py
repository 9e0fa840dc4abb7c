"""The frame around every page: its menu, its saved work, its link and its footer."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import streamlit as st

from pages.ui.components import notice, switch_student, tab
from pages.ui.components.buttons import button
from pages.ui.shell import (
    address,
    answering,
    class_notices,
    following,
    fragments,
    navigation,
    notices,
    owner,
    room,
    signing_in,
    sync,
    table_seat,
    teacher,
    teacher_links,
)
from pages.ui.state import presses, settings
from pages.ui.state.browser_storage import storage
from pages.ui.state.widgets import control
from pages.ui.undocumented.containers import Container

PLAYS_ANY_GAME = ("play", "rules", "lab", "stand-up")  # an invented one stays in force on these


def run(sections: Mapping[str, Sequence[st.Page]], on_seeded_link: Callable[[], None]) -> None:
    """Run the chosen page, once the browser has handed over its saved work."""
    current = navigation.show(sections)
    st.set_page_config(page_title=f"{current.title} · Pig Lab", page_icon="🐷", layout="wide")
    bridge, top = st.container(key="bridge"), st.container(key="notices")
    with bridge:
        tab.begin()
    if not storage().loaded:
        return
    try:
        with fragments.run(), presses.drawing_page(partial(_page_name, current.url_path)):
            _end_borrowed_game(current.url_path)
            address.follow_link(current.url_path, on_seeded_link)
            _arrive(current.url_path)
            if not storage().is_restarting:
                _draw(current, top, bridge)
    finally:
        with bridge:
            tab.end()


def _end_borrowed_game(url_path: str) -> None:
    """Restore the usual rules when this tab moves on. A mere redraw leaves them alone."""
    if url_path not in (*PLAYS_ANY_GAME, st.session_state.get("last-page")):
        settings.give_back_rules()
    st.session_state["last-page"] = url_path


def _page_name(url_path: str) -> str:
    """The page's path, and the class that it shows a teacher, which it may choose as it draws."""
    return f"{url_path}?{st.query_params.get(teacher.PARAMETER, '')}"


def _arrive(url_path: str) -> None:
    """Act on whoever has just come to the page: a teacher's link, a student's, or a guest."""
    if "keys-adopted" not in st.session_state:
        teacher.recover_keys()
        st.session_state["keys-adopted"] = True
    teacher_links.follow()
    if storage().arrived:
        owner.note_arrival()
    signing_in.notice_arrival(url_path)
    storage().arrived = False


def _draw(current: st.Page, top: Container, bridge: Container) -> None:
    following.follow_plan(current.url_path)
    try:
        with notice.if_refused():
            _show(current)
    finally:  # even a page that has crashed must follow the teacher
        with bridge:
            following.keep_watching(current.url_path)
    if not storage().is_restarting:
        _footer()
        with top, notice.if_refused():
            sync.send_from_page()
            notices.show(current.url_path)


def _show(current: st.Page) -> None:
    member = room.member()
    if member and room.is_in_doubt():
        owner.ask_who(member)
    elif member and member.room.plan.paused:
        class_notices.paused()
    else:
        if member and member.room.plan.asking:
            answering.show(member)
        current.run()


def show_crash(_error: Exception) -> bool:
    """Show a sentence in place of a traceback, which goes to the server's terminal."""
    st.error("Something went wrong on this page. Try refreshing it.")
    return True


def _footer() -> None:
    with st.container(key="footer", horizontal=True, vertical_alignment="center"):
        st.page_link(navigation.page(navigation.HOME), label="Pig Lab", icon="🐷")
        if (member := room.member()) and not room.is_in_doubt():
            control(
                st.checkbox,
                "This device is my own. Keep me signed in",
                key="own-device",
                value=member.own_device,
                save=signing_in.set_own_device,
                width="stretch",
            )
        elif member:
            st.caption("The class keeps this student's work.", width="stretch")
        elif nickname := table_seat.nickname():
            st.page_link(
                navigation.page("play"), label=f"At a table, as {nickname}", width="stretch"
            )
        elif storage().blocked:
            st.caption("This browser is not saving your work.", width="stretch")
        elif teacher.secret():
            st.caption("A teacher is signed in on this browser.", width="stretch")
        else:
            st.caption("Your work is kept in this browser only.", width="stretch")
        if room.MEMBERSHIP.get():
            switch_student.show(member.nickname if member else "", owner.hand_over)
        else:
            button("Start fresh", owner.hand_over, kind="tertiary", icon="restart_alt")
    owner.confirm_if_asked()
