"""Three tips for the rules in force, each with the lesson that tests it."""

import streamlit as st

from pages.lessons import risk, thresholds, turns
from pages.ui.shell import navigation
from pig_core import HoldAt, Rules
from pig_core.exact.expected_value import balance_point, usual_threshold
from pig_core.solver import can_solve
from pig_core.studies.perfect_play import always_goes_for_goal
from pig_core.table.opponents import strength
from pig_core.words import in_throws, percent


def show(rules: Rules) -> None:
    tips = {
        risk.LESSON: "**A pig out is never due.** Its chance is "
        f"{in_throws(rules, rules.odds.risk)} on every roll. What grows is the amount at stake.",
        turns.LESSON: _threshold_tip(rules),
        thresholds.LESSON: _ending_tip(rules),
    }
    for column, (lesson, tip) in zip(st.columns(len(tips)), tips.items(), strict=True):
        with column.container(border=True, height="stretch", vertical_alignment="distribute"):
            st.markdown(tip)
            st.page_link(navigation.page(lesson.slug), label=f"Lesson: {lesson.title}")


def _threshold_tip(rules: Rules) -> str:
    """The threshold that banks most. Only in a race does the goal cut a turn short."""
    is_race, usual = not rules.ending.can_tie, usual_threshold(rules)
    best = usual if is_race else balance_point(rules)
    tip = f"**Holding at {best:,} is a good start.** From 0, it banks the most points per turn."
    if best != usual or not can_solve(rules):
        return tip
    if rules.is_classic_race and usual < rules.goal and always_goes_for_goal(rules):
        return (
            f"{tip} But with a goal of only {rules.goal}, it is best to go all the way in one turn."
        )
    if not is_race or rules.faces:  # where a match against perfect play can take seconds
        return tip
    wins = percent(strength(rules, HoldAt(usual)))
    return f"{tip} It wins {wins} of games against a perfect player."


def _ending_tip(rules: Rules) -> str:
    if rules.rounds:
        behind = " On your last turn, never hold while behind."  # unless a wipe may yet save you
        return (
            "**Watch the scores.** Take more risk when you are behind and the rounds are running "
            f"out.{behind * (not rules.odds.wipe)}"
        )
    if rules.last_turn:
        return (
            "**The goal is not always enough.** If others still have a turn, they can pass you. "
            "On your own last turn, never hold while behind."
        )
    return (
        "**It is a race.** Take more risk when you are far behind. Near the goal, take only what "
        "you need."
    )
