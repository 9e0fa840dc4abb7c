"""A class's guesses as a dot plot, and its experiments side by side and pooled."""

from collections import Counter
from collections.abc import Sequence
from statistics import median
from textwrap import wrap

import streamlit as st

from pages.lessons.kit.lesson import Lesson, NumberGuess, Quiz, Wording
from pages.ui import charts
from pages.ui.charts import Chart
from pages.ui.shell import room, waiting
from pages.ui.shell.fragments import fragment
from pig_core.classroom.rooms.store import Plan
from pig_core.distribution import Sample, pooled
from pig_core.words import number, percent, plural

HEIGHT = 330


def question(lesson: Lesson, plan: Plan) -> Wording:
    with waiting.spinner("Working out the exact answers…"):
        wording = lesson.wording(plan.rules)
    st.markdown(f"{wording.question} **{wording.prediction.ask}**")
    if plan.revealed:
        with st.container(key="answer"):
            st.markdown(wording.answer)
    return wording


@fragment(every=room.POLL)
def results(wording: Wording, plan: Plan) -> None:
    guesses = [one.choice for _, one in room.received(room.topic("guess", plan), room.Guess)]
    samples = [one for _, one in room.received(room.topic("experiment", plan), Sample)]
    shown = [_guesses(wording.prediction, guesses, plan.revealed)]
    settings = Counter(one.setting for one in samples)
    if settings:
        chosen = st.session_state.get("pooled")
        setting = chosen if chosen in settings else settings.most_common(1)[0][0]
        shown += _samples([one for one in samples if one.setting == setting], plan.revealed)
    charts.side_by_side(*shown)
    if not settings:
        st.caption("Their experiments will appear here, side by side and pooled.")
    if len(settings) > 1:
        label = "Students have tried different settings. Pool the results for:"
        st.selectbox(label, sorted(settings), None, key="pooled", placeholder="The most popular")


def _guesses(question: Quiz | NumberGuess, guesses: Sequence[int], revealed: bool) -> Chart:
    stacked = [guesses[: place + 1].count(guess) for place, guess in enumerate(guesses)]
    options, tallest = question.options, max([*stacked, 6])
    x = charts.whole_axis("Guess", options[0], options[-1])
    if isinstance(question, Quiz):
        words = ["<br>".join(wrap(one.text.split(".")[0], 13)) for one in question.choices]
        x |= {"tickvals": list(options), "ticktext": words, "tickangle": 0}
    marker = {"color": charts.SEATS[0], "size": max(4, min(16, 200 // tallest))}
    dots = {"type": "scatter", "mode": "markers", "x": guesses, "y": stacked, "hoverinfo": "x"}
    right = [one for one in options if revealed and question.verdict(one)[0]]
    return Chart(
        f"{plural(len(guesses), 'prediction')} so far",
        charts.figure(
            [dots | {"marker": marker, "cliponaxis": False}],
            x,
            charts.whole_axis("Students", 1, tallest),
            shapes=[charts.upright(median(right), "answer", charts.EXACT)] if right else [],
            height=HEIGHT,
            showlegend=False,
        ),
    )


def _samples(alike: Sequence[Sample], revealed: bool) -> list[Chart]:
    first, running = alike[0], pooled(alike)
    each, trials = {n: one.value for n, one in enumerate(alike, 1)}, max(running)
    style, as_text = (charts.PERCENT, percent) if first.is_share else (charts.POINTS, number)
    top = 1.1 * max(*each.values(), first.exact * revealed, 0.01)
    y = (charts.percent_axis if first.is_share else charts.axis)(first.setting, range=[0, top])

    def chart(title: str, points: dict[int, float], mode: str, x: dict[str, object]) -> Chart:
        look = {"mode": mode, "marker": {"size": 10}, "cliponaxis": False}
        traces = [charts.line(points, "Simulated", charts.SIMULATED, style) | look]
        if revealed:
            traces.append(charts.exact(dict.fromkeys([0, max(points) + 1], first.exact), style))
        return Chart(title, charts.figure(traces, x, y, height=HEIGHT))

    return [
        chart(
            f"Side by side: {plural(len(alike), 'student')}",
            each,
            "markers",
            charts.whole_axis("Student", 1, len(alike)),
        ),
        chart(
            f"Pooled: {as_text(running[trials])} in {plural(trials, 'trial')}",
            running,
            "lines+markers",
            charts.whole_axis("Trials, a student at a time", 0, trials),
        ),
    ]
