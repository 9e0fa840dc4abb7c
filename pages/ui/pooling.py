"""A class's guesses as a dot plot, and its experiments side by side and pooled."""

from collections import Counter
from collections.abc import Mapping

import streamlit as st

from pages.ui import charts, room
from pages.ui.lesson import Lesson, NumberGuess, Quiz, Script
from pig_core.classroom.rooms import Plan
from pig_core.distribution import Sample, pooled
from pig_core.words import number, percent, plural


def show(lesson: Lesson, plan: Plan) -> None:
    with st.container(), st.spinner("Working out the exact answers…"):
        script = lesson.script(plan.rules)
    st.markdown(f"{script.question} **{script.prediction.ask}**")
    if plan.revealed:
        with st.container(key="answer"):
            st.markdown(script.answer)
    _live(script, plan)


@st.fragment(run_every=room.POLL)
def _live(script: Script, plan: Plan) -> None:
    with room.explaining():
        _guesses(script.prediction, list(room.shared(room.topic("guess", plan), int).values()))
        _samples(room.shared(room.topic("experiment", plan), Sample), plan.revealed)


def _guesses(question: Quiz | NumberGuess, guesses: list[int]) -> None:
    heights: Counter[int] = Counter()
    stacked = []
    for guess in guesses:
        heights[guess] += 1
        stacked.append(heights[guess])
    x = charts.axis(
        "Guess", range=[question.options[0] - 0.7, question.options[-1] + 0.7], tickformat="d"
    )
    if isinstance(question, Quiz):
        words = [
            choice.text.split(".")[0].replace(" than", "<br>than").replace(" as on", "<br>as on")
            for choice in question.choices
        ]
        x |= {"tickvals": list(question.options), "ticktext": words}
    dots = {"type": "scatter", "mode": "markers", "x": guesses, "y": stacked, "hoverinfo": "x"}
    marker = {"color": charts.SEATS[0], "size": max(5, min(16, 170 // max(stacked, default=1)))}
    y = charts.axis("Students", range=[0.3, max([*stacked, 6]) + 0.7], tickformat="d")
    title = f"{plural(len(guesses), 'prediction')} so far"
    charts.show(
        title, charts.figure([dots | {"marker": marker}], x, y, height=260, showlegend=False)
    )


def _samples(samples: Mapping[str, Sample], revealed: bool) -> None:
    if not samples:
        st.caption("Their experiments will appear here, side by side and pooled.")
        return
    settings = [
        setting for setting, _ in Counter(one.setting for one in samples.values()).most_common()
    ]
    chosen = st.session_state.get("pooled")
    setting = chosen if chosen in settings else settings[0]
    if len(settings) > 1:
        st.selectbox(
            "Only like can be pooled with like. Show:",
            sorted(settings),
            None,
            key="pooled",
            placeholder="The most popular",
        )
    alike = [one for one in samples.values() if one.setting == setting]
    running, share = pooled(alike), alike[0].is_share
    style, y = (charts.PERCENT, charts.percent_axis) if share else (charts.POINTS, charts.axis)
    each = {student: one.value for student, one in enumerate(alike, 1)}
    apart = [
        charts.line(each, "Simulated", charts.SIMULATED, style)
        | {"mode": "markers", "marker": {"size": 11}, "cliponaxis": False}
    ]
    together = [
        charts.line(running, "Simulated", charts.SIMULATED, style)
        | {"mode": "lines+markers", "cliponaxis": False}
    ]
    if revealed:
        apart.append(charts.exact({0: alike[0].exact, len(alike) + 1: alike[0].exact}, style))
        together.append(charts.exact({0: alike[0].exact, max(running): alike[0].exact}, style))
    top = 1.1 * max(*each.values(), alike[0].exact * revealed, 0.01)
    total = (percent if share else number)(running[max(running)])
    charts.side_by_side(
        charts.Chart(
            f"Side by side: {plural(len(alike), 'student')}",
            charts.figure(
                apart,
                charts.axis("Student", range=[0, len(alike) + 1], tickformat="d"),
                y(setting, range=[0, top]),
            ),
        ),
        charts.Chart(
            f"Pooled: {total} in {plural(max(running), 'trial')}",
            charts.figure(
                together,
                charts.axis("Trials, adding one student at a time", tickformat=",d"),
                y(setting, range=[0, top]),
            ),
        ),
    )
