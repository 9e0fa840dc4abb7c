"""Noticing that a student signed out, opened an answer as a guest, and signed in again.

The browser remembers who left and which pages have shown their answers since. The class is told
only if the same student is the next to sign in, and soon.
"""

import time
from contextlib import suppress
from dataclasses import dataclass, replace

import streamlit as st

from pages.ui.server.rooms import rooms
from pages.ui.shell import room, teacher
from pages.ui.state.browser_storage import storage
from pages.ui.state.items import StoredItem
from pig_core import PigError
from pig_core.classroom.access import Member
from pig_core.classroom.conduct import was_brief

LEFT_OPEN = "page-left-open"  # in session state: the page that this tab was reloaded on, if any


@dataclass(frozen=True)
class Absence:
    code: str
    student: int
    since: float
    opened: tuple[str, ...] = ()  # the addresses of pages that have shown their answers


ABSENCE: StoredItem[Absence | None] = StoredItem("room-absence", Absence, None)


def note_leaving(member: Member) -> None:
    ABSENCE.set(Absence(member.room.code, member.number, time.time()))


def note_page(address: str) -> None:
    """Track the page that a tab was reloaded on, as by signing out. Nobody chose to open it."""
    if st.session_state.setdefault(LEFT_OPEN, None if storage().opened else address) != address:
        st.session_state[LEFT_OPEN] = None


def note_answers(address: str, are_showing: bool = True) -> None:
    """Record that a page shows its answers, if a student has just signed out of this browser."""
    if not are_showing:
        st.session_state[LEFT_OPEN] = None  # so whoever opens them now has chosen to
    elif (absence := ABSENCE.get()) and address not in absence.opened:
        was_chosen = st.session_state.get(LEFT_OPEN) != address
        if was_chosen and was_brief(absence.since) and not teacher.secret():
            ABSENCE.set(replace(absence, opened=(*absence.opened, address)))


def note_sign_in(member: Member) -> None:
    """End any absence. If it was this student's, tell the class what they opened."""
    if (absence := ABSENCE.get()) is None:
        return
    is_theirs = (absence.code, absence.student) == (member.room.code, member.number)
    if is_theirs and absence.opened and was_brief(absence.since):
        with suppress(PigError):  # signing in matters more
            rooms().conduct.note_opened(absence.code, room.TOKEN.get(), absence.opened)
    ABSENCE.forget()
