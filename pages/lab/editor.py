"""The strategy editor, which has sliders or a written rule."""

from typing import Literal

import streamlit as st

from pages.ui import markup
from pages.ui.components import notice, text_box
from pages.ui.components.buttons import button
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import RULES
from pig_core import Rules, parse_rule
from pig_core.exact.expected_value import winning_score
from pig_core.rule_words.parser import WrittenRule
from pig_core.rule_words.recipes import MAX_LEAD, Recipe
from pig_core.rule_words.tokens import RuleError
from pig_core.rule_words.warnings import warning

MODES = {"build": "Build it", "write": "Write the rule"}
MOST_ROLLS = 20
TOP = "lab-top"  # the container to scroll to, to see the editor with its result

MODE = StoredItem("lab-mode", Literal["build", "write"], "build")
# Both start out timid, so that the first mission is still to do.
RECIPE = StoredItem("lab-recipe", Recipe, Recipe(points=5))
WRITTEN = StoredItem("lab-rule", str, "turn_total >= 5 or rolls >= 3")


def rule() -> str:
    """The text of the strategy being made."""
    return RECIPE.get().rule(RULES.get()) if MODE.get() == "build" else WRITTEN.get()


def strategy() -> WrittenRule | None:
    """The strategy being made, unless its rule has a mistake."""
    try:
        return parse_rule(rule())
    except RuleError:
        return None


def choose_mode() -> None:
    MODE.control(
        st.segmented_control,
        "How to make it",
        MODES,
        format_func=MODES.__getitem__,
        required=True,
        label_visibility="collapsed",
    )


def show(rules: Rules) -> None:
    draw = _show_sliders if MODE.get() == "build" else _show_text_box
    draw(rules)


def _show_sliders(rules: Rules) -> None:
    recipe = RECIPE.get()
    most = max(winning_score(rules), recipe.points, recipe.race)  # it may be for a longer game
    with st.container(gap="xsmall"):
        RECIPE.control(st.slider, "Hold at this many points (0 is off)", 0, most, part="points")
        RECIPE.control(
            st.slider,
            "Or after this many rolls (0 is off)",
            0,
            max(MOST_ROLLS, recipe.rolls),
            part="rolls",
        )
        RECIPE.control(
            st.slider,
            "Extra points to aim for, for every 10 you are behind",
            -MAX_LEAD,
            MAX_LEAD,
            part="lead",
            disabled=not recipe.points,
        )
        if not rules.rounds:
            label = "Go for the goal when anyone is this close (0 is off)"
            RECIPE.control(st.slider, label, 0, most, part="race")
    if text := recipe.rule(rules):
        markup.show("lab/macros:reading", english=recipe.english(rules), rule=text, rules=rules)
    else:
        notice.show("With both off, it would roll until it pigs out. Choose points or rolls.")


def _show_text_box(rules: Rules) -> None:
    with st.container(key="lab-editor"):
        text = text_box.stored(WRITTEN, "Hold when…", lines=3)
    button("Test it", kind="primary")  # any button sends what has been typed
    try:
        written = parse_rule(text)
        markup.show("lab/macros:reading", english=written.english, rule=None, rules=rules)
        if doubt := warning(rules, written):
            notice.show(doubt)
    except RuleError as error:
        markup.show("lab/macros:mistake", text=text, error=error)
    markup.show("lab/rule_help", rules=rules)
