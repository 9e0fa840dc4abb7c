"""The experiment's results, and what is shown with the exact answer."""

import streamlit as st

from pages.lessons.kit import chart, snippets
from pages.lessons.kit.lesson import Findings
from pages.lessons.kit.work import Work
from pages.lessons.turns import variance
from pages.lessons.turns.stage import threshold
from pages.lessons.turns.wording import counting_rolls, highest_threshold
from pages.ui import charts
from pages.ui.charts import Chart
from pig_core.distribution import Distribution, Estimate
from pig_core.exact.expected_value import (
    best_for_points,
    best_of,
    mean_by_rolls,
    mean_turns,
    threshold_turn,
    turn_alone,
)
from pig_core.studies.experiments import turns_played
from pig_core.turns import Ints
from pig_core.words import percent, plural, span

ENOUGH_FOR_AN_INTERVAL = 100  # turns that banked something


def _played(work: Work, hold: int) -> Ints:
    return turns_played(turn_alone(work.rules), hold, work.trials.count, work.trials.seed)


def _histogram(work: Work, hold: int) -> Chart:
    points, exact = _played(work, hold), threshold_turn(work.rules, hold)
    traces = [charts.simulated_bars(Distribution.of(points))]
    if work.revealed:
        traces.append(charts.exact(exact, mode="markers"))
    return chart.plot(
        f"Holding at {hold} banks nothing in {percent(exact[0])} of turns"
        if work.revealed
        else f"What does holding at {hold} bank?",
        traces,
        charts.axis("Points banked in a turn", range=[-1, max(exact) + 1], tickformat="d"),
        charts.percent_axis("Share of turns"),
        shapes=[charts.vertical_line(float(points.mean()), "average")],
    )


def _tried_chart(work: Work) -> list[Chart]:
    """A chart of the averages of the thresholds tried, once there are two to compare."""
    tried = work.tried(highest_threshold(work.rules))
    if len(tried) < 2 or work.trials.count < ENOUGH_FOR_AN_INTERVAL:
        return []
    means = {one: Estimate.of_mean(_played(work, one)) for one in tried}
    figure = charts.figure(
        [charts.simulated_dots(means, charts.POINTS)],
        charts.whole_axis("Hold at", tried[0] - 1, tried[-1] + 1),
        charts.axis("Average points per turn"),
    )
    return [Chart("The thresholds that you have tried", figure)]


def results(work: Work) -> Findings:
    rules, trials, hold = turn_alone(work.rules), work.trials, threshold(work).get()
    points, exact = _played(work, hold), threshold_turn(rules, hold).mean
    mean, trusted = Estimate.of_mean(points), (points > 0).sum() >= ENOUGH_FOR_AN_INTERVAL
    return Findings(
        finding=f"Holding at {hold} averaged **{mean.value:.2f}** in "
        f"{plural(trials.count, 'simulated turn')}"
        + (
            f", give or take {mean.high - mean.value:.2f}."
            if trusted
            else ": too few to trust yet."
        )
        + (f" The exact average is **{exact:.2f}**." if work.revealed else ""),
        charts=lambda: [_histogram(work, hold), *_tried_chart(work)],
        columns=["turn", "hold_at", "points"],
        rows=lambda: ([turn, hold, one] for turn, one in enumerate(points.tolist(), 1)),
        python=snippets.program(
            rules,
            f"""
            strategy = pig.HoldAt({hold})
            points = pig.simulate_turns(rules, strategy, {trials.count:_}, seed={trials.seed})
            print(f"{{points.mean():.2f}}")
            """,
        ),
        prints=f"{mean.value:.2f}",
    )


def _averages(means: dict[int, float], across: str, best: int, mode: str) -> charts.Figure:
    return charts.figure(
        [charts.exact(means, charts.POINTS, mode)],
        charts.axis(across),
        charts.axis("Average points in a turn", range=[0, 1.2 * means[best]]),
        annotations=[charts.note(best, means[best], f"{means[best]:.2f}")],
    )


def show_averages(work: Work) -> None:
    rules = work.rules
    best, means = best_for_points(rules), mean_turns(rules, highest_threshold(rules))
    title = f"The average is highest at {span(best, 'and')}"
    chart.show("reason", Chart(title, _averages(means, "Hold at", best[0], "lines")))


def deeper(work: Work) -> None:
    means = mean_by_rolls(work.rules)
    st.markdown(counting_rolls(work.rules))
    figure = _averages(means, "Rolls", best_of(means)[0], "lines+markers")
    chart.show("deeper", Chart("Stopping after a set number of rolls", figure))
    variance.show(work)
