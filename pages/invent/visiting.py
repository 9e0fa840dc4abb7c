"""A game that a link has brought. Playing it leaves the visitor's own invention as it is."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import streamlit as st

from pages.invent import picture, shelf, starting, work
from pages.play import named_game
from pages.ui import markup
from pages.ui.components import notice
from pages.ui.components.buttons import button
from pages.ui.shell import room
from pages.ui.state import rules_query
from pages.ui.state.links import Link
from pig_core import PigError, Rules
from pig_core.classroom.invention_items import NamedDraft
from pig_core.invention.project import UNNAMED, Draft, tidy_name
from pig_core.table import examples

NAME = "name"  # the parameter, beside those of the rules
NAMELESS = "An invented game"


class LinkedGame(NamedTuple):
    rules: Rules
    name: str = ""

    def query(self) -> Mapping[str, object]:
        return Link(self.rules).short_query() | ({NAME: self.name} if self.name else {})


def linked_game() -> LinkedGame | None:
    """The game in the page's address, if any. A link with a mistake gets a notice instead."""
    try:
        if (rules := rules_query.read(st.query_params)) is None:
            return None
        Draft.of(rules)
    except PigError as error:
        notice.show(f"This link has a mistake, so its game cannot open. {error}")
        return None
    name = tidy_name(rules_query.pick(st.query_params, [NAME]).get(NAME, ""))
    return LinkedGame(rules, name if name != UNNAMED and may_show(name) else "")


def may_show(name: str) -> bool:
    """Whether a name may pass by link to or from this user. In a class, the teacher decides."""
    return room.member() is None or room.is_approved_name(name)


def show(game: LinkedGame) -> None:
    rules, is_mine = game.rules, _is_my_own(game.rules)
    name = game.name or (tidy_name(work.NAME.get()) if is_mine else NAMELESS)
    left, right = st.columns([2, 3], gap="medium", vertical_alignment="center")
    with left:
        show_game(rules, name)
    with right:
        st.header("Play it", anchor=False)
        show_play_buttons(rules, name)
        _show_ways_to_invent(game, is_mine)
    markup.show("ui/components/three_rules/three_rules", rules=rules, basics=examples.basics(rules))


def _show_ways_to_invent(game: LinkedGame, is_mine: bool) -> None:
    st.header("Or change it" if is_mine else "Or invent your own", anchor=False)
    with st.container(horizontal=True):
        button("Change this game", partial(_copy, game), icon="edit")
        button("Back to my game" if work.has_begun() else "Start a new game", _leave)
    if not is_mine:
        if lost := _lost_in_a_copy(game.rules):
            st.markdown(lost)
        if work.has_begun():
            st.caption("If you change this one, yours goes under **My earlier games**.")


def show_game(rules: Rules, name: str) -> None:
    markup.show("invent/macros:game", name=name, rules=rules, picture=picture.html(rules, key=True))


def show_play_buttons(rules: Rules, name: str) -> None:
    play = partial(named_game.play, rules, name)
    with st.container(key="invention-play", horizontal=True):
        button("Play the computer", partial(play, "computer"), kind="primary", icon="smart_toy")
        button("Play a friend", partial(play, "friend"), icon="group")


def _is_my_own(rules: Rules) -> bool:
    mine = shelf.in_hand()
    return mine is not None and not mine.draft.problem and work.finished() == rules


def _lost_in_a_copy(rules: Rules) -> str:
    """What step 1 cannot keep of a game, or an empty string if it can keep it all."""
    goal = Draft.of(rules).goal
    changes = [f"**a goal of {goal}**, the most that can be solved"] * (goal != rules.goal)
    changes += ["**no head start** until you give it one in step 4"] * bool(rules.head_start)
    return f"If you change it, your copy has {', and '.join(changes)}." * bool(changes)


def _copy(game: LinkedGame) -> None:
    """Open the game in step 1. If it is the student's own, that is where it came from."""
    if _is_my_own(game.rules):
        work.STEP.set(work.MAKE)
    else:
        shelf.start_from(NamedDraft(game.name, Draft.of(game.rules)))
    _leave()


def _leave() -> None:
    st.query_params.clear()
    starting.set_open(False)
