"""How to play, for the rules in force, with sheets to print."""

from dataclasses import replace

import streamlit as st

from pages.lessons import risk, thresholds, turns
from pages.rules import paper, stepper
from pages.ui import markup
from pages.ui.components import printer
from pages.ui.shell import layout, navigation, table_seat
from pages.ui.shell.rules_control import ShownGame
from pages.ui.state.settings import GAME_ASKED_FOR, RULES
from pig_core import HoldAt, Rules
from pig_core.exact.expected_value import usual_threshold
from pig_core.strategies import MAX_PLAYERS
from pig_core.studies.perfect_play import always_goes_for_goal
from pig_core.table import examples
from pig_core.table.opponents import strength
from pig_core.variants import VARIANTS
from pig_core.words import in_throws, percent, rules_name

MY_TABLE, MY_OWN = "My table", "My own game"


def show() -> None:
    top = st.container(key="slot-heading")
    rules = _rules_to_explain()
    with top:
        shown = ShownGame("Your table", rules_name(rules), "On your own")
        layout.heading(f"How to play {rules.title}", shown)
    markup.show("ui/components/three_rules/three_rules", rules=rules, basics=examples.basics(rules))

    st.header("Scoring at a glance", anchor=False)
    kinds = examples.kinds_of_throw(rules)
    markup.show("rules/macros:scoring", rules=rules, kinds=kinds)

    one, two = st.columns(2, gap="medium")
    with one:
        st.header("A turn, step by step", anchor=False)
        stepper.show("turn", examples.worked_turn(rules), seats=1)
    with two:
        st.header("Two players take turns", anchor=False)
        stepper.show("game", examples.two_turns(rules), seats=2)

    st.header("Other ways to play", anchor=False)
    family = [replace(rules, variant=variant) for variant in VARIANTS]
    others = {one: examples.kinds_of_throw(one) for one in family if one != rules}
    markup.show("rules/macros:variants", family=others)

    st.header("Tips", anchor=False)
    if tips := layout.fold("Show tips and chances. They spoil the lessons!", "lightbulb", "tips"):
        with tips:
            _show_tips(rules)
            markup.show("rules/chances", rules=rules, kinds=kinds, family=family)

    st.header("Questions people ask", anchor=False)
    markup.show("rules/macros:questions", rules=rules, most=MAX_PLAYERS)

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


def _show_tips(rules: Rules) -> None:
    tips = {
        risk.LESSON: "**A pig out is never due.** Its chance is "
        f"{in_throws(rules, rules.odds.risk)} on every roll. What grows is the amount at stake.",
        turns.LESSON: _threshold_tip(rules),
        thresholds.LESSON: "**It is a race.** Take more risk when you are far behind. Near the "
        "goal, take only what you need.",
    }
    for column, (lesson, tip) in zip(st.columns(len(tips)), tips.items(), strict=True):
        with column.container(border=True, height="stretch", vertical_alignment="distribute"):
            st.markdown(tip)
            st.page_link(navigation.page(lesson.slug), label=f"Lesson: {lesson.title}")


def _threshold_tip(rules: Rules) -> str:
    usual = usual_threshold(rules)
    tip = f"**Holding at {usual} is a good start.** From 0, it banks the most points per turn."
    if not rules.solvable:
        return tip
    if usual < rules.goal and always_goes_for_goal(rules):
        return (
            f"{tip} But with a goal of only {rules.goal}, it is best to go all the way in one turn."
        )
    wins = percent(strength(rules, HoldAt(usual)))
    return f"{tip} It wins {wins} of games against a perfect player."
