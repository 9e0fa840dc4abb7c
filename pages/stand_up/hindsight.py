"""A chart of what each threshold would have scored, on a game's rolls and on average."""

import streamlit as st

from pages.ui import charts
from pig_core.exact.expected_value import balance_point, best_of
from pig_core.table.stand_up import StandUp, on_average
from pig_core.words import span


def show(game: StandUp) -> None:
    usual, highest = balance_point(game.rules), max(one.total for one in game.rounds)
    top = min(max(2 * usual, highest + 1, 10), 500)
    thresholds = range(1, top + 1, 1 + top // 80)
    today = {one: game.hindsight(one) for one in thresholds}
    average = {one: on_average(game.rules, game.length, one) for one in thresholds}
    best = best_of(today)
    best_on_average = span(best_of(average)) if usual <= top else f"more than {top}"
    charts.show(
        f"On these rolls, sitting at {best[0]} would have scored {today[best[0]]}. On average, "
        f"{best_on_average} does best.",
        charts.figure(
            [
                charts.line(today, "On these very rolls", charts.GAIN, ".0f", shape="hvh"),
                charts.exact(average, charts.POINTS) | {"name": "Exact average"},
            ],
            charts.axis("Sit as soon as the total reaches"),
            charts.axis("Score for the whole game", rangemode="tozero"),
        ),
    )
    if any(one.ending == "all sat" for one in game.rounds):
        st.caption(
            "In a round that ended with everyone sitting, higher thresholds sit with the last "
            "person."
        )
