"""Signing a student in to a class on this browser, and out again."""

from contextlib import suppress
from dataclasses import replace

import streamlit as st

from pages.ui.server import admission
from pages.ui.server.rooms import rooms
from pages.ui.shell import peeking, room, sync, table_seat
from pages.ui.shell.address import take_secret
from pages.ui.state.browser_storage import storage
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import CLASS_SEED, GAME_ASKED_FOR, RULES, give_back_rules
from pig_core import PigError
from pig_core.classroom.codes import new_secret, tidy_code
from pig_core.classroom.database import hashed

JOIN_PAGE = "class"
DOUBTED_BY = "doubted-by"  # in session state: the code in a link that put the sign-in in doubt

# These two carry on past the reload that ends a sign-in.
ASKED_FOR = StoredItem("room-asked-for", str, "")  # the code in a link, until it has been tried
FAREWELL = StoredItem("room-farewell", str, "")  # why the last student was signed out


def sign_in(code: str, is_new: bool = False) -> None:
    """Sign in by the code of a card, or as a new student by that of a class."""
    member = admission.join_class(rooms(), room.caller(), code, room.token(), is_new)
    room.MEMBERSHIP.set(room.Membership(member.room.code))
    peeking.note_sign_in(member)
    RULES.set(member.room.plan.rules)
    FAREWELL.forget()
    for stale in (room.NEWS, "greeting"):
        st.session_state.pop(stale, None)
    sync.fetch()


def sign_out(farewell: str = "", next_page: str = JOIN_PAGE, by_student: bool = False) -> None:
    """End the sign-in. Every tab then reloads, and the first to do so sends what is unsent."""
    if (held := room.sign_in()) is None:
        return
    with suppress(PigError):  # whatever has become of the class, this device is out of it
        rooms().sign_ins.sign_out(*held, by_student)
    table_seat.leave()
    st.session_state.member = None
    for item in (room.MEMBERSHIP, CLASS_SEED, GAME_ASKED_FOR):
        item.forget()
    room.TOKEN.set(new_secret())  # now, so that tabs which all follow one link make one student
    FAREWELL.set(farewell)
    storage().restart(next_page)


def switch_student() -> None:
    """Sign out at the press of Switch student, which may be a student leaving to peek."""
    student = None if room.is_in_doubt() else room.member()
    if student:
        peeking.note_leaving(student)
    give_back_rules()
    sign_out(by_student=student is not None)


def notice_arrival(address: str) -> None:
    """Act on a link, a card or the end of a sign-in, whatever the last class left on."""
    browser = storage()
    peeking.note_page(address)
    if why := st.session_state[room.WHY_OUT]:
        sign_out(why)
    linked = take_secret("card", "code") if address == JOIN_PAGE else ""
    code = tidy_code(linked) or linked[:1]  # so that the door says what is wrong with it
    held, member = room.MEMBERSHIP.get(), room.member()
    if member and hashed(code) == member.card_hash:
        confirm()
    elif code and not (held and member and code == held.code):
        ASKED_FOR.set(code)
        sign_out()
        FAREWELL.forget()
    elif held and member and not member.own_device and (code or browser.arrived):
        room.MEMBERSHIP.set(replace(held, in_doubt=True))
        st.session_state[DOUBTED_BY] = code


def set_own_device(is_own: bool) -> None:
    if held := room.sign_in():
        with suppress(PigError):  # the page then shows what stands
            rooms().sign_ins.set_own_device(*held, is_own)


def confirm() -> None:
    """Note that whoever is here is the student who is signed in."""
    if held := room.MEMBERSHIP.get():
        room.MEMBERSHIP.set(replace(held, in_doubt=False))


def deny_identity() -> None:
    """Sign out for someone who is not that student, and go on with any link that they opened."""
    sign_out()
    ASKED_FOR.set(st.session_state.get(DOUBTED_BY, ""))
