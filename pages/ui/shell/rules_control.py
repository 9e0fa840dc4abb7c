"""The one control for the rules, which also makes links for a class."""

from dataclasses import replace
from typing import NamedTuple

import streamlit as st

from pages.ui import markup
from pages.ui.components import invitation, text_box
from pages.ui.state.links import Link
from pages.ui.state.settings import CLASS_SEED, MAX_SEED, RULES, new_seed
from pages.ui.state.widgets import control
from pig_core import Rules
from pig_core.rules import MAX_EXACT_GOAL, MAX_GOAL, MAX_SIDES
from pig_core.variants import VARIANTS
from pig_core.words import rules_name


class ShownGame(NamedTuple):
    """The game that a page shows, which may not be the chosen one. If it is not, both are named."""

    label: str
    name: str
    chosen_label: str = "Your game"


def being_played(rules: Rules) -> ShownGame:
    """A game that has begun, and so keeps its rules."""
    return ShownGame("This game", rules_name(rules), "Next")


def show(shown: ShownGame | None) -> None:
    rules = RULES.get()
    seed = CLASS_SEED.get()
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", width="content"):
        # Not in the button's label, since a popover closes when that changes.
        in_force = markup.render("ui/shell/in_force", rules=rules, seed=seed, shown=shown)
        st.html(in_force, width="content")
        panel = st.popover(
            "Change game", icon=":material/tune:", key="rules-control", on_change="rerun"
        )
    if panel.open:
        with panel:
            _rules(rules)
            _link(seed)


def _rules(rules: Rules) -> None:
    RULES.control(
        st.pills,
        "Game",
        VARIANTS,
        format_func=lambda name: VARIANTS[name].title,
        required=True,
        part="variant",
    )
    with st.container(horizontal=True):
        text_box.setting(
            "goal", "Goal", lambda: RULES.get().goal, _set_goal, numeric=True, width=95
        )
        control(
            st.selectbox,
            "Sides",
            range(2, MAX_SIDES + 1),
            width=90,
            key="sides",
            value=rules.sides,
            save=_set_sides,
        )
        if rules.definition.has_bad_face:
            faces = range(1, rules.sides + 1)
            RULES.control(st.selectbox, "Pig out on", faces, width=90, part="bust_face")
    if not rules.solvable:
        st.caption(
            f"Above a goal of {MAX_EXACT_GOAL} there are too many positions to solve. You can "
            "still play, but without the coach, the perfect player or exact win rates."
        )
    st.caption("Nothing is lost: a game carries on, and each set of rules keeps its own answers.")
    if rules != Rules():
        st.button("Back to classic Pig", on_click=RULES.set, args=[Rules()])


def _set_goal(text: str) -> None:
    goal = text_box.read_number(text, "The goal", range(2, MAX_GOAL + 1))
    RULES.set(replace(RULES.get(), goal=goal))


def _set_seed(text: str) -> None:
    CLASS_SEED.set(text_box.read_number(text, "The seed", range(MAX_SEED + 1)))


def _set_sides(sides: int) -> None:
    rules = RULES.get()
    RULES.set(replace(rules, sides=sides, bust_face=min(rules.bust_face, sides)))


def _link(seed: int | None) -> None:
    control(
        st.toggle,
        "Same dice for the whole class",
        key="share-dice",
        value=seed is not None,
        save=lambda on: CLASS_SEED.set(new_seed() if on else None),
    )
    if seed is not None:
        text_box.setting("seed", "Seed", CLASS_SEED.get, _set_seed, numeric=True, width=250)
    invitation.copier("link", Link.of_settings().query())
