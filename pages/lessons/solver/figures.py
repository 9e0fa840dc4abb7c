"""The map of the chances of winning."""

from pages.ui.charts import Figure
from pages.ui.charts.maps import Values, by_scores


def win_chances(chances: Values) -> Figure:
    return by_scores(
        chances,
        "You win %{z:.1%}",
        {"title": {"text": "You win"}, "tickformat": ".0%"},
        zmin=0,
        zmax=1,
    )
