"""A strategy's evaluation: its win rate against every level, and the missions that it does."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

import streamlit as st

from pages.lab import missions
from pages.lab.missions import MissionProgress
from pages.ui import charts, markup
from pages.ui.charts import maps
from pages.ui.shell import layout, waiting
from pages.ui.undocumented.containers import Container
from pig_core import Rules, turn_distribution
from pig_core.errors import TooLargeError
from pig_core.rule_words.parser import WrittenRule
from pig_core.studies.missions import Mission, games_in_100, has_usual_missions
from pig_core.studies.tournament import TIE, report, require_win_rates
from pig_core.table.opponents import LADDER, PERFECT
from pig_core.turns import Floats

# In percent. Later missions are won by less, so their tracks show only the last stretch.
TRACK_STARTS = {"chick": 0, "lamb": 0, "goat": 30, "fox": 40, PERFECT: 45}
SHORTEST_TRACK = 4
BOLDNESS = 12  # points either side of perfect play that the map's colours cover


class Evaluation(NamedTuple):
    rules: Rules
    strategy: WrittenRule
    rates: Mapping[str, float]  # by level
    rates_before: Mapping[str, float]  # of the last strategy tried, or else the same
    just_done: list[Mission]

    @property
    def first_turn(self) -> str:
        mean = turn_distribution(self.rules, self.strategy).mean
        return f"Average points in a first turn: {mean:.2f}"


def show(rules: Rules, strategy: WrittenRule, top: Container) -> Mission | None:
    """Show how good a strategy is, with the headline in `top`, and return the next mission."""
    try:
        found = _evaluate(rules, strategy)
        progress = missions.progress(rules)
    except TooLargeError:
        with top:
            _show_refusal(rules, strategy)
        return None
    with top:
        _show_headline(found, progress)
    is_proven = has_usual_missions(rules)  # that a mission which is left out cannot be done
    markup.show("lab/levels", levels=LADDER, found=found, progress=progress, is_proven=is_proven)
    if (boldness := report(rules, strategy).boldness) is not None:
        _show_owl_map(boldness)
    return progress.next


def _show_refusal(rules: Rules, strategy: WrittenRule) -> None:
    """Say why there are no win rates: the game is too large, or else the strategy is too slow."""
    with suppress(TooLargeError):
        st.metric(
            "Average points in a first turn", f"{turn_distribution(rules, strategy).mean:.2f}"
        )
    try:
        require_win_rates(rules)
    except TooLargeError as error:
        st.info(f"{error} So there are no win rates or missions with these rules.")
    else:
        shorter = "fewer rounds" if rules.rounds else "a lower goal"
        st.info(f"This rule is too slow to work out here. Try holding sooner, or {shorter}.")


def _evaluate(rules: Rules, strategy: WrittenRule) -> Evaluation:
    """Evaluate a strategy, and award its missions. They stay `just_done` until another is tried."""
    rates = report(rules, strategy, waiting.with_progress).against
    last: Evaluation | None = st.session_state.get("lab-evaluation")
    just_done = missions.award(rules, strategy.text, rates)
    if last and (last.rules, last.strategy) == (rules, strategy):
        return last
    before = last.rates if last and last.rules == rules else rates
    found = Evaluation(rules, strategy, rates, before, just_done)
    st.session_state["lab-evaluation"] = found
    return found


def _show_headline(found: Evaluation, progress: MissionProgress) -> None:
    rate, before = found.rates[PERFECT], found.rates_before[PERFECT]
    mission, owl = progress.next, progress.by_level[PERFECT]
    markup.show(
        "lab/headline",
        games=games_in_100(rate),
        wins=round(100 * rate),
        exactly=owl.percent(rate),
        change=(rate > before + TIE) - (rate < before - TIE),
        before=owl.percent(before),
        found=found,
        progress=progress,
        nudge=mission and missions.nudge(found.rules, mission),
        start=mission and min(TRACK_STARTS[mission.level], 100 * mission.target - SHORTEST_TRACK),
    )


def _show_owl_map(points: Floats) -> None:
    """Map where it holds sooner or later than Owl. It is folded, as a chart fetches Plotly."""
    if (panel := layout.fold("Where is it different from Owl?", "map", "lab-map")) is None:
        return
    bar = {
        "tickvals": [-BOLDNESS, 0, BOLDNESS],
        "ticktext": [f"{BOLDNESS}+<br>sooner", "same", f"{BOLDNESS}+<br>later"],
    }
    hover = "%{z:+.1f} points, against perfect play"
    figure = maps.by_scores(points, hover, bar, zmin=-BOLDNESS, zmax=BOLDNESS)
    with panel:
        charts.show("When it holds, for each pair of scores", figure)
        st.caption("Blue: it holds sooner than Owl. Pink: it holds later. Owl plays perfectly.")
