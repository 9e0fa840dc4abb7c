"""The one control for the rules, which also makes links for a class."""

from dataclasses import replace
from typing import Any, NamedTuple, Protocol

import streamlit as st

from pages.ui import markup
from pages.ui.components import invitation, text_box
from pages.ui.components.buttons import button
from pages.ui.state.links import Link
from pages.ui.state.settings import CLASS_SEED, MAX_SEED, RULES, new_seed
from pages.ui.state.widgets import control
from pages.ui.undocumented.containers import Container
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
    """The heading for a game that has begun, and so keeps its rules."""
    return ShownGame("This game", rules_name(rules), "Next")


class RulesSetting(Protocol):
    """Where chosen rules are kept: in this browser, or with a class."""

    def get(self) -> Rules: ...
    def set(self, value: Rules, /) -> None: ...


def show(shown: ShownGame | None) -> None:
    """Draw the control for this browser's rules."""
    seed = CLASS_SEED.get()
    if panel := _button(RULES.get(), seed, shown):
        with panel:
            _rules(RULES)
            _link(seed)


def show_for_class(setting: RulesSetting, shown: ShownGame | None = None) -> None:
    """Draw the control for a class's rules, which reach its students without a link."""
    if panel := _button(setting.get(), None, shown):
        with panel:
            _rules(setting)


def _button(rules: Rules, seed: int | None, shown: ShownGame | None) -> Container | None:
    """Draw the name of the rules and Change game, and give its panel if that is open."""
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", width="content"):
        # Not in the button's label, since a popover closes when that changes.
        in_force = markup.render(
            "ui/shell/macros:rules_in_force", rules=rules, seed=seed, shown=shown
        )
        st.html(in_force, width="content")
        panel = st.popover(
            "Change game", icon=":material/tune:", key="rules-control", on_change="rerun"
        )
    return panel if panel.open else None


def _rules(setting: RulesSetting) -> None:
    rules = setting.get()

    def change(**parts: Any) -> None:
        setting.set(replace(setting.get(), **parts))

    def set_goal(text: str) -> None:
        change(goal=text_box.read_number(text, "The goal", range(2, MAX_GOAL + 1)))

    control(
        st.pills,
        "Game",
        VARIANTS,
        format_func=lambda name: VARIANTS[name].title,
        required=True,
        key="rules-variant",
        value=rules.variant,
        save=lambda name: change(variant=name),
    )
    with st.container(horizontal=True):
        text_box.setting(
            "goal", "Goal", lambda: setting.get().goal, set_goal, numeric=True, width=95
        )
        control(
            st.selectbox,
            "Sides",
            range(2, MAX_SIDES + 1),
            width=90,
            key="sides",
            value=rules.sides,
            save=lambda sides: change(sides=sides, bust_face=min(setting.get().bust_face, sides)),
        )
        if rules.definition.has_bad_face:
            control(
                st.selectbox,
                "Pig out on",
                range(1, rules.sides + 1),
                width=90,
                key="rules-bust_face",
                value=rules.bust_face,
                save=lambda face: change(bust_face=face),
            )
    if not rules.solvable:
        st.caption(
            f"Above a goal of {MAX_EXACT_GOAL} there are too many positions to solve. You can "
            "still play, but without the coach, the perfect player or exact win rates."
        )
    st.caption("Nothing is lost: a game carries on, and each set of rules keeps its own answers.")
    if rules != Rules():
        button("Back to classic Pig", lambda: setting.set(Rules()))


def _set_seed(text: str) -> None:
    CLASS_SEED.set(text_box.read_number(text, "The seed", range(MAX_SEED + 1)))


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
