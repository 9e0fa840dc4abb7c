"""The experiment's results, and what is shown with the exact answer."""

import streamlit as st

from pages.lessons.kit import chart, rolling
from pages.lessons.kit.lesson import Findings
from pages.lessons.kit.work import Work
from pages.lessons.risk import waits
from pages.lessons.risk.wording import longest_turn
from pages.ui import charts
from pages.ui.charts import Chart
from pig_core.studies.streaks import first_long_shot, survival
from pig_core.words import a_face, plural

LONGEST_STREAK = 8


def results(work: Work) -> Findings:
    return rolling.results(work, _streaks)


def _streaks(work: Work) -> Chart:
    traces = [charts.simulated_dots(rolling.run(work).risk_after_streak(LONGEST_STREAK))]
    if work.revealed:
        risk = float(work.rules.odds.risk)
        traces.append(charts.exact(dict.fromkeys(range(LONGEST_STREAK + 1), risk)))
    return chart.plot(
        "A streak changes nothing" if work.revealed else "Does a streak change it?",
        traces,
        charts.axis("Safe rolls in a row just before", dtick=1, range=[-0.5, LONGEST_STREAK + 0.5]),
        charts.percent_axis("Next roll pigged out", range=rolling.share_range(work)),
    )


def _survival(work: Work) -> dict[int, float]:
    return {rolls: survival(work.rules, rolls) for rolls in range(1, longest_turn(work.rules) + 1)}


def show_survival(work: Work) -> None:
    """Draw the chart of the chance of surviving more and more rolls."""
    every = _survival(work)
    one = charts.line(dict.fromkeys(every, every[1]), "This roll is safe", charts.EXACT, dash="dot")
    figure = charts.figure(
        [one, charts.exact(every, mode="lines+markers") | {"name": "All the rolls are safe"}],
        charts.axis("Rolls"),
        charts.percent_axis("Exact chance", range=[0, 1]),
    )
    chart.show("reason", Chart("One roll never gets riskier. A long turn does.", figure))


def deeper(work: Work) -> None:
    rules, run, exact = work.rules, rolling.run(work), _survival(work)
    chosen, sides = work.number("face", rules.sides, rules.sides), range(1, rules.sides + 1)
    chosen.control(st.selectbox, "Does any face make another likelier? Try:", sides, width=330)
    after = chart.plot(
        f"After {a_face(chosen.get())}, every face is just as likely as ever",
        [
            charts.simulated_dots(run.after_face(chosen.get())),
            charts.exact(dict.fromkeys(sides, 1 / rules.sides)),
        ],
        charts.axis("The next face", dtick=1 + rules.sides // 13),
        charts.percent_axis("How often it came next"),
    )
    turns = chart.plot(
        f"Go for {plural(first_long_shot(rules), 'roll')}, and you pig out more often than not",
        [
            charts.simulated_dots(run.survived(len(exact))),
            charts.exact(exact, mode="lines+markers"),
        ],
        charts.axis("Rolls in a turn"),
        charts.percent_axis("Chance of surviving them all"),
    )
    chart.side_by_side("deeper", [after, turns])
    if work.trials.count:
        st.caption(f"The simulated dots come from the {plural(work.trials.count, 'roll')} above.")
    waits.show(work, run)
