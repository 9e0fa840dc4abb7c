"""Charts of a whole table of numbers. Each takes `values[across, up]`."""

from base64 import b64encode
from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from pages.ui.charts import Figure, Trace, axis, figure, note

Values = NDArray[Any]

THEM_TO_YOU = [
    [0, "#11508F"],
    [0.25, "#6FA8DF"],
    [0.5, "#FAF6F0"],
    [0.75, "#EC84A8"],
    [1, "#A61E4D"],
]
LOW_TO_HIGH = [[0, "#FFF3D6"], [0.25, "#F2A6B8"], [0.55, "#8662E8"], [1, "#2B1766"]]
BOLDNESS = 12  # points either side of perfect play that the colours cover


def _packed(values: Values) -> dict[str, str]:
    """Plotly's compact form for an array."""
    data = b64encode(values.T.astype("<f4").tobytes()).decode()
    return {"dtype": "f4", "bdata": data, "shape": "{1}, {0}".format(*values.shape)}


def _map(values: Values, x: str, y: str, hover: str, bar: Trace, **look: Any) -> Figure:
    trace = {
        "type": "heatmap",
        "z": _packed(values),
        "colorscale": THEM_TO_YOU,
        "colorbar": {"thickness": 12, "tickfont": {"size": 13}} | bar,
        "hoverongaps": False,
        "hovertemplate": f"{x} %{{x}}<br>{y} %{{y}}<br>{hover}<extra></extra>",
    }
    return figure(
        [trace | look],
        axis(x, tickformat="d"),
        axis(y, tickformat="d"),
        height=400,
        showlegend=False,
    )


def _by_scores(values: Values, hover: str, bar: Trace, **look: Any) -> Figure:
    return _map(values, "Your score", "Their score", hover, bar, **look)


def match_ups(chances: Values) -> Figure:
    bar = {
        "title": {"text": "You win"},
        "tickvals": [0.3, 0.4, 0.5, 0.6, 0.7],
        "ticktext": ["≤30%", "40%", "50%", "60%", "≥70%"],
    }
    return _map(
        chances,
        "You hold at",
        "Opponent holds at",
        "You win %{z:.1%}",
        bar,
        x0=1,
        y0=1,
        zmin=0.3,
        zmax=0.7,
    )


def win_chances(chances: Values) -> Figure:
    return _by_scores(
        chances,
        "You win %{z:.1%}",
        {"title": {"text": "You win"}, "tickformat": ".0%"},
        zmin=0,
        zmax=1,
    )


def first_holds(totals: Values, labelled: Sequence[tuple[int, int]]) -> Figure:
    top = min(2 * int(totals[0, 0]) + 8, int(totals.max()))  # so that ordinary positions differ
    ticks = sorted({max(1, top * quarter // 4) for quarter in range(1, 5)})
    labels = [f"{tick}{'+' if tick == top < totals.max() else ''}" for tick in ticks]
    bar = {"title": {"text": "Hold at"}, "tickvals": ticks, "ticktext": labels}
    chart = _by_scores(totals, "Hold at %{z}", bar, colorscale=LOW_TO_HIGH, zmin=0, zmax=top)
    tag = {"bgcolor": "white", "arrowcolor": "black", "font": {"color": "black", "size": 14}}
    chart["layout"]["annotations"] = [note(*at, str(totals[at])) | tag for at in labelled]
    return chart


def boldness(points: Values) -> Figure:
    bar = {
        "tickvals": [-BOLDNESS, 0, BOLDNESS],
        "ticktext": [f"{BOLDNESS}+<br>sooner", "same", f"{BOLDNESS}+<br>later"],
    }
    hover = "%{z:+.1f} points, against perfect play"
    return _by_scores(points, hover, bar, zmin=-BOLDNESS, zmax=BOLDNESS)


def landscape(totals: Values) -> Figure:
    surface = {
        "type": "surface",
        "z": _packed(totals),
        "colorscale": LOW_TO_HIGH,
        "showscale": False,
        "hovertemplate": "Your score %{x}<br>Their score %{y}<br>Hold at %{z}<extra></extra>",
    }
    titles = {"xaxis": "Your score", "yaxis": "Their score", "zaxis": "Turn total"}
    scene = {name: {"title": {"text": text}} for name, text in titles.items()}
    view = {"camera": {"eye": {"x": 2.1, "y": -1.9, "z": 0.9}}, "aspectmode": "cube"}
    margin = dict.fromkeys("lrtb", 0)
    return {"data": [surface], "layout": {"height": 460, "margin": margin, "scene": scene | view}}
