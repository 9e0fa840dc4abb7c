"""The experiment, and the evidence that is shown with the exact answer."""

import streamlit as st

from pages.lessons.kit import rolling
from pages.lessons.kit.lesson import Results
from pages.lessons.kit.work import Work
from pages.ui import charts
from pages.ui.charts import Chart
from pig_core.studies.streaks import first_long_shot, survival
from pig_core.words import a_face, plural

LONGEST_STREAK, LONGEST_TURN = 8, 15


def results(work: Work) -> Results:
    rules = work.rules
    traces = [charts.simulated_dots(rolling.run(work, rules).risk_after_streak(LONGEST_STREAK))]
    if work.revealed:
        traces.append(
            charts.exact(dict.fromkeys(range(LONGEST_STREAK + 1), float(rules.odds.risk)))
        )
    streaks = charts.figure(
        traces,
        charts.axis("Safe rolls in a row just before", dtick=1, range=[-0.5, LONGEST_STREAK + 0.5]),
        charts.percent_axis("Next roll pigged out", range=rolling.share_range(work, rules)),
    )
    title = "A streak changes nothing" if work.revealed else "Does a streak change it?"
    return rolling.results(work, rules, Chart(title, streaks))


def experiment(work: Work) -> Results | None:
    if not work.trial_buttons("roll").count:
        return None
    found = results(work)
    rolling.show(work, work.rules, found)
    st.caption("The band and the whiskers show how unsure each result is. More rolls shrink them.")
    return found


def evidence(work: Work) -> None:
    rules, run, sides = work.rules, rolling.run(work, work.rules), range(1, work.rules.sides + 1)
    longest = max(LONGEST_TURN, 2 * first_long_shot(rules))
    exact = {rolls: survival(rules, rolls) for rolls in range(1, longest + 1)}
    left, right = st.columns(2, gap="medium")
    with left:
        charts.show(
            f"Go for {plural(first_long_shot(rules), 'roll')}, and you pig out more often than not",
            charts.figure(
                [
                    charts.simulated_dots(run.survived(longest)),
                    charts.exact(exact, mode="lines+markers"),
                ],
                charts.axis("Rolls in a turn"),
                charts.percent_axis("Chance of surviving them all"),
            ),
        )
        st.caption(f"The simulated dots come from the {plural(work.trials.count, 'roll')} above.")
    with right:
        chosen = work.number("face", rules.sides, rules.sides)
        charts.show(
            f"After {a_face(chosen.get())}, every face is just as likely as ever",
            charts.figure(
                [
                    charts.simulated_dots(run.after_face(chosen.get())),
                    charts.exact(dict.fromkeys(sides, 1 / rules.sides)),
                ],
                charts.axis("The next face", dtick=1 + rules.sides // 13),
                charts.percent_axis("How often it came next"),
            ),
        )
        chosen.control(st.selectbox, "Does any face make another likelier? Try:", sides)
