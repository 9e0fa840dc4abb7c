"""The threshold slider's experiment: my threshold against one opponent, simulated and exact."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np
import streamlit as st
from cachetools import cachedmethod
from numpy.typing import NDArray

from pages.lessons.kit import snippets
from pages.lessons.kit.lesson import Results
from pages.lessons.kit.work import Work
from pages.lessons.thresholds import figures, slider
from pages.ui import characters, charts
from pages.ui.charts import Chart
from pages.ui.server.queues import USUAL_GOAL
from pages.ui.shell import waiting
from pages.ui.state.items import StoredItem
from pig_core import HoldAt
from pig_core.chances import win_curve, win_rate
from pig_core.distribution import Estimate, Sample, read_between
from pig_core.exact.expected_value import best_of, usual_threshold
from pig_core.exact.thresholds import Start
from pig_core.strategies import Strategy, depends_on
from pig_core.studies.experiments import games_in_budget, games_won, set_up
from pig_core.table.opponents import LADDER
from pig_core.table.seating import Seat
from pig_core.words import percent, plural

A_THRESHOLD = "threshold"
STARTS = {"turns": "Take turns", "me": "You", "them": "Opponent"}
WHEN = {"turns": "taking turns to start", "me": "when you start", "them": "when they start"}
GAMES_FOR_A_SPREAD = 100  # with fewer, only the slider's own threshold is played
SPREAD = (0.5, 0.75, 1, 1.25, 1.5, 2, 3)  # simulated thresholds, as multiples of the usual


@dataclass(frozen=True)
class MatchUp:
    work: Work
    # For methods that can wait in a queue. On Python 3.11, `cached_property` would wait holding a
    # lock that every visitor shares.
    _known: dict[str, Any] = field(default_factory=dict, compare=False)

    @property
    def mine(self) -> StoredItem[int]:
        return self.work.threshold(self.work.rules.goal, usual_threshold(self.work.rules))

    def slide_to(self, threshold: int) -> None:
        if not self.work.revealed:
            self.work.tried(self.work.rules.goal, add=self.mine.get())
        self.mine.set(threshold)

    @property
    def against(self) -> StoredItem[str]:
        return self.work.item("opponent", Literal[(A_THRESHOLD, *LADDER)], A_THRESHOLD)

    @property
    def theirs(self) -> StoredItem[int]:
        return self.work.number("theirs", self.work.rules.goal, usual_threshold(self.work.rules))

    @property
    def start(self) -> StoredItem[Start]:
        return self.work.item("start", Start, "turns")

    @cached_property
    def opponent(self) -> Strategy:
        level = LADDER.get(self.against.get())
        return level.strategy_for(self.work.rules) if level else HoldAt(self.theirs.get())

    @property
    def opponent_name(self) -> str:
        level = LADDER.get(self.against.get())
        return level.name if level else str(self.theirs.get())

    @property
    def spread(self) -> list[int]:
        rules = self.work.rules
        some = {min(max(round(usual_threshold(rules) * n), 1), rules.goal) for n in SPREAD}
        return sorted({1, rules.goal, self.mine.get(), *some, *self.work.tried(rules.goal)})

    @cachedmethod(lambda self: self._known, key=lambda _: "exact")
    def exact(self) -> dict[int, float]:
        """Every threshold, or just the spread where the whole curve would take too long."""
        rules = self.work.rules
        slow = rules.goal > USUAL_GOAL and depends_on(rules, self.opponent).opponent
        if not self.work.revealed:
            return {}
        mine = waiting.each(self.spread if slow else range(1, rules.goal + 1), "Working it out…")
        return win_curve(rules, self.opponent, self.start.get(), mine)

    def games(self, threshold: int) -> int:
        return min(
            self.work.trials.count, games_in_budget(self.work.rules, threshold, self.opponent)
        )

    def won(self, threshold: int) -> NDArray[np.bool_]:
        if not (games := self.games(threshold)):
            return np.zeros(0, bool)
        rules, seed = self.work.rules, self.work.trials.seed
        return games_won(rules, threshold, self.opponent, self.start.get(), games, seed)

    @cachedmethod(lambda self: self._known, key=lambda _: "simulated")
    def simulated(self) -> dict[int, Estimate]:
        many = self.work.trials.count >= GAMES_FOR_A_SPREAD
        thresholds = waiting.each(self.spread if many else [self.mine.get()], "Playing the games…")
        return {one: Estimate.of_hits(self.won(one)) for one in thresholds if self.games(one)}

    def controls(self) -> None:
        rules = self.work.rules
        names = {A_THRESHOLD: "A threshold"} | {key: characters.title(key) for key in LADDER}
        key = self.against.control(
            st.selectbox, "Play against", names, format_func=names.__getitem__
        )
        if key in LADDER:
            st.caption(characters.habit(rules, Seat(key)))
        else:
            self.theirs.control(st.slider, "Opponent holds at", 1, rules.goal)
        self.start.control(
            st.radio, "Who starts", STARTS, format_func=STARTS.__getitem__, horizontal=True
        )

    def stops(self) -> list[slider.Stop]:
        when = WHEN[self.start.get()]
        return [self._stop(one, when) for one in range(1, self.work.rules.goal + 1)]

    def _stop(self, threshold: int, when: str) -> slider.Stop:
        if exact := self.exact():
            if threshold not in exact:
                return slider.Stop("…", "Let go, and this one will be worked out", None)
            return slider.Stop(
                percent(exact[threshold]), f"is your exact win rate, {when}", exact[threshold]
            )
        if rate := self.simulated().get(threshold):
            games = plural(self.games(threshold), "simulated game")
            likely = f"The true rate is probably {percent(rate.low)} to {percent(rate.high)}."
            return slider.Stop(percent(rate.value), f"won in {games}. {likely}", rate.value)
        if (between := read_between(self.simulated(), threshold)) is not None:
            caption = "going by the simulated dots on either side. Let go to play its own games."
            return slider.Stop(f"≈{percent(between, 0)}", caption, between)
        if self.work.trials.count:
            return slider.Stop("…", "Let go, and this threshold will play its games", None)
        return slider.Stop("?", "Play some games to find your win rate", None)

    def chart(self) -> Chart:
        mine, exact, rates = self.mine.get(), self.exact(), self.simulated()
        top = min(1, max(0.55, 0, *exact.values(), *(rate.high for rate in rates.values())) + 0.05)
        return Chart(
            f"Against this opponent, holding at {best_of(exact)[0]} wins most"
            if len(exact) == self.work.rules.goal
            else "Which threshold wins most?",
            charts.figure(
                [
                    charts.simulated_dots(rates),
                    charts.exact(exact),
                    figures.pointer(mine, exact.get(mine, read_between(rates, mine)), top),
                ],
                charts.axis("You hold at", range=[0, self.work.rules.goal + 1]),
                charts.percent_axis("Games you win", range=[0, top]),
                shapes=[charts.even_chance()],
                height=290,
            ),
        )

    def results(self) -> Results:
        mine, start, won = self.mine.get(), self.start.get(), self.won(self.mine.get())
        seats, me, seed = set_up(mine, self.opponent, start, self.work.trials.seed)
        setting = f"Wins at {mine} against {self.opponent_name}"
        setting += "" if start == "turns" else f", {WHEN[start]}"
        wins = f"{won.sum():,}"
        body = f"""
            games = pig.simulate_games(
                rules, seats, {len(won):_}, seed={seed}, take_turns={start == "turns"}
            )
            print(f"{{games.wins[{me}]:,}}")
            """
        return Results(
            finding=f"Holding at {mine} won {wins} of {plural(len(won), 'simulated game')}."
            + (
                " These games run very long, so fewer were played."
                if len(won) < self.work.trials.count
                else ""
            ),
            charts=[self.chart()],
            columns=["game", "hold_at", "won"],
            rows=lambda: ([game, mine, int(one)] for game, one in enumerate(won, 1)),
            python=snippets.program(self.work.rules, body, seats)
            if len(won)
            else snippets.program(self.work.rules, "print(0)  # too long to simulate"),
            prints=wins,
            sample=Sample(
                setting,
                int(won.sum()),
                len(won),
                win_rate(self.work.rules, HoldAt(mine), self.opponent, start),
            )
            if len(won)
            else None,
        )
