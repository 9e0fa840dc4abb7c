"""The stage for many cases: pairs of a fair die and a loaded one, judged by the 5% rule."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
from numpy.typing import NDArray

from pages.lessons.kit import trials
from pages.lessons.kit.lesson import Measure
from pages.lessons.kit.work import Work
from pages.ui.components.stage import Picture, Stage, dice
from pages.ui.components.stage.controls import Slider
from pages.ui.state.items import StoredItem
from pig_core.studies import loaded_die
from pig_core.studies.loaded_die import LEVEL, lengths, pair_counts, pair_rolls, tests, usual_rolls
from pig_core.turns import Ints
from pig_core.words import percent, plural

UNSEEN = 1e-3  # a chance too small to draw


def length(work: Work) -> StoredItem[int]:
    """The rolls that each die gets."""
    return work.one_of("rolls", (usual_rolls(work.rules), *lengths(work.rules)))


def likely(work: Work, rolls: int, loaded: bool) -> dict[int, float]:
    """The exact chance of each count of bad faces, where that is large enough to draw."""
    chances = loaded_die.binomial(rolls, loaded_die.chance(work.rules, loaded))
    return {count: chance for count, chance in enumerate(chances.tolist()) if chance > UNSEEN}


@dataclass(frozen=True)
class Cases:
    """The pairs so far. A row is one pair: its fair die, and then its loaded one."""

    work: Work

    @cached_property
    def _at_every_length(self) -> Ints:
        rules = self.work.rules
        counts = self.work.pool.outcomes(partial(pair_counts, rules))
        return counts.reshape(-1, 2, len(lengths(rules)))

    def counts(self, rolls: int) -> Ints:
        return self._at_every_length[:, :, lengths(self.work.rules).index(rolls)]

    def accused(self, rolls: int) -> NDArray[np.bool_]:
        return self.counts(rolls) >= tests(self.work.rules)[rolls].critical

    def tally(self, rolls: int, pairs: int | None = None) -> list[tuple[int, list[int]]]:
        return [trials.piles(kind) for kind in self.counts(rolls)[:pairs].T]

    def finding(self, rolls: int) -> str:
        false_alarms, caught = self.accused(rolls).sum(axis=0).tolist()
        return (
            f"In {plural(self.work.pool.count, 'simulated pair')}, with {rolls:,} rolls of each "
            f"die, the {LEVEL:.0%} rule caught **{caught:,}** of the loaded dice, and raised "
            f"{plural(false_alarms, 'false alarm')}."
        )


def measure(work: Work) -> Measure:
    rules, rolls = work.rules, length(work).get()
    test, place = tests(rules)[rolls], lengths(rules).index(rolls)
    return Measure(
        "Loaded dice caught",
        lambda pairs, seed: pair_counts(rules, pairs, seed)[:, 1, place] >= test.critical,
        lambda: test.power,
    )


def _stop(cases: Cases, rolls: int) -> dict[str, object]:
    """All that the picture needs for one stop of the slider."""
    work, test = cases.work, tests(cases.work.rules)[rolls]
    kinds = [likely(work, rolls, loaded) for loaded in (False, True)]
    exact = [
        {"accused": percent(share), "chances": (min(kind), [round(p, 4) for p in kind.values()])}
        for share, kind in zip((test.false_alarm, test.power), kinds, strict=True)
    ]
    return {
        "critical": test.critical,
        "highest": max(kinds[1]),
        "tally": cases.tally(rolls),
        "exact": work.revealed and exact,
    }


def stage(work: Work) -> Stage:
    rules, cases, chosen = work.rules, Cases(work), length(work)
    rolls = chosen.get()
    stops = {stop: _stop(cases, stop) for stop in lengths(rules)}

    def replay(some: range, seed: int) -> list[object]:
        """Which rolls of each die showed the bad face."""
        pairs = pair_rolls(rules, some, seed)
        return [{"bad": [np.flatnonzero(die).tolist() for die in pair]} for pair in pairs]

    data = {"stops": stops, "rolls": rolls, "bad": dice.die(rules, rules.bust_face, True)}
    says = cases.finding(rolls).replace("**", "") if work.pool.count else "No pairs yet."
    return Stage(
        f"The {LEVEL:.0%} rule judges a fair die and a loaded one. When is it wrong?",
        Picture("loaded_die/cases", data, says),
        {
            "rolls": Slider("Rolls", lengths(rules), rolls, chosen.set),
            **trials.buttons(work, "pair"),
        },
        trials.reel(
            work, rolls, partial(cases.tally, rolls), partial(work.pool.watch, replay=replay)
        ),
    )
