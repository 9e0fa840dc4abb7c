"""How good a strategy is: its win rate, the next mission, and how it does against every level."""

from collections.abc import Mapping
from typing import NamedTuple

import streamlit as st

from pages.lab import figures, missions
from pages.lab.missions import Progress
from pages.ui import charts, markup
from pages.ui.shell import layout
from pig_core import Rules, turn_distribution
from pig_core.rule_words.parser import WrittenRule
from pig_core.studies.missions import MISSIONS, Mission, games_in_100
from pig_core.studies.tournament import TIE, report
from pig_core.table.opponents import LADDER, PERFECT

# In percent. Later missions are won by less, so their tracks show only the last stretch.
TRACK_STARTS = {"chick": 0, "lamb": 0, "goat": 30, "fox": 40, PERFECT: 45}


class Verdict(NamedTuple):
    rules: Rules
    strategy: WrittenRule
    rates: Mapping[str, float]  # by level
    rates_before: Mapping[str, float]  # of the last strategy tried, or else the same
    just_done: list[Mission]

    @property
    def first_turn(self) -> str:
        mean = turn_distribution(self.rules, self.strategy).mean
        return f"Average points in a first turn: {mean:.2f}"


def judge(rules: Rules, strategy: WrittenRule) -> Verdict:
    """Judge a strategy, and award its missions. The news stands until another is tried."""
    rates = report(rules, strategy).against
    last: Verdict | None = st.session_state.get("lab-verdict")
    just_done = missions.award(rules, strategy.text, rates)
    if last and (last.rules, last.strategy) == (rules, strategy):
        return last
    before = last.rates if last and last.rules == rules else rates
    verdict = st.session_state["lab-verdict"] = Verdict(rules, strategy, rates, before, just_done)
    return verdict


def headline(verdict: Verdict, progress: Progress) -> None:
    rate, before = verdict.rates[PERFECT], verdict.rates_before[PERFECT]
    mission = progress.next
    markup.show(
        "lab/headline",
        games=games_in_100(rate),
        wins=round(100 * rate),
        exactly=MISSIONS[PERFECT].percent(rate),
        change=(rate > before + TIE) - (rate < before - TIE),
        before=MISSIONS[PERFECT].percent(before),
        verdict=verdict,
        progress=progress,
        nudge=mission and missions.nudge(verdict.rules, mission),
        start=mission and TRACK_STARTS[mission.level],
    )


def no_headline(why: str) -> None:
    markup.show("lab/no_headline", why=why)


def against_every_level(verdict: Verdict, progress: Progress) -> None:
    markup.show("lab/levels", levels=LADDER, missions=MISSIONS, verdict=verdict, progress=progress)


def compare_with_owl(verdict: Verdict) -> None:
    """Folded, since a chart makes the browser fetch Plotly."""
    if panel := layout.fold("Where is it different from Owl?", "map", "lab-map"):
        with panel:
            boldness = report(verdict.rules, verdict.strategy).boldness
            charts.show("When it holds, for each pair of scores", figures.boldness(boldness))
            st.caption("Blue: it holds sooner than Owl. Pink: it holds later. Owl plays perfectly.")
