"""The map of every match-up, and the slider's pointer."""

from pages.ui.charts import SEATS, Figure, Trace, line
from pages.ui.charts.maps import Values, heatmap


def match_ups(chances: Values) -> Figure:
    bar = {
        "title": {"text": "You win"},
        "tickvals": [0.3, 0.4, 0.5, 0.6, 0.7],
        "ticktext": ["≤30%", "40%", "50%", "60%", "≥70%"],
    }
    return heatmap(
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


def pointer(x: int, y: float | None, top: float) -> Trace:
    """Marks the slider's place: on the curve if there is one. The slider's script moves it."""
    return line({}, "You", SEATS[0], dash="dot", width=2) | {
        "x": [x, x],
        "y": [0, top if y is None else y],
        "mode": "lines+markers",
        "marker": {"size": [0, 0 if y is None else 17], "color": SEATS[0], "opacity": 1},
        "cliponaxis": False,
        "hoverinfo": "skip",
        "hovertemplate": None,
        "showlegend": False,
    }
