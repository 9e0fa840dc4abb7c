"""Charts, as plain Plotly figures. Simulated is always orange, and exact always violet."""

from collections.abc import Mapping, Sequence
from math import log10
from typing import Any, NamedTuple

import streamlit as st

from pages.ui import markup
from pages.ui.undocumented.figures import UncheckedFigure
from pig_core.distribution import Estimate

Trace = dict[str, Any]
Figure = dict[str, Any]

# Mid-tones, which stand out on both the light and the dark background.
SIMULATED, EXACT, GUIDE, GAIN, RISK = "#D9730D", "#8662E8", "#8F8079", "#1B8A9A", "#D9432F"
SEATS = ("#D6336C", "#1B74C9")
PERCENT, POINTS = ".1%", ".2f"
GUIDE_PEN = {"color": GUIDE, "width": 1, "dash": "dash"}
CONFIG = {"displayModeBar": False}


class Chart(NamedTuple):
    title: str
    figure: Figure


def show(title: str, figure: Figure) -> None:
    """Draw a chart. Its title is ordinary text, because Plotly's own cannot wrap on a phone."""
    with st.container(gap=None):
        st.markdown(f"**{title}**")
        height = figure["layout"]["height"]
        st.plotly_chart(UncheckedFigure(figure), config=CONFIG, alt=title, height=height)


def side_by_side(*charts: Chart) -> None:
    with st.grid(len(charts), min_column_width=300, gap="medium"):
        for chart in charts:
            show(*chart)


def finding(text: str) -> None:
    """Show an experiment's result, large enough for the back row."""
    markup.show("ui/charts/macros:finding", text=text)


def axis(title: str, **options: Any) -> dict[str, Any]:
    text = {"title": {"text": title, "font": {"size": 15}}, "tickfont": {"size": 14}}
    return text | {"fixedrange": True, "automargin": True, "zeroline": False} | options


def percent_axis(title: str, **options: Any) -> dict[str, Any]:
    return axis(title, **{"tickformat": ".1~%", "rangemode": "tozero", **options})


def whole_axis(title: str, low: int, high: int) -> dict[str, Any]:
    """An axis of whole numbers, with no tick between two of them."""
    ticks = {"dtick": 1} if high - low < 8 else {"tickformat": ",d", "nticks": 7}
    return axis(title, range=[low - 0.7, high + 0.7], **ticks)


def count_axis(title: str, count: int, start: int = 1) -> dict[str, Any]:
    """A logarithmic axis of trials, on which the first few can still be seen."""
    span = [log10(start), log10(max(count, 10)) * 1.08]
    return axis(title, type="log", dtick=1, tickformat=",", range=span)


def figure(traces: Sequence[Trace], x: dict[str, Any], y: dict[str, Any], **layout: Any) -> Figure:
    legend = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "font": {"size": 14}}
    base = {"height": 320, "margin": {"l": 0, "r": 8, "t": 28, "b": 0}, "dragmode": False}
    shown = {"showlegend": True, "legend": legend | {"itemclick": False, "itemdoubleclick": False}}
    return {"data": list(traces), "layout": base | shown | {"xaxis": x, "yaxis": y} | layout}


def _trace(points: Mapping[Any, float], name: str, style: str) -> Trace:
    hover = f"%{{x}}: %{{y:{style}}}<extra>{name}</extra>"
    return {"x": list(points), "y": list(points.values()), "name": name, "hovertemplate": hover}


def line(
    points: Mapping[Any, float], name: str, colour: str, style: str = PERCENT, **look: Any
) -> Trace:
    pen = {"color": colour, "width": 3, **look}
    return _trace(points, name, style) | {"type": "scatter", "mode": "lines", "line": pen}


def exact(points: Mapping[Any, float], style: str = PERCENT, mode: str = "lines") -> Trace:
    marker = {"symbol": "diamond", "size": 9 if len(points) < 60 else 5, "color": EXACT}
    return line(points, "Exact", EXACT, style) | {"mode": mode, "marker": marker}


def simulated_bars(points: Mapping[Any, float]) -> Trace:
    bars = {"type": "bar", "width": 0.8, "marker": {"color": SIMULATED}}
    return _trace(points, "Simulated", PERCENT) | bars


def simulated_dots(estimates: Mapping[Any, Estimate], style: str = PERCENT) -> Trace:
    """Dots with whiskers for their 95% intervals."""
    whiskers = {
        "array": [one.high - one.value for one in estimates.values()],
        "arrayminus": [one.value - one.low for one in estimates.values()],
    }
    return _trace({x: one.value for x, one in estimates.items()}, "Simulated", style) | {
        "type": "scatter",
        "mode": "markers",
        "cliponaxis": False,
        "customdata": [[one.low, one.high] for one in estimates.values()],
        "marker": {"color": SIMULATED, "size": 10},
        "error_y": whiskers | {"color": SIMULATED, "thickness": 1.5, "width": 4},
    }


def simulated_path(estimates: Mapping[Any, Estimate]) -> list[Trace]:
    """A running estimate, inside a band for its 95% interval."""
    xs, values = list(estimates), list(estimates.values())
    band = {
        "type": "scatter",
        "x": xs + xs[::-1],
        "y": [one.high for one in values] + [one.low for one in values[::-1]],
        "mode": "none",
        "fill": "toself",
        "fillcolor": SIMULATED,
        "opacity": 0.2,
        "hoverinfo": "skip",
        "showlegend": False,
    }
    path = line({x: one.value for x, one in estimates.items()}, "Simulated", SIMULATED, width=2)
    path["customdata"] = [[one.low, one.high] for one in values]
    mode = "lines+markers" if len(xs) < 30 else "lines"
    return [band, path | {"mode": mode, "cliponaxis": False}]


def note(x: float, y: float, text: str, below: bool = False) -> dict[str, Any]:
    """A label that points at a place on a chart."""
    arrow = {"arrowcolor": GUIDE, "ax": 24, "ay": 38 if below else -30}
    return {"x": x, "y": y, "text": text, "font": {"size": 14}} | arrow


def vertical_line(
    x: float, text: str, colour: str | None = None, low: bool = False
) -> dict[str, Any]:
    """A vertical line: faint, or bold if it has a colour. A `low` label is at its foot."""
    label = {"text": f" {text}", "textposition": "end", "xanchor": "left", "yanchor": "top"}
    if low:
        label |= {"textposition": "start", "yanchor": "bottom"}
    place = {"type": "line", "x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1}
    pen = {"color": colour, "width": 3} if colour else GUIDE_PEN
    return place | {"line": pen, "label": label | {"textangle": 0}}


def shade(left: float, right: float, text: str) -> dict[str, Any]:
    """A shaded vertical band, with a label."""
    box = {"type": "rect", "x0": left, "x1": right, "yref": "paper", "y0": 0, "y1": 1}
    look = {"fillcolor": "rgba(27, 116, 201, 0.12)", "line": {"width": 0}, "layer": "below"}
    label = {"text": text, "textposition": "top left", "yanchor": "top", "padding": 8}
    return box | look | {"label": label}


def level(y: float, text: str = "") -> dict[str, Any]:
    """A faint horizontal line."""
    across = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": y, "y1": y}
    label = {"text": text, "textposition": "start", "xanchor": "left"}
    return across | {"line": GUIDE_PEN} | ({"label": label} if text else {})


def even_chance() -> dict[str, Any]:
    return level(0.5)
