"""The experiment, and the evidence that is shown with the exact answer."""

import streamlit as st

from pages.lessons.kit import snippets
from pages.lessons.kit.lesson import Results
from pages.lessons.kit.work import Work
from pages.lessons.turns.wording import highest_threshold
from pages.ui import charts, markup
from pages.ui.charts import Chart
from pages.ui.state.items import StoredItem
from pig_core.distribution import Distribution, Estimate, Sample
from pig_core.exact.expected_value import (
    balance_point,
    best_for_points,
    mean_turns,
    one_more_roll,
    threshold_turn,
    turn_alone,
)
from pig_core.studies.experiments import average_turn, turns_played
from pig_core.words import number, percent, plural, span

ENOUGH_FOR_AN_INTERVAL = 100  # turns that banked something


def _threshold(work: Work) -> StoredItem[int]:
    return work.threshold(highest_threshold(work.rules), balance_point(work.rules))


def _hunt(work: Work) -> list[Chart]:
    """The averages of the thresholds tried, once there are two to compare."""
    tried = work.tried(highest_threshold(work.rules))
    if len(tried) < 2 or work.trials.count < ENOUGH_FOR_AN_INTERVAL:
        return []
    rules, trials = turn_alone(work.rules), work.trials
    means = {one: average_turn(rules, one, trials.count, trials.seed) for one in tried}
    figure = charts.figure(
        [charts.simulated_dots(means, charts.POINTS)],
        charts.whole_axis("Hold at", tried[0] - 1, tried[-1] + 1),
        charts.axis("Average points per turn"),
    )
    return [Chart("The thresholds that you have tried", figure)]


def results(work: Work) -> Results:
    rules, trials, threshold = turn_alone(work.rules), work.trials, _threshold(work).get()
    points, _ = turns_played(rules, threshold, trials.count, trials.seed)
    mean, exact = Estimate.of_mean(points), threshold_turn(rules, threshold)
    trusted = (points > 0).sum() >= ENOUGH_FOR_AN_INTERVAL
    traces = [charts.simulated_bars(Distribution.of(points))]
    if work.revealed:
        traces.append(charts.exact(exact, mode="markers"))
    chart = Chart(
        f"Holding at {threshold} banks nothing in {percent(exact[0])} of turns"
        if work.revealed
        else f"What does holding at {threshold} bank?",
        charts.figure(
            traces,
            charts.axis("Points banked in a turn", range=[-1, max(exact) + 1], tickformat="d"),
            charts.percent_axis("Share of turns"),
            shapes=[charts.upright(mean.value, "average")],
        ),
    )
    return Results(
        finding=f"Holding at {threshold} averaged **{mean.value:.2f}** in "
        f"{plural(trials.count, 'simulated turn')}"
        + (
            f", give or take {mean.high - mean.value:.2f}."
            if trusted
            else ": too few to trust yet."
        )
        + (f" The exact average is **{exact.mean:.2f}**." if work.revealed else ""),
        charts=[chart, *_hunt(work)],
        columns=["turn", "hold_at", "points"],
        rows=lambda: ([turn, threshold, one] for turn, one in enumerate(points.tolist(), 1)),
        python=snippets.program(
            rules,
            f"""
            strategy = pig.HoldAt({threshold})
            points = pig.simulate_turns(rules, strategy, {trials.count:_}, seed={trials.seed})
            print(f"{{points.mean():.2f}}")
            """,
        ),
        prints=f"{mean.value:.2f}",
        sample=Sample(
            f"Average turn, holding at {threshold}",
            int(points.sum()),
            trials.count,
            exact.mean,
            is_share=False,
        ),
    )


def experiment(work: Work) -> Results | None:
    threshold = _threshold(work).control(st.slider, "Hold at", 1, highest_threshold(work.rules))
    trials = work.trial_buttons("turn")
    if not trials.count:
        return None
    work.tried(highest_threshold(work.rules), add=threshold)
    rules, found = turn_alone(work.rules), results(work)
    points, dice = turns_played(rules, threshold, trials.count, trials.seed)
    banked = f"Banked {points[-1]}" if points[-1] else "Pig out: banked 0"
    markup.show(
        "lessons/kit/latest",
        rules=rules,
        count=trials,
        throws=dice,
        before="Last turn:",
        after=banked,
    )
    charts.finding(found.finding)
    charts.side_by_side(*found.charts)
    return found


def evidence(work: Work) -> None:
    rules = work.rules
    best, means = best_for_points(rules), mean_turns(rules, highest_threshold(rules))
    balance, peak = float(rules.odds.balance), means[best[0]]
    gains, risks = one_more_roll(rules, 2 * balance_point(rules))
    charts.side_by_side(
        Chart(
            f"The average turn peaks at {span(best, 'and')}",
            charts.figure(
                [charts.exact(means, charts.POINTS)],
                charts.axis("Hold at"),
                charts.axis("Average points per turn", range=[0, 1.2 * peak]),
                annotations=[charts.note(best[0], peak, f"{peak:.2f}")],
            ),
        ),
        Chart(
            f"Gain and risk balance at {number(balance)}",
            charts.figure(
                [
                    charts.line(gains, "Gain", charts.GAIN, charts.POINTS),
                    charts.line(risks, "Risk", charts.RISK, charts.POINTS, dash="dash"),
                ],
                charts.axis("Turn total so far"),
                charts.axis("Average points from one more roll", rangemode="tozero"),
                annotations=[charts.note(balance, gains[0], number(balance), below=True)],
            ),
        ),
    )
