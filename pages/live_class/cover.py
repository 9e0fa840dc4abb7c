"""Making and withdrawing a class's cover link."""

from datetime import date, datetime, time, timedelta

import streamlit as st

from pages.live_class.teacher import Teacher
from pages.ui.components import invitation, secret
from pages.ui.server.rooms import rooms
from pages.ui.shell import clock
from pig_core.classroom.rooms.access import Key
from pig_core.classroom.rooms.cover import LONGEST_DAYS
from pig_core.classroom.rooms.teachers import link_to
from pig_core.errors import InputError

MADE = "cover-links"  # in session state: the secrets made in this tab. The store has only hashes


def show(teacher: Teacher) -> None:
    """Draw the controls, for the class's own teacher."""
    st.write(
        "A colleague with this link can run the class, and see its plan and marks. They cannot "
        "delete, download or print cards."
    )
    code, until = teacher.room.code, rooms().cover.until(teacher.key)
    if until is None:
        _offer(teacher)
        return
    last_day = datetime.fromtimestamp(until, clock.zone())
    st.markdown(f"**The link works until the end of {last_day:%A} {last_day.day} {last_day:%B}.**")
    if made := st.session_state.get(MADE, {}).get((code, until)):
        secret.show(f"cover-{code}", "link", link_to(invitation.app_url(), made))
        st.caption("Copy it now, and send it to them. It cannot be shown again later.")
    st.button(
        "Withdraw the link",
        key=f"withdraw-{code}",
        on_click=teacher.act,
        args=[rooms().cover.withdraw],
    )


def _offer(teacher: Teacher) -> None:
    today, box = datetime.now(clock.zone()).date(), f"cover-day-{teacher.room.code}"
    tomorrow, latest = today + timedelta(1), today + timedelta(LONGEST_DAYS)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.date_input("Last day of cover", tomorrow, today, latest, key=box, width=170)
        st.button(
            "Make a cover link",
            key=f"cover-{teacher.room.code}",
            on_click=lambda: teacher.act(_make, st.session_state.get(box)),
        )


def _make(key: Key, last_day: date | None) -> None:
    if last_day is None:
        raise InputError("Choose the last day of cover first.")
    until = datetime.combine(last_day, time(23, 59, 59), clock.zone()).timestamp()
    st.session_state.setdefault(MADE, {})[key.code, until] = rooms().cover.invite(key, until)
