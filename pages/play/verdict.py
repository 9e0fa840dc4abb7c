"""The verdict on a game: luck and choices in a line, a choice to try again, and folded figures."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from pages.play import coaching, practice
from pages.ui import markup
from pages.ui.components.buttons import button
from pages.ui.shell import navigation
from pages.ui.state.attempts import attempts
from pig_core import HoldAt, Rules, coach
from pig_core.exact.expected_value import usual_threshold
from pig_core.solver import can_solve
from pig_core.strategies import computer_holds
from pig_core.table.match import Match
from pig_core.table.progress import review_if_solved

LUCKY = 100  # tenths of a percent, as in a `Breakdown`
CHOICES = {  # by the cost that the student's mistakes stay under
    10: "You played really well!",
    50: "You played well.",
    150: "You could have played a little better.",
}
FIRST_LESSONS = ("risk", "turns", "thresholds")  # the later ones build on these


def _dice_in_words(parts: coach.Breakdown) -> str:
    if abs(parts.luck) < LUCKY:
        return "The luck was about even."
    return "You were lucky." if parts.luck > 0 else "You were unlucky."


def _choices_in_words(parts: coach.Breakdown) -> str:
    fitting = (words for most, words in CHOICES.items() if -parts.own_mistakes < most)
    return next(fitting, "Some of your choices could be better.")


def lesson_for(rules: Rules, mistake: coach.Mistake | None) -> str:
    """The slug of the lesson that explains a mistake."""
    if mistake is None:
        return "samples"  # only luck is left to explain
    at = mistake.move.before.situation(rules)
    if at.holding_wins:
        return "risk"
    for_points = computer_holds(HoldAt(usual_threshold(rules)), at)
    return "turns" if for_points == mistake.advice.holds else "winning"


def within_reach(slug: str) -> str:
    """That lesson, or for a beginner the next of the first lessons, which lead up to it."""
    if slug in FIRST_LESSONS:
        return slug
    seen = {key.lesson for keys in attempts().values() for key in keys if key.part == "revealed"}
    return next((first for first in FIRST_LESSONS if first not in seen), slug)


def show(match: Match, seats: Sequence[int], can_retry: bool = True) -> None:
    """Show a verdict to the person in each seat, if the game is over and the coach can judge it."""
    if not seats or not match.game.is_over or len(match.table.seats) > 2:
        return
    if can_solve(match.rules) and not coaching.is_ready(match, "verdict"):
        return
    if (report := review_if_solved(match.game)) is None:
        st.caption(coaching.why_no_review(match))
        return
    for seat in seats:
        with st.container(key=f"strip-verdict-{seat}", gap="xsmall"):
            parts = report.breakdown(seat)
            markup.show(
                "play/macros:verdict",
                name=match.game.players[seat] if len(seats) > 1 else "",
                dice=_dice_in_words(parts),
                choices=_choices_in_words(parts),
            )
            worst = next(iter(coaching.mistakes(report, [seat])), None)
            _show_costliest(match, worst, can_retry, seat)
            markup.show("play/verdict_figures", parts=parts, rival=match.game.players[1 - seat])


def _show_costliest(match: Match, worst: coach.Mistake | None, can_retry: bool, seat: int) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        costliest = markup.render("play/macros:costliest", mistake=worst, rules=match.rules)
        st.html(costliest, width="content")
        if worst and can_retry:
            retry = partial(practice.begin, match, worst.number - 1)
            button("Try it again", retry, key=f"try-again-{seat}", icon="replay")
        lesson = navigation.page(within_reach(lesson_for(match.rules, worst)))
        name = lesson.title.lstrip("0123456789. ")  # the menu numbers it
        with st.container(key=f"lesson-why-{seat}", width="content"):
            st.page_link(lesson, label=f"Learn more: {name}")
