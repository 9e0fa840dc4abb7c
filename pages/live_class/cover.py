"""A class's Cover tab: making and withdrawing the link that lets a colleague run it."""

from datetime import datetime, time, timedelta

import streamlit as st

from pages.live_class.teacher import Teacher
from pages.ui.components import invitation, secret
from pages.ui.server.rooms import rooms
from pages.ui.shell import clock
from pig_core.classroom.access import Key
from pig_core.classroom.teachers import MAX_COVER_DAYS, link_to
from pig_core.errors import InputError

MADE = "cover-links"  # in session state: the secrets made in this tab. The store has only hashes


def show(teacher: Teacher) -> None:
    with st.container(width=640):
        st.write(
            "Away for a lesson? A colleague with a **cover link** can run this class, and see its "
            "plan and marks. They cannot delete or download anything, or see students' cards."
        )
        if until := rooms().cover.until(teacher.key):
            _show_link(teacher, until)
        else:
            _offer_link(teacher)


def show_last_day(teacher: Teacher) -> None:
    """Tell whoever is covering a class how long that lasts."""
    if until := rooms().cover.until(teacher.key):
        st.caption(f"Yours until the end of {_format_day(until)}", text_alignment="center")


def _format_day(when: float) -> str:
    day = datetime.fromtimestamp(when, clock.zone())
    return f"{day:%A} {day.day} {day:%B}"


def _show_link(teacher: Teacher, until: float) -> None:
    code = teacher.room.code
    st.markdown(f"**The link works until the end of {_format_day(until)}.**")
    if made := st.session_state.get(MADE, {}).get((code, until)):
        secret.show(f"cover-{code}", "link", link_to(invitation.app_url(), made))
        st.caption("Copy it now, and send it to them. It cannot be shown again later.")
    else:
        st.caption("Lost the link? Withdraw it, and make another.")
    teacher.button("Withdraw the link", rooms().cover.withdraw)


def _offer_link(teacher: Teacher) -> None:
    today, box = datetime.now(clock.zone()).date(), f"cover-day-{teacher.room.code}"
    tomorrow, latest = today + timedelta(1), today + timedelta(MAX_COVER_DAYS)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.date_input("Last day of cover", tomorrow, today, latest, key=box, width=170)
        teacher.button("Make a cover link", _make_link, box, kind="primary")


def _make_link(key: Key, date_box: str) -> None:
    if (last_day := st.session_state.get(date_box)) is None:
        raise InputError("Choose the last day of cover first.")
    until = datetime.combine(last_day, time(23, 59, 59), clock.zone()).timestamp()
    st.session_state.setdefault(MADE, {})[key.code, until] = rooms().cover.invite(key, until)
