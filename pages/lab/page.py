"""Build or write a strategy, see exactly how good it is, and keep it."""

import streamlit as st

from pages.lab import figures, shelf, workbench
from pages.ui import characters, charts, markup
from pages.ui.shell import layout, room, waiting
from pages.ui.state.settings import RULES
from pig_core import Rules, rounding, turn_distribution
from pig_core.errors import TooLargeError
from pig_core.strategies import Strategy
from pig_core.studies.tournament import report
from pig_core.table.opponents import PERFECT
from pig_core.words import percent


def show() -> None:
    layout.heading("🧪 Strategy lab")
    rules = RULES.get()
    with st.container(key="notices-placing" if room.leading(shelf.ADDRESS) else "slot-placing"):
        shelf.my_placing()
    bench, verdict = st.columns(2, gap="large")
    with bench:
        strategy = workbench.show(rules)
        if strategy:
            headline = st.empty()  # on a phone, the full verdict is out of sight below
            with st.container(key="slot-entry"):
                shelf.class_entry(strategy.text)
            shelf.save_form()
            with verdict:
                headline.markdown(judge(rules, strategy))

    shelf.show()
    shelf.tournament(rules)


def judge(rules: Rules, strategy: Strategy) -> str:
    """Show how good a strategy is, and sum that up."""
    metrics = st.container(horizontal=True)
    metrics.metric(
        "Average points in a first turn", f"{turn_distribution(rules, strategy).mean:.2f}"
    )
    try:
        with waiting.spinner("Working out its exact chances…"):
            found = report(rules, strategy)
    except TooLargeError as error:
        st.info(str(error))
        return ""
    gap = max(rounding.change(found.against[PERFECT], 1 - found.against[PERFECT]), 0) / 10
    metrics.metric("Gap to perfect play", f"{gap:.1f} in 100")
    markup.show(
        "lab/against", rates={characters.title(key): rate for key, rate in found.against.items()}
    )
    st.caption(
        "Exact, taking turns to start. The gap is its losses minus its wins, in 100 games against "
        "Owl."
    )
    charts.show("Where it differs from perfect play", figures.boldness(found.boldness))
    st.caption("Blue: it holds sooner than perfect play would. Pink: it holds later.")
    return f"It wins **{percent(found.against[PERFECT])}** of its games against perfect play."
