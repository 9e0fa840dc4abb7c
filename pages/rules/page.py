"""How to play, for the rules in force, with sheets to print."""

import streamlit as st

from pages.invent import picture
from pages.rules import paper, stepper, tips
from pages.ui import markup
from pages.ui.components import printer
from pages.ui.shell import layout, table_seat
from pages.ui.shell.rules_control import ShownGame
from pages.ui.state.settings import GAME_ASKED_FOR, RULES
from pig_core import Rules
from pig_core.strategies import MAX_PLAYERS
from pig_core.table import examples
from pig_core.table.house_rules import with_variant
from pig_core.variants import VARIANTS
from pig_core.words import die_name, rules_name

MY_TABLE, MY_OWN = "My table", "My own game"
PARTS = "ui/components/rules_sheet/macros"  # which the page shares with the printed sheet


def show() -> None:
    top = st.container(key="slot-heading")
    rules = _rules_to_explain()
    with top:
        shown = ShownGame("Your table", rules_name(rules), "On your own")
        layout.heading(f"How to play {rules.title}", shown)
    markup.show("ui/components/three_rules/three_rules", rules=rules, basics=examples.basics(rules))
    if not rules.is_numbered:
        st.header(die_name(rules).capitalize(), anchor=False)
        markup.show(f"{PARTS}:equipment", rules=rules, picture=picture.html(rules))

    st.header("Scoring at a glance", anchor=False)
    kinds = examples.kinds_of_throw(rules)
    markup.show(f"{PARTS}:scoring", rules=rules, kinds=kinds)

    one, two = st.columns(2, gap="medium")
    with one:
        st.header("A turn, step by step", anchor=False)
        stepper.show("turn", examples.worked_turn(rules), seats=1)
    with two:
        st.header("Two players take turns", anchor=False)
        stepper.show("game", examples.two_turns(rules), seats=2)

    st.header("Other ways to play", anchor=False)
    family = [rules if one == rules.variant else with_variant(rules, one) for one in VARIANTS]
    others = {one: examples.kinds_of_throw(one) for one in family if one != rules}
    markup.show("rules/macros:variants", family=others)

    st.header("Tips", anchor=False)
    if fold := layout.fold("Show tips and chances. They spoil the lessons!", "lightbulb", "tips"):
        with fold:
            tips.show(rules)
            markup.show("rules/chances", rules=rules, kinds=kinds, family=family)

    st.header("Questions people ask", anchor=False)
    markup.show(f"{PARTS}:questions", rules=rules, most=MAX_PLAYERS)

    st.header("Where Pig comes from", anchor=False)
    st.markdown(
        "Pig is a folk dice game of the 20th century. It belongs to the *jeopardy* family, with "
        "Farkle and Cosmic Wimpout: keep what you have, or stake it for more. In 2004, Todd "
        "Neller and Clifton Presser of Gettysburg College published the perfect way for two "
        "people to play."
    )

    st.header("Print it", anchor=False)
    players = st.selectbox(
        "Players on the scoresheet", range(2, MAX_PLAYERS + 1), index=2, width=200
    )
    printer.show(paper.game_sheets(rules, players))


def _rules_to_explain() -> Rules:
    """The rules of the reader's table, if they have a seat at one and do not want their own."""
    at, own = table_seat.table_view(), RULES.get()
    if at is None or table_seat.rules_in_play(at) == own:
        return own
    first = MY_OWN if GAME_ASKED_FOR.get() else MY_TABLE
    whose = st.segmented_control("Rules for", [MY_TABLE, MY_OWN], default=first, required=True)
    return own if whose == MY_OWN else table_seat.rules_in_play(at)
