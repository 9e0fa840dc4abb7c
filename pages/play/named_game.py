"""An invented game on the Play page: how it is sent there, and the line that names it."""

from dataclasses import dataclass
from typing import Literal

import streamlit as st

from pages.ui import markup
from pages.ui.shell import navigation, room
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import GAME_ASKED_FOR, TABLE, borrow_rules
from pig_core import Rules
from pig_core.classroom.plan import FAIR
from pig_core.table.seating import Seat, Table

Opponent = Literal["computer", "friend"]
USUAL_COMPUTER = "goat"


@dataclass(frozen=True)
class NamedGame:
    rules: Rules
    name: str
    was_approved: bool = False  # by the teacher of the player's class, who can take that back


# It is the student's and not the device's, so the next one to sign in does not see the name.
NAMED: StoredItem[NamedGame | None] = StoredItem("named-game", NamedGame, None)


def play(rules: Rules, name: str, against: Opponent) -> None:
    """Go to Play with this game. One in progress there is kept until the player ends it."""
    NAMED.set(NamedGame(rules, name, room.is_approved_name(name)))
    borrow_rules(rules)
    TABLE.set(_table_for_two(TABLE.get(), against))
    GAME_ASKED_FOR.set(True)
    st.switch_page(navigation.page("play"))


def _table_for_two(table: Table, against: Opponent) -> Table:
    """The table as it is if it suits, or else the student with a new opponent."""
    if len(table.seats) == 2 and len(table.people) == (2 if against == "friend" else 1):
        return Table(table.seats, table.first)
    student = table.seats[table.people[0]] if len(table.people) == 1 else Seat()
    return Table((student, Seat() if against == "friend" else Seat(USUAL_COMPUTER)))


def name_of(rules: Rules) -> str:
    """The name that these rules were given, or an empty string."""
    named = NAMED.get()
    if named is None or named.rules != rules:
        return ""
    return (
        "" if named.was_approved and not room.is_approved_name(named.name) else named.name.strip()
    )


def show(rules: Rules) -> None:
    """Name the game, with a way back to where it was made, if it has these rules."""
    if (named := NAMED.get()) is None or named.rules != rules:
        return
    with st.container(key="named-game", horizontal=True, vertical_alignment="center", gap="xsmall"):
        markup.show("play/macros:game_name", name=name_of(rules))
        if not room.leading(FAIR):  # the frame has the way back to a games fair
            st.page_link(navigation.page("invent"), label="Back to Invent a game")
