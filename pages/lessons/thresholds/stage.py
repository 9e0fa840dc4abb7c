"""The experiment, and the evidence that is shown with the exact answer."""

import streamlit as st

from pages.lessons.kit.lesson import Results
from pages.lessons.kit.work import Work
from pages.lessons.thresholds import figures, slider
from pages.lessons.thresholds.match_up import WHEN, MatchUp
from pages.ui import charts
from pig_core import HoldAt
from pig_core.chances import win_curve, win_rate
from pig_core.exact.expected_value import best_of, usual_threshold
from pig_core.exact.thresholds import match_ups
from pig_core.words import percent

CLOSE_UP = 10  # thresholds either side of the best


def results(work: Work) -> Results:
    return MatchUp(work).results()


def experiment(work: Work) -> Results | None:
    main, side = st.columns([5, 2], gap="medium")
    match_up = MatchUp(work)
    with side:
        trials = work.trial_buttons("game")
        about_dots = st.empty()
        match_up.controls()
        with st.container():  # for progress bars, which must not shift the slider
            stops, found = match_up.stops(), match_up.results()
    with main:
        slider.show("Hold at", match_up.mine, match_up.slide_to, stops, "curve")
        charts.show(*found.charts[0], key="curve")
    if not trials.count:
        return None
    about_dots.caption(f"{found.finding} Whiskers show how unsure each dot is.")
    return found


def evidence(work: Work) -> None:
    rules, usual = work.rules, usual_threshold(work.rules)
    rates, table = win_curve(rules, HoldAt(usual)), match_ups(rules)
    best, start = best_of(rates)[0], MatchUp(work).start.get()
    near = {one: chance for one, chance in rates.items() if abs(one - best) <= CLOSE_UP}
    charts.show(
        f"A close look at the top of the curve, against holding at {usual}",
        charts.figure(
            [charts.exact(near, mode="lines+markers")],
            charts.axis("You hold at", tickformat="d"),
            charts.percent_axis("Games you win", rangemode="normal"),
            shapes=[charts.even_chance()],
            annotations=[charts.note(best, rates[best], f"{best}: {percent(rates[best])}")],
        ),
    )

    left, right = st.columns(2, gap="medium")
    with left:
        charts.show("Every match-up at once", figures.match_ups(table.chances(start)))
        st.caption(
            f"Pink squares favour you, and blue ones your opponent ({WHEN[start]})."
            + (" Blank squares are games too long to follow." if table.has_gaps else "")
        )
    with right:
        first = win_rate(rules, HoldAt(usual), HoldAt(usual), "me")
        charts.show(
            "Going first is an advantage",
            charts.figure(
                [charts.exact(table.first_player())],
                charts.axis("Both players hold at"),
                charts.percent_axis("Games the starter wins", rangemode="normal"),
                shapes=[charts.even_chance()],
                annotations=[charts.note(usual, first, percent(first))],
                height=400,
            ),
        )
        st.caption(f"When both players hold at {usual}, the one who starts wins {percent(first)}.")
