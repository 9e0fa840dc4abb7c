"""A student's part in the class tournament: their entry, and its placing."""

import streamlit as st

from pages.ui import markup
from pages.ui.components import notice
from pages.ui.components.buttons import button
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pig_core.classroom.marks import ENTRIES_CLOSED, ENTRY
from pig_core.words import ordinal

ADDRESS = "lab"


def show_entry(rule: str) -> None:
    """Draw the button that enters a rule, and say if the class's store has it."""
    if (member := room.member()) is None:
        return
    entered, stage = rooms().marks.my_entry(member.room.code, room.TOKEN.get())
    button(
        "Enter the class tournament",
        lambda: st.session_state.update({"entry-problem": room.share(ENTRY, rule)}),
        kind="primary" if room.leading(ADDRESS) else "secondary",
        enabled=stage == "open",
    )
    problem = st.session_state.pop("entry-problem", "")
    if stage != "open":
        st.caption(ENTRIES_CLOSED)
    elif problem:
        notice.show(problem)
    elif entered == rule:
        st.success("Entered! If you enter another, it takes this one's place.")


def my_placing() -> None:
    """Show the student's place in the class's last tournament, once the projector has."""
    if (member := room.member()) is None or room.holds_answer(ADDRESS):
        return
    if mine := rooms().marks.my_placing(member.room.code, room.TOKEN.get()):
        place = "joint " * mine.tied + ordinal(mine.place)
        markup.show("lab/macros:placing", place=place, win_rate=mine.win_rate)
