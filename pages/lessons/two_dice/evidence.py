"""The part of Go deeper that compares the two-dice games."""

from dataclasses import replace
from itertools import cycle

import streamlit as st

from pages.lessons.kit import chart
from pages.lessons.kit.work import Work
from pages.ui import charts, markup
from pig_core import Rules
from pig_core.exact.expected_value import (
    balance_by_score,
    balance_point,
    best_for_points,
    threshold_turn,
)
from pig_core.variants import VARIANTS
from pig_core.words import filled, in_throws, percent, span

BROKEN_PENS = [
    (charts.GAIN, "dot"),
    (charts.GUIDE, "dash"),
    (charts.SEATS[1], "dashdot"),
    (charts.EXACT, "longdash"),
]


def deeper(work: Work) -> None:
    family = [replace(work.rules, variant=variant) for variant in VARIANTS]
    left, right = st.columns(2, gap="medium")
    with left:
        _side_by_side(family)
    with right:
        title = "A score that can be wiped changes the balance"
        chart.show("deeper", charts.Chart(title, _balances(family)))


def _side_by_side(family: list[Rules]) -> None:
    twists = [
        f"- In {one.title}, {filled(one, twist)}."
        for one in family
        if (twist := one.definition.twist)
    ]
    st.markdown("\n".join(["**The games, side by side**", *twists]))
    rows = [
        (
            one.title,
            f"{in_throws(one, one.odds.risk)} ({percent(one.odds.risk)})",
            span(best_for_points(one)),
            f"{threshold_turn(one, balance_point(one)).mean:.2f}",
        )
        for one in family
    ]
    markup.show("lessons/two_dice/family", rows=rows)
    st.caption(
        "The best threshold is the one that banks most per turn, from a score of 0 and with no "
        "goal in the way. The average turn is at that threshold."
    )


def _balances(family: list[Rules]) -> charts.Figure:
    """A figure of each game's balance point by score: solid red if it can wipe, and else broken."""
    pens = cycle(BROKEN_PENS)

    def line(rules: Rules) -> charts.Trace:
        colour, dash = (charts.RISK, "solid") if rules.odds.wipe else next(pens)
        return charts.line(balance_by_score(rules), rules.title, colour, charts.POINTS, dash=dash)

    return charts.figure(
        [line(one) for one in family],
        charts.axis("Your score"),
        charts.axis("Where gain and risk balance", rangemode="tozero"),
        height=400,
    )
