"""The experiment of rolling again and again, which two lessons share."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from pages.lessons.kit import snippets
from pages.lessons.kit.lesson import Findings, Measure
from pages.lessons.kit.work import Work
from pages.ui import charts
from pages.ui.charts import Chart
from pig_core import Rules
from pig_core.distribution import running_share
from pig_core.studies.streaks import Run
from pig_core.turns import Ints
from pig_core.words import in_throws, listed, percent, plural

ZOOM_FROM = 10_000  # rolls, by which the results have settled enough for a closer look


def run(work: Work) -> Run:
    return Run(work.rules, work.trials.count, work.trials.seed)


def share_range(work: Work) -> list[float]:
    """The range of a chart's axis for the share of pig outs."""
    return [0, 1 if work.trials.count < ZOOM_FROM else min(1, 3 * float(work.rules.odds.risk))]


def _running_share(work: Work) -> Chart:
    rules, shares = work.rules, running_share(run(work).pigged_out)
    traces, title = charts.simulated_path(shares), "How often do you pig out?"
    if work.revealed:
        traces.append(charts.exact(dict.fromkeys([*shares, 10], float(rules.odds.risk))))
        title = f"The share settles toward {in_throws(rules, rules.odds.risk)}"
    x = charts.count_axis("Rolls so far", work.trials.count)
    y = charts.percent_axis("Share that pigged out", range=share_range(work))
    return Chart(title, charts.figure(traces, x, y))


def _finding(pig_outs: int, rolls: int) -> str:
    counted = f"{plural(pig_outs, 'pig out')} in {plural(rolls, 'simulated roll')}"
    return f"{counted}: {percent(pig_outs / rolls)}"


def throws(work: Work) -> Ints:
    """The throws on the stage, as indexes into `rules.outcomes`."""
    return work.pool.outcomes(lambda rolls, seed: Run(work.rules, rolls, seed).throws)


def pigged_out(rules: Rules, thrown: Ints) -> NDArray[np.bool_]:
    """Whether each throw pigs out."""
    return np.take([rules.effect(*faces).pigs_out for faces in rules.outcomes], thrown)


def says(rules: Rules, thrown: Ints) -> str:
    """The last roll and the count, for a screen reader."""
    if not len(thrown):
        return "No rolls yet."
    faces, bad = rules.outcomes[thrown[-1]], pigged_out(rules, thrown)
    outcome = "a pig out" if bad[-1] else "safe"
    return f"Rolled {listed(faces)}: {outcome}. {_finding(int(bad.sum()), len(bad))}."


def measure(work: Work, streak: int = 0) -> Measure:
    """The share of pig outs among the rolls that follow `streak` safe ones."""

    def outcomes(rolls: int, seed: int) -> NDArray[np.bool_]:
        rolled = Run(work.rules, rolls, seed)
        return rolled.pigged_out[rolled.follows_streak(streak)]

    name = f"Pig outs after {streak} safe rolls" if streak else "Pig outs"
    return Measure(name, outcomes, lambda: float(work.rules.odds.risk))


def results(work: Work, *more: Callable[[Work], Chart]) -> Findings:
    rules, trials, rolled = work.rules, work.trials, run(work)
    return Findings(
        finding=_finding(rolled.pig_outs, trials.count),
        charts=lambda: [chart(work) for chart in (_running_share, *more)],
        columns=["roll", *(f"die_{die + 1}" for die in range(rules.dice)), "pig_out"],
        rows=lambda: (
            [number + 1, *faces, int(rolled.pigged_out[number])]
            for number, faces in enumerate(rolled.faces(0, trials.count))
        ),
        python=snippets.program(
            rules,
            f"""
            # A turn of one roll banks 0 exactly when that roll pigs out.
            once = pig.RollTimes(1)
            points = pig.simulate_turns(rules, once, {trials.count:_}, seed={trials.seed})
            print(f"{{(points == 0).sum():,}}")
            """,
        ),
        prints=f"{rolled.pig_outs:,}",
    )
