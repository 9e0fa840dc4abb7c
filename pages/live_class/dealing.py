"""The buttons that deal a class into shared tables."""

import streamlit as st

from pages.live_class.activities import TABLES
from pages.live_class.teacher import Teacher
from pages.ui.server.rooms import rooms
from pig_core.classroom.access import Key
from pig_core.classroom.deals import USUAL

SIZES = {2: "In twos", 3: "In threes", 4: "In fours"}


def current_deal(teacher: Teacher) -> int | None:
    """The number of the deal that the class is playing, if it is at its tables."""
    return rooms().deals.in_force(teacher.key)


def current_activity(teacher: Teacher) -> str:
    """The class's activity, as a key of `ACTIVITIES`, or an empty string."""
    return teacher.room.plan.activity if current_deal(teacher) is None else TABLES


def send_everyone(teacher: Teacher, seen: int | None) -> None:
    """Send the class to its tables. It keeps its games, unless the rules have changed."""
    if seen is not None and teacher.room.plan.rules == teacher.rules.get():
        teacher.act(rooms().deals.fetch_stragglers, seen)
    else:
        teacher.act(_deal, USUAL, seen)


def _deal(key: Key, size: int, replacing: int | None) -> None:
    rooms().deals.deal(key, size, replacing, rooms().room(key).plan.chosen_rules)


def deal_button(teacher: Teacher) -> None:
    teacher.button("Deal into tables", _deal, USUAL, None, icon="groups")


def deal_again_button(teacher: Teacher, deal: int) -> None:
    """Offer a new deal. The keys name this one, so that a late press cannot replace the next."""
    with st.popover("Deal again", icon=":material/shuffle:", key=f"deal-again-{deal}"):
        st.write("Every game stops, and the tables are mixed up. The holds so far still count.")
        with st.container(horizontal=True):
            for size, label in SIZES.items():
                teacher.button(label, _deal, size, deal, key=f"deal-{deal}-{size}")
