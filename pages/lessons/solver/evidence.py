"""The experiment's results, and the charts of Go deeper."""

import streamlit as st

from pages.lessons.kit import chart, snippets
from pages.lessons.kit.lesson import Findings
from pages.lessons.kit.work import Work
from pages.lessons.solver.wording import START
from pages.ui import charts
from pages.ui.charts import Chart
from pages.ui.charts.maps import by_scores
from pages.ui.components import buttons
from pages.ui.components.buttons import Button
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import Seed, new_seed
from pig_core import solve
from pig_core.errors import TooLargeError
from pig_core.studies.perfect_play import plain_sweeps, positions
from pig_core.studies.piglet import PIGLET, PLACES, simulated_start, steps
from pig_core.words import percent, plural, rules_name

SWEEPS, CHECKS = 60, 10_000


def _path(work: Work) -> Chart:
    last = max(work.trials.count, 5)
    path = {step: chances[START] for step, chances in enumerate(steps(work.trials.count))}
    traces = [charts.line(path, "The guess", charts.GAIN) | {"mode": "lines+markers"}]
    if work.revealed:
        exact = solve(PIGLET).win_chance(*START)
        traces.append(charts.exact(dict.fromkeys(range(last + 1), exact)))
    return chart.plot(
        "The guess wobbles, then settles" if work.revealed else "Where is the guess heading?",
        traces,
        charts.axis("Steps", range=[-0.3, last + 0.3], tickformat="d"),
        charts.percent_axis("The starter's chance", range=[0.45, 0.7]),
    )


def results(work: Work) -> Findings:
    count, history = work.trials.count, steps(work.trials.count)
    guess = percent(history[-1][START])
    return Findings(
        finding=f"After {plural(count, 'step')}, the guess for the starter is **{guess}**.",
        charts=lambda: [_path(work)],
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


def _check(work: Work) -> None:
    """Offer to check the answer by simulation, with a new seed so that a class's results vary."""
    seed: StoredItem[int | None] = work.item("coins", Seed | None, None)
    exact = solve(PIGLET).win_chance(*START)
    if (coins := seed.get()) is not None:
        share = simulated_start(CHECKS, coins)
        verdict = "inside" if share.low <= exact <= share.high else "outside"
        st.markdown(
            f"The starter won **{percent(share.value)}** of {CHECKS:,} simulated games, give or "
            f"take {50 * (share.high - share.low):.1f}. The exact {percent(exact)} is {verdict} "
            "that margin. It should be inside about 19 times in 20."
        )
    label = f"Check it: play {CHECKS:,} games of Piglet"
    buttons.show(seed.name, [Button(label, lambda: seed.set(new_seed()))])


def deeper(work: Work) -> None:
    rules = work.rules
    with st.container():
        _check(work)
    st.subheader("The same idea, on the full game", anchor=False)
    try:
        history, exact = plain_sweeps(rules, SWEEPS), solve(rules).win_chance(0, 0)
    except TooLargeError as error:
        st.info(str(error))
        return
    st.markdown(
        f"In {rules_name(rules)}, there are **{positions(rules):,}** positions, so here each step "
        "looks a whole turn ahead. Slide, and watch what is known spread back from the goal."
    )
    step = work.number("sweeps", SWEEPS, 1).control(st.slider, "Steps on the full game", 1, SWEEPS)
    path = {number: float(chances[0, 0]) for number, chances in enumerate(history)}
    bar = {"title": {"text": "You win"}, "tickformat": ".0%"}
    by_score = by_scores(history[step], "You win %{z:.1%}", bar, zmin=0, zmax=1)
    both = [
        Chart(f"Your chance as your turn begins, after {plural(step, 'step')}", by_score),
        chart.plot(
            f"The starter's chance is heading for {percent(exact)}",
            [
                charts.line(path, "The guess", charts.GAIN),
                charts.exact(dict.fromkeys(path, exact)),
            ],
            charts.axis("Steps"),
            charts.percent_axis("The starter's chance", rangemode="normal"),
            shapes=[charts.vertical_line(step, percent(path[step]))],
            height=400,
        ),
    ]
    chart.side_by_side("deeper", both)
