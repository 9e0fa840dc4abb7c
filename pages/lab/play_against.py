"""Taking a saved strategy to Play, as the student's opponent."""

import streamlit as st

from pages.ui import markup
from pages.ui.shell import navigation
from pages.ui.state.settings import GAME_ASKED_FOR, RULES, TABLE
from pig_core.rule_words.recipes import NamedRule
from pig_core.table.seating import MINE, Seat, Table


def table_for_two(table: Table, strategy: NamedRule) -> Table:
    """The student against the strategy. They keep their name, if it is clear which is theirs."""
    opponent = Seat(MINE, strategy=strategy)
    if table.lone_computer is not None:
        return table.with_seat(table.lone_computer, opponent)
    student = table.seats[table.people[0]] if len(table.people) == 1 else Seat()
    return Table((student, opponent), real_dice=table.real_dice)


def button(strategy: NamedRule) -> None:
    if st.button("Play against it", icon=":material/casino:"):
        TABLE.set(table_for_two(TABLE.get(), strategy))
        GAME_ASKED_FOR.set(True)
        st.switch_page(navigation.page("play"))


def describe(strategy: NamedRule) -> None:
    markup.show("lab/game_on", name=strategy.name, rules=RULES.get(), table=TABLE.get())
