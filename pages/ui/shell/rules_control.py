"""The one control for the rules, which also makes links for a class."""

from typing import NamedTuple

import streamlit as st

from pages.ui import markup
from pages.ui.components import invitation, text_box
from pages.ui.shell import rules_form
from pages.ui.shell.rules_form import RulesSetting
from pages.ui.state.links import Link
from pages.ui.state.settings import CLASS_SEED, MAX_SEED, RULES, new_seed
from pages.ui.state.widgets import control
from pages.ui.undocumented.containers import Container
from pig_core import Rules
from pig_core.words import rules_name


class ShownGame(NamedTuple):
    """The game that a page shows, which may not be the chosen one. If it is not, both are named."""

    label: str
    name: str
    chosen_label: str = "Your game"


def being_played(rules: Rules) -> ShownGame:
    """The heading for a game that has begun, and so keeps its rules."""
    return ShownGame("This game", rules_name(rules), "Next")


def show(shown: ShownGame | None) -> None:
    """Draw the control for this browser's rules."""
    seed = CLASS_SEED.get()
    if panel := _button(RULES.get(), seed, shown):
        with panel:
            rules_form.show(RULES)
            _link(seed)


def show_for_class(setting: RulesSetting, shown: ShownGame | None = None) -> None:
    """Draw the control for a class's rules, which reach its students without a link."""
    if panel := _button(setting.get(), None, shown):
        with panel:
            rules_form.show(setting)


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
