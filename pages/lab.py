"""Build or write a strategy, see exactly how good it is, and keep it."""

import streamlit as st

from pages.ui import charts, frame, maps, markup, shelf, workbench
from pages.ui.settings import RULES
from pig_core import PigError, Rules, turn_distribution
from pig_core.comparison import report
from pig_core.opponents import LADDER
from pig_core.strategies import Strategy
from pig_core.words import percent


def judge(rules: Rules, strategy: Strategy) -> None:
    figures = st.container(horizontal=True)
    figures.metric(
        "Average points in a first turn", f"{turn_distribution(rules, strategy).mean:.2f}"
    )
    try:
        with st.container(), st.spinner("Working out its exact chances…"):
            found = report(rules, strategy)
    except PigError as error:
        st.info(str(error))
        return
    figures.metric("Gap to perfect, in wins per 100 games", f"{100 * found.gap:.1f}")
    markup.show("against", rates={LADDER[key]: rate for key, rate in found.against.items()})
    st.caption(
        "Exact, taking turns to start. Perfect play wins half its games against Owl, and yours "
        f"wins {percent(found.against['owl'])}. Owl plays as if you were perfect too, so Fox can "
        "do better against some strategies."
    )
    charts.show("Where it differs from perfect play", maps.boldness(found.boldness))
    st.caption("Blue: it holds sooner than perfect play would. Pink: it holds later.")


frame.heading("🧪 Strategy lab")
rules = RULES.get()
bench, verdict = st.columns(2, gap="large")
with bench:
    strategy = workbench.show(rules)
    if strategy:
        shelf.save_form(strategy.text)
with verdict:
    if strategy:
        judge(rules, strategy)

shelf.show()
shelf.tournament(rules)
