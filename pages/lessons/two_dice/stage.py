"""The experiment, and the evidence that is shown with the exact answer."""

from dataclasses import replace

import streamlit as st

from pages.lessons.kit import rolling
from pages.lessons.kit.lesson import Results
from pages.lessons.kit.work import Work
from pages.lessons.two_dice import grid
from pages.ui import charts, markup
from pig_core.exact.expected_value import (
    balance_by_score,
    balance_point,
    best_for_points,
    mean_turns,
)
from pig_core.rules import VARIANTS
from pig_core.words import in_throws, percent, span


def results(work: Work) -> Results:
    return rolling.results(work, work.rules)


def experiment(work: Work) -> Results | None:
    rules, found = work.rules, None
    left, right = st.columns([2, 3] if rules.sides <= 8 else 2, gap="medium")
    with left:
        grid.show(work, rules)
    with right:
        if work.trial_buttons("roll").count:
            found = results(work)
            rolling.show(work, rules, found)
    return found


def evidence(work: Work) -> None:
    family = [replace(work.rules, variant=variant) for variant in VARIANTS]
    left, right = st.columns(2, gap="medium")
    with left:
        bad, bonus = work.rules.bust_face, family[-1].effect(*[work.rules.bust_face] * 2).gain
        st.markdown(
            f"**The three games, side by side.** In Two-Dice Pig, double {bad} wipes your whole "
            f"score. In Big Pig it adds {bonus} instead, and other doubles count twice."
        )
        markup.show(
            "lessons/two_dice/family",
            rows=[
                (
                    one.title,
                    f"{in_throws(one, one.odds.risk)} ({percent(one.odds.risk)})",
                    span(best_for_points(one)),
                    f"{mean_turns(one, balance_point(one))[balance_point(one)]:.2f}",
                )
                for one in family
            ],
        )
        st.caption(
            "The best threshold is the one that banks most per turn, from a score of 0 and with "
            "no goal in the way. The "
            "average turn is at that threshold."
        )
    with right:
        looks = zip(
            family, (charts.GAIN, charts.RISK, charts.GUIDE), ("dot", "solid", "dash"), strict=False
        )
        charts.show(
            "A score that can be wiped changes the balance",
            charts.figure(
                [
                    charts.line(balance_by_score(one), one.title, colour, charts.POINTS, dash=dash)
                    for one, colour, dash in looks
                ],
                charts.axis("Your score"),
                charts.axis("Where gain and risk balance", rangemode="tozero"),
            ),
        )
