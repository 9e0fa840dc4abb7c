"""Watching a strategy play a level, on the board. Nothing of these games is saved."""

from secrets import randbits

import streamlit as st

from pages.lab import scroll_to
from pages.ui import markup, race
from pages.ui.components.buttons import button
from pages.ui.race.frames import Viewer, position_id
from pages.ui.shell.fragments import fragment
from pages.ui.state.settings import STRATEGIES
from pig_core import Rules
from pig_core.errors import TooLargeError
from pig_core.rule_words.parser import WrittenRule
from pig_core.rule_words.recipes import NamedRule
from pig_core.studies.missions import games_in_100
from pig_core.studies.tournament import report
from pig_core.table.match import Match
from pig_core.table.opponents import LADDER
from pig_core.table.seating import MINE, Seat, Table

LEVEL, MATCH = "lab-watch-level", "lab-watch-match"  # in session state, while the student watches
UNNAMED = "My rule"


def start(level: str) -> None:
    st.session_state[LEVEL] = level
    scroll_to.request("heading")


def stop() -> None:
    for name in (LEVEL, MATCH):
        st.session_state.pop(name, None)


def _table(strategy: WrittenRule, level: str) -> Table:
    saved = (one for one in STRATEGIES.get() if one.rule == strategy.text)
    mine = next(saved, NamedRule(UNNAMED, strategy.text))
    return Table((Seat(MINE, strategy=mine), Seat(level)))


def show(rules: Rules, strategy: WrittenRule, level: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        button("Back to the lab", stop, icon="arrow_back")
        fast = st.toggle("Fast")
        st.pills(
            "Against",
            LADDER,
            key=LEVEL,  # Streamlit forgets it when the student goes to another page
            required=True,
            format_func=lambda key: LADDER[key].name,
            label_visibility="collapsed",
        )
    table, match = _table(strategy, level), st.session_state.get(MATCH)
    if match is None or (match.rules, match.table) != (rules, table):
        st.session_state[MATCH] = Match(rules, table, randbits(64))
    try:
        rate = report(rules, strategy).against[level]
    except TooLargeError:
        rate = None
    _show_board(strategy, rate, fast)


@fragment()
def _show_board(strategy: WrittenRule, rate: float | None, fast: bool) -> None:
    if (match := st.session_state.get(MATCH)) is None:
        return
    viewer = Viewer(str(match.seed), seats=(), fast=fast, again="Watch another")
    race.show("lab-watch", race.with_computer_moves(match), viewer, _on_press)
    markup.show(
        "lab/macros:watching",
        english=strategy.english,
        series=match.series,
        draws=match.draws,
        opponent=match.table.names[1],
        games=None if rate is None else games_in_100(rate),
    )


def _on_press(action: race.BoardAction) -> None:
    if (match := st.session_state.get(MATCH)) is None:
        return
    name = str(match.seed)
    match = race.caught_up(match, name, action.at)
    over = match.game.is_over and action.at == position_id(name, match)
    if action.move == "again" and over:
        match = match.next_game(match.rules, match.table, None)
    st.session_state[MATCH] = match
