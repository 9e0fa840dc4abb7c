"""Saved strategies: keeping them, using them, and their round robin."""

from collections.abc import Sequence
from math import comb
from typing import Literal

import streamlit as st

from pages.lab import copying, play_against, workbench
from pages.ui import characters, markup
from pages.ui.components import buttons, notice, text_box
from pages.ui.components.buttons import Button
from pages.ui.server.queues import ROUND_ROBINS
from pages.ui.server.rooms import rooms
from pages.ui.shell import keeping, room, waiting
from pages.ui.state import class_strategies
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import STRATEGIES
from pig_core import PigError, Rules, parse_rule
from pig_core.errors import TooLargeError
from pig_core.strategies import Strategy
from pig_core.studies.tournament import Standing, round_robin, standings
from pig_core.table.opponents import LADDER
from pig_core.words import ordinal
from pig_core.written_rule.recipes import MAX_NAME, MAX_SAVED, NamedRule, with_another

ADDRESS = "lab"
ENTRY = "strategy"  # its topic in a class room
NAME = StoredItem("lab-name", str, "")


def _named() -> NamedRule:
    return NamedRule(" ".join(NAME.get()[:MAX_NAME].split()), workbench.rule())


def _save() -> None:
    """Saving the same thing again is no mistake."""
    problem = ""
    try:
        if (new := _named()) not in STRATEGIES.get():
            STRATEGIES.set(with_another(STRATEGIES.get(), new))
            if code := keeping.class_code():
                class_strategies.add(code, [new])
    except PigError as error:
        problem = str(error)
    st.session_state["save-outcome"] = (NAME.get(), workbench.rule(), problem)


def save_form() -> None:
    text_box.stored(NAME, "Name it, to keep it", on_enter=_save, most=MAX_NAME)
    buttons.show("save", [Button("Save", _save, primary=True)])
    *tried, problem = st.session_state.get("save-outcome", [""])
    if tried != [NAME.get(), workbench.rule()]:
        return
    if problem:
        notice.show(problem)
    elif _named() in STRATEGIES.get():
        st.success("It is in your list below, and you can play against it.")


def class_entry(rule: str) -> None:
    if not room.member():
        return
    look: Literal["primary", "secondary"] = "primary" if room.leading(ADDRESS) else "secondary"
    if st.button("Enter the class tournament", type=look) and room.share(ENTRY, rule):
        st.session_state.entered = rule
    if st.session_state.get("entered") == rule:
        st.success("Entered! If you enter another, it takes this one's place.")


def my_placing() -> None:
    """In the class's last tournament. The podium has the news first."""
    if (member := room.member()) is None or room.holds_answer(ADDRESS):
        return
    if mine := rooms().marks.my_placing(member.room.code, room.TOKEN.get()):
        place = "joint " * mine.tied + ordinal(mine.place)
        markup.show("lab/placing", place=place, win_rate=mine.win_rate)


def _delete(strategy: NamedRule) -> None:
    if code := keeping.class_code():
        class_strategies.remove(code, strategy)
    STRATEGIES.set(tuple(one for one in STRATEGIES.get() if one != strategy))


def show() -> None:
    shelf = STRATEGIES.get()
    st.header(f"Your strategies ({len(shelf)} of {MAX_SAVED})", anchor=False)
    if not shelf:
        st.write("Save a strategy, and it will appear here.")
        return
    markup.show("lab/strategies", shelf=shelf)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.selectbox("Choose one", shelf, len(shelf) - 1, lambda one: one.name, width=260)
        play_against.button(chosen)
        copying.button(chosen)
        # The keys name the strategy, so that a second click cannot reach the next one.
        with st.popover("Delete", key=f"delete-{hash(chosen)}"):
            st.button("Yes, delete it", f"yes-{hash(chosen)}", on_click=_delete, args=[chosen])
    play_against.describe(chosen)
    copying.question()


def tournament(rules: Rules) -> None:
    if not STRATEGIES.get():
        return
    st.header("Round robin", anchor=False)
    st.write(
        "Everyone plays everyone, from both seats. No dice are needed: the win rates are exact."
    )
    entries: list[tuple[str, Strategy]] = [
        (one.name, parse_rule(one.rule)) for one in STRATEGIES.get()
    ]
    if st.toggle("Let the computers join in", value=True):
        entries += [
            (characters.title(key), level.strategy_for(rules)) for key, level in LADDER.items()
        ]
    names, strategies = [name for name, _ in entries], [strategy for _, strategy in entries]
    if st.button("Run the round robin", type="primary"):
        if len(entries) < 2:
            st.info("A round robin needs at least two strategies.")
            return
        try:
            st.session_state["round-robin"] = (rules, entries, play_off(rules, strategies, "own"))
        except TooLargeError as error:
            st.info(str(error))
    *played, table = st.session_state.get("round-robin", (None,))
    if played == [rules, entries]:
        written = [getattr(strategy, "text", "") for strategy in strategies]
        markup.show("lab/standings", table=table, names=names, rules=written)


def play_off(rules: Rules, strategies: Sequence[Strategy], whose: str) -> list[Standing]:
    pairs, count = round_robin(rules, strategies), len(strategies)
    with waiting.turn_at(ROUND_ROBINS[whose], "Waiting for other round robins to finish…"):
        return standings(list(waiting.each(pairs, "Playing every pair…", comb(count, 2))), count)
