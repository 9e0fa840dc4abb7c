"""A choice from the last game, tried again on the board. Nothing here counts in the record."""

from dataclasses import dataclass, replace

import streamlit as st

from pages.play import coaching, playing
from pages.ui import race
from pages.ui.components import buttons
from pages.ui.components.buttons import Button
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import new_seed
from pig_core import coach
from pig_core.table.match import Match
from pig_core.words import percent

BACK = "Back to my game"


@dataclass(frozen=True)
class Practice:
    of: str  # the finished game's position. A new game ends the practice
    start: int  # how many of its moves came before the choice
    match: Match


PRACTICE: StoredItem[Practice | None] = StoredItem("practice", Practice, None)


def begin(finished: Match, start: int) -> None:
    PRACTICE.set(Practice(playing.position(finished), start, finished.rewound(start, new_seed())))


def current() -> Practice | None:
    found = PRACTICE.get()
    return found if found and found.of == playing.position(playing.current()) else None


def _on_press(action: race.BoardAction) -> None:
    if (practice := current()) is None:
        return
    if action.move == "again":
        PRACTICE.forget()
    else:
        reached = playing.caught_up(practice.match, action)
        PRACTICE.set(replace(practice, match=playing.apply_action(reached, action)))


def _start_again() -> None:
    if practice := current():
        begin(playing.current(), practice.start)


def _feedback(practice: Practice) -> str:
    rules, moves = practice.match.rules, practice.match.game.moves[practice.start :]
    if not moves or not coaching.is_ready(practice.match, "practice-advice"):
        return "Here is that moment again, with new dice. Roll or hold?"
    advice = coach.advice(rules, moves[0].before)
    better = "Holding" if advice.holds else "Rolling"
    return (
        f"{'Yes!' if moves[0].held == advice.holds else 'Not that one.'} {better} was better: "
        f"{percent(advice.best)} to win, instead of {percent(min(advice.roll, advice.hold))}."
    )


def show(practice: Practice, helped: bool) -> None:
    match = practice.match
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
        st.markdown("**Practice**", width="content")
        row = [Button("Try it again", _start_again), Button(BACK, PRACTICE.forget)]
        buttons.show("practice-buttons", row)
    with st.container(key="slot-coach"):
        note = _feedback(practice)
    viewer = replace(coaching.viewer(match, helped), note=note, again=BACK, challenger="")
    race.show("practice", race.with_computer_moves(match), viewer, _on_press)
