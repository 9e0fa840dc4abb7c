"""Following the teacher: going where the class is sent, and watching its plan for changes."""

from collections.abc import Callable
from dataclasses import replace
from time import monotonic

import streamlit as st

from pages.ui.components.watcher import watch
from pages.ui.shell import fragments, navigation, room, sync, table_seat
from pages.ui.shell.fragments import fragment
from pages.ui.state.settings import CLASS_SEED, GAME_ASKED_FOR, RULES
from pig_core.classroom.plan import OWN_PACE, Progress

STRAGGLE = 2  # seconds in which a request may still come from a page that the class has left
WATCHED = "plan-watched"  # in session state: a led page watches the plan for itself


def follow_plan(address: str) -> None:
    """Apply the teacher's latest plan, which may take the student from the page at `address`."""
    st.session_state[WATCHED] = False
    found, membership = room.member(), room.MEMBERSHIP.get()
    if not (found and membership):
        return
    latest = found.room.plan
    now = replace(membership, followed=latest.sent, step=latest.step, missing=False)
    if now != membership:
        room.MEMBERSHIP.set(now)
    there = "class" if latest.activity == OWN_PACE else latest.activity  # where the list is
    page = navigation.pages().get(there) if there else None
    if page and latest.sent != membership.followed:
        RULES.set(latest.rules)
        CLASS_SEED.set(None)  # so that students' results differ
        if there == "play" and (address != there or table_seat.CODE.get()):
            GAME_ASKED_FOR.set(True)
    if page and (latest.sent, latest.step) != (membership.followed, membership.step):
        st.session_state.leaving = (address, monotonic() + STRAGGLE)
    # A press that was on its way asks for the page that it was made on, and would undo the move.
    left, until = st.session_state.get("leaving", ("", 0))
    if page and there != address == left and monotonic() < until:
        st.switch_page(page)


def keep_watching(address: str) -> None:
    if room.stamp() and not st.session_state[WATCHED]:
        _watch(address, room.stamp())


@st.fragment
def _watch(address: str, stamp: str) -> None:
    """Watch the plan. A student who is sent elsewhere goes there without redrawing this page."""
    if watch("plan", stamp):
        with fragments.run():
            follow_plan(address)
        st.rerun()


def show_led(address: str, draw: Callable[[], None]) -> None:
    """Draw the part of a page that the teacher is leading. A new step redraws only this."""
    outline, is_drawn = _outline(), False

    @fragment()
    def led() -> None:
        nonlocal is_drawn
        if is_drawn:
            sync.fetch()
            follow_plan(address)
        watch("plan", room.stamp())  # first, so that a fault below cannot stop the watching
        st.session_state[WATCHED] = True
        if is_drawn and _outline() != outline:
            st.rerun()
        is_drawn = True
        draw()

    led()


def _outline() -> object:
    """All that the rest of the page shows of the class."""
    if (member := room.member()) is None:
        return None
    any_step = replace(
        member.room.plan, step="predict", trials=0, secret="past", progress=Progress()
    )
    return member.number, member.consent, any_step, RULES.get(), room.feedback()
