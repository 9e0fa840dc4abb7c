"""The experiment's results, and the charts of Go deeper."""

from collections.abc import Iterable

import streamlit as st

from pages.lessons.averages.stage import size
from pages.lessons.averages.wording import GOOD_FIT, MANY
from pages.lessons.kit import chart, snippets
from pages.lessons.kit.lesson import Findings
from pages.lessons.kit.work import Work
from pages.ui import charts
from pages.ui.charts import Chart
from pig_core.distribution import Distribution
from pig_core.exact.expected_value import balance_point, turn_alone
from pig_core.studies.averages import (
    LARGEST,
    SampleMean,
    sample_means,
    samples_played,
    totals_by_size,
)
from pig_core.turns import Ints
from pig_core.words import plural

UNSEEN = 1e-4  # a chance too small to draw
SIZE_AXIS = "Turns in a sample, n"


def _histogram(mean: SampleMean, totals: Ints, revealed: bool) -> Chart:
    def placed(piles: Iterable[tuple[int, float]]) -> dict[float, float]:
        return {round(pile * mean.pile_width, 2): p for pile, p in piles if p >= UNSEEN}

    bars = charts.simulated_bars(placed(Distribution.of(mean.pile(totals)).items()))
    traces = [bars | {"width": 0.8 * mean.pile_width}]
    if revealed:
        traces.append(charts.exact(placed(enumerate(mean.pile_chances.tolist())), mode="markers"))
    ends = [-mean.pile_width, max(mean.turn) + mean.pile_width]
    figure = charts.figure(
        traces, charts.axis("Mean of a sample", range=ends), charts.percent_axis("Share of samples")
    )
    return Chart(f"The means of samples of {plural(mean.size, 'turn')}", figure)


def _narrowing(work: Work, totals: dict[int, Ints]) -> Chart:
    seen = {n: float(some.std()) / n for n, some in totals.items()}
    traces = [charts.line(seen, "Simulated", charts.SIMULATED, charts.POINTS)]
    if work.revealed:
        exact = {n: mean.normal.stdev for n, mean in sample_means(work.rules).items()}
        traces.append(charts.exact(exact, charts.POINTS, "markers"))
    return chart.plot(
        "Four times the turns, half the spread" if work.revealed else "How does the spread change?",
        traces,
        charts.axis(SIZE_AXIS),
        charts.axis("SD of the means", rangemode="tozero"),
    )


def results(work: Work) -> Findings:
    rules, trials, turns = work.rules, work.trials, size(work).get()
    mean, hold = sample_means(rules)[turns], balance_point(rules)
    totals = totals_by_size(samples_played(rules, trials.count, trials.seed))
    means = totals[turns] / turns
    return Findings(
        finding=f"In {plural(trials.count, 'simulated sample')} of {plural(turns, 'turn')}, the "
        f"means averaged {means.mean():.2f}, with an SD of **{means.std():.2f}**."
        + f" The exact SD is **{mean.normal.stdev:.2f}**."
        * work.revealed,
        charts=lambda: [_histogram(mean, totals[turns], work.revealed), _narrowing(work, totals)],
        columns=["sample", "turns", "total", "mean"],
        rows=lambda: (
            [number, turns, total, round(total / turns, 4)]
            for number, total in enumerate(totals[turns].tolist(), 1)
        ),
        python=snippets.program(
            turn_alone(rules),
            f"""
            strategy = pig.HoldAt({hold})
            points = pig.simulate_turns(
                rules, strategy, {trials.count * LARGEST:_}, seed={trials.seed}
            )
            samples = points.reshape(-1, {LARGEST})[:, :{turns}]  # the first {turns} of each row
            print(f"{{samples.mean(axis=1).std():.2f}}")
            """,
        ),
        prints=f"{means.std():.2f}",
    )


def _up_close(mean: SampleMean) -> Chart:
    exact = mean.near_centre()
    curve = {value: mean.by_the_curve(value) for value in exact}
    traces = [charts.exact(exact, ".2%"), charts.line(curve, "Normal curve", charts.GAIN, ".2%")]
    figure = charts.figure(
        traces, charts.axis("Mean of a sample", hoverformat=".2f"), charts.percent_axis("Chance")
    )
    return Chart(f"Up close: every possible mean of {mean.size} turns", figure)


def deeper(work: Work) -> None:
    every = sample_means(work.rules)
    errors = {n: mean.normal_error for n, mean in every.items()}
    good = charts.line(dict.fromkeys(errors, GOOD_FIT), "A good fit", charts.GAIN, dash="dot")
    closing = chart.plot(
        "The normal curve's error fades, but slowly",
        [charts.exact(errors, mode="lines+markers"), good],
        charts.axis(SIZE_AXIS),
        charts.percent_axis("The most that it is out by"),
    )
    chart.side_by_side("deeper", [closing, _up_close(every[MANY])])
    st.caption(
        "Means bunch by how many of their turns scored, and the piles above smooth that over. So "
        "trust the curve for a range of means, and not for any single one."
    )
