"""The experiment, and the evidence that is shown with the exact answer."""

import streamlit as st

from pages.lessons.kit import snippets
from pages.lessons.kit.lesson import Results
from pages.lessons.kit.work import Work
from pages.lessons.solver import figures
from pages.lessons.solver.wording import START
from pages.ui import charts, markup
from pages.ui.charts import Chart
from pages.ui.shell import waiting
from pig_core import solve
from pig_core.errors import TooLargeError
from pig_core.studies.perfect_play import plain_sweeps, positions
from pig_core.studies.piglet import PIGLET, PLACES, as_fraction, simulated_start, steps
from pig_core.words import percent, plural

SWEEPS, CHECKS = 60, 10_000


def results(work: Work) -> Results:
    count = work.trials.count
    history = steps(count)
    path = {step: chances[START] for step, chances in enumerate(history)}
    traces = [charts.line(path, "The guess", charts.GAIN) | {"mode": "lines+markers"}]
    if work.revealed:
        traces.append(
            charts.exact(dict.fromkeys(range(max(count, 5) + 1), solve(PIGLET).win_chance(*START)))
        )
    guess = percent(history[-1][START])
    return Results(
        finding=f"After {plural(count, 'step')}, the guess for the starter is **{guess}**.",
        charts=[
            Chart(
                "The guess wobbles, then settles"
                if work.revealed
                else "Where is the starter's chance heading?",
                charts.figure(
                    traces,
                    charts.axis("Steps", range=[-0.3, max(count, 5) + 0.3], tickformat="d"),
                    charts.percent_axis("The starter's chance", range=[0.45, 0.7]),
                ),
            )
        ],
        columns=["step", *("me_{}_them_{}_turn_{}".format(*place) for place in PLACES)],
        rows=lambda: ([step, *chances.values()] for step, chances in enumerate(history)),
        python=snippets.program(
            PIGLET,
            f"""
            chance = dict.fromkeys({PLACES}, 0.5)

            def better(me, them, total):
                heads = chance.get((me, them, total + 1), 1)  # not listed: you have won
                flip = (heads + 1 - chance[them, me, 0]) / 2
                return max(flip, 1 - chance[them, me + total, 0]) if total else flip

            for step in range({count}):
                chance = {{place: better(*place) for place in chance}}
            print(f"{{chance[0, 0, 0]:.1%}}")
            exact = pig.solve(rules).win_chance(0, 0, 0)  # where it is heading
            """,
        ),
        prints=guess,
    )


def experiment(work: Work) -> Results | None:
    count = work.trial_buttons("step").count
    left, right = st.columns(2, gap="medium")
    with left:
        history = steps(count)
        exact = (
            {place: as_fraction(solve(PIGLET).win_chance(*place)) for place in PLACES}
            if work.revealed
            else None
        )
        markup.show(
            "lessons/solver/piglet",
            now=history[-1],
            before=history[-2] if count else None,
            exact=exact,
            count=count,
        )
    if not count:
        return None
    found = results(work)
    with right:
        charts.finding(found.finding)
        charts.show(*found.charts[0])
    return found


def evidence(work: Work) -> None:
    rules = work.rules
    st.markdown(
        f"As a check, the starter won {percent(simulated_start(CHECKS))} of "
        f"{CHECKS:,} simulated games of Piglet."
    )
    st.subheader("The same idea, on the full game", anchor=False)
    try:
        with waiting.spinner("Stepping through the full game…"):
            history, exact = plain_sweeps(rules, SWEEPS), solve(rules).win_chance(0, 0)
    except TooLargeError as error:
        st.info(str(error))
        return
    st.markdown(
        f"With your rules there are **{positions(rules):,}** positions, so here each step looks a "
        "whole turn ahead. Slide, and watch what is known spread back from the goal."
    )
    step = work.number("sweeps", SWEEPS, 1).control(st.slider, "Steps on the full game", 1, SWEEPS)
    path = {number: float(chances[0, 0]) for number, chances in enumerate(history)}
    charts.side_by_side(
        Chart(
            f"Your chance as your turn begins, after {plural(step, 'step')}",
            figures.win_chances(history[step]),
        ),
        Chart(
            f"The starter's chance is heading for {percent(exact)}",
            charts.figure(
                [
                    charts.line(path, "The guess", charts.GAIN),
                    charts.exact(dict.fromkeys(path, exact)),
                ],
                charts.axis("Steps"),
                charts.percent_axis("The starter's chance", rangemode="normal"),
                shapes=[charts.upright(step, percent(path[step]))],
                height=400,
            ),
        ),
    )
