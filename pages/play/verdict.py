"""The verdict on a game: luck and choices in one line, and the costliest choice, to try again."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from pages.play import coaching, practice
from pages.ui import markup
from pages.ui.components.buttons import button
from pages.ui.shell import navigation
from pig_core import HoldAt, Rules, coach
from pig_core.exact.expected_value import usual_threshold
from pig_core.strategies import computer_holds
from pig_core.table.match import Match

LUCKY = 100  # tenths of a percent, as in a `Breakdown`
CHOICES = {10: "were perfect, or nearly", 50: "were good", 150: "cost you a little"}


def _show_summary(match: Match, seat: int, parts: coach.Breakdown, named: bool) -> None:
    dice = "were about even"
    if abs(parts.luck) >= LUCKY:
        dice = "were kind to you" if parts.luck > 0 else "were against you"
    choices = next(
        (w for most, w in CHOICES.items() if -parts.own_mistakes < most), "cost you a lot"
    )
    name, rival = match.game.players[seat] if named else "", match.game.players[1 - seat]
    markup.show("play/verdict", name=name, dice=dice, choices=choices, parts=parts, rival=rival)


def lesson_for(rules: Rules, mistake: coach.Mistake | None) -> str:
    """The slug of the lesson that explains a mistake."""
    if mistake is None:
        return "samples"  # only luck is left to explain
    at = mistake.move.before.situation(rules)
    if at.score + at.turn_total >= rules.goal:
        return "risk"
    for_points = computer_holds(HoldAt(usual_threshold(rules)), at)
    return "turns" if for_points == mistake.advice.holds else "winning"


def show(match: Match, seats: Sequence[int], can_retry: bool = True) -> None:
    """Show a verdict to the person in each seat, if the game is over and the coach can judge it."""
    if not seats or match.game.winner is None or not coaching.is_ready(match, "verdict"):
        return
    report = coach.review(match.game)
    for seat in seats:
        with st.container(key=f"strip-verdict-{seat}", gap="xsmall"):
            _show_summary(match, seat, report.breakdown(seat), named=len(seats) > 1)
            worst = next(iter(coaching.mistakes(report, [seat])), None)
            _show_costliest(match, worst, can_retry, seat)


def _show_costliest(match: Match, worst: coach.Mistake | None, can_retry: bool, seat: int) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        costliest = markup.render("play/macros:costliest", mistake=worst, rules=match.rules)
        st.html(costliest, width="content")
        if worst and can_retry:
            retry = partial(practice.begin, match, worst.number - 1)
            button("Try it again", retry, key=f"try-again-{seat}", icon="replay")
        lesson = navigation.page(lesson_for(match.rules, worst))
        with st.container(key=f"lesson-why-{seat}", width="content"):
            st.page_link(lesson, label=f"Lesson {lesson.title}")  # which has its number
