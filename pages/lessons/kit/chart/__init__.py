"""A lazy Plotly chart, drawn when it is scrolled to. Plotly is slow to fetch and to run."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from pages.ui import charts
from pages.ui.charts import Chart, Trace
from pages.ui.components import kit
from pages.ui.shell.fragments import fragment

Axis = dict[str, Any]


def plot(title: str, traces: Sequence[Trace], x: Axis, y: Axis, **layout: Any) -> Chart:
    return Chart(title, charts.figure(traces, x, y, **layout))


@fragment()
def show(key: str, chart: Chart) -> None:
    """Draw the chart, or a placeholder until it is reached. `key` names its place in the lesson."""
    reached: set[str] = st.session_state.setdefault("charts-reached", set())
    if key in reached:
        charts.show(*chart)
        return
    with st.container(gap=None):
        st.markdown(f"**{chart.title}**")
        data = {"height": chart.figure["layout"]["height"]}
        kit.show_control(__name__, f"chart-{key}", data, bool, lambda _: reached.add(key))


def side_by_side(key: str, some: Sequence[Chart]) -> None:
    with st.grid(min(len(some), 2), min_column_width=300, gap="medium"):
        for place, chart in enumerate(some):
            show(f"{key}-{place}", chart)


def forget() -> None:
    """Forget which charts were reached, for a new page."""
    st.session_state.pop("charts-reached", None)
