"""A choice from the last game, tried again on the board. Nothing here counts in the record."""

from dataclasses import dataclass, replace

import streamlit as st

from pages.play import coaching, playing
from pages.ui import markup, race
from pages.ui.components import buttons
from pages.ui.components.buttons import Button
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import new_seed
from pig_core import coach
from pig_core.table.match import Match

BACK = "Back to my game"


@dataclass(frozen=True)
class Practice:
    of: str  # the finished game's token. A new game ends the practice
    start: int  # how many of its moves came before the choice
    match: Match


PRACTICE: StoredItem[Practice | None] = StoredItem("practice", Practice, None)


def begin(finished: Match, start: int) -> None:
    PRACTICE.set(Practice(playing.token(finished), start, finished.rewound(start, new_seed())))


def under_way() -> Practice | None:
    found = PRACTICE.get()
    return found if found and found.of == playing.token(playing.current()) else None


def _press(pressed: race.Press) -> None:
    if (practice := under_way()) is None:
        return
    if pressed.move == "again":
        PRACTICE.forget()
    else:
        reached = playing.caught_up(practice.match, pressed)
        PRACTICE.set(replace(practice, match=playing.after(reached, pressed)))


def _start_again() -> None:
    if practice := under_way():
        begin(playing.current(), practice.start)


def show(practice: Practice) -> None:
    match = practice.match
    viewer = replace(coaching.viewer(match, win_chance=True), again=BACK, challenger="")
    race.show("practice", race.ahead(match), viewer, _press)
    choice = next(iter(match.game.moves[practice.start :]), None)
    advice = coach.advice(match.rules, choice.before) if choice and viewer.win_chance else None
    with st.container(key="strip-practice", gap="xsmall"):
        markup.show("play/practice", choice=choice, advice=advice)
        back = Button(BACK, PRACTICE.forget, primary=bool(choice))
        buttons.show("practice-buttons", [Button("Try it again", _start_again), back])
