"""The map of every match-up."""

from pages.ui.charts import Figure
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
