"""A student's part in the class tournament: their entry, and its placing."""

from typing import Literal

import streamlit as st

from pages.ui import markup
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
    look: Literal["primary", "secondary"] = "primary" if room.leading(ADDRESS) else "secondary"
    pressed = st.button("Enter the class tournament", type=look, disabled=stage != "open")
    if stage != "open":
        st.caption(ENTRIES_CLOSED)
    elif room.share(ENTRY, rule) if pressed else entered == rule:
        st.success("Entered! If you enter another, it takes this one's place.")


def my_placing() -> None:
    """Show the student's place in the class's last tournament, once the projector has."""
    if (member := room.member()) is None or room.holds_answer(ADDRESS):
        return
    if mine := rooms().marks.my_placing(member.room.code, room.TOKEN.get()):
        place = "joint " * mine.tied + ordinal(mine.place)
        markup.show("lab/macros:placing", place=place, win_rate=mine.win_rate)
