"""The lab's map of a strategy."""

from pages.ui.charts import Figure
from pages.ui.charts.maps import Values, by_scores

BOLDNESS = 12  # points either side of perfect play that the colours cover


def boldness(points: Values) -> Figure:
    bar = {
        "tickvals": [-BOLDNESS, 0, BOLDNESS],
        "ticktext": [f"{BOLDNESS}+<br>sooner", "same", f"{BOLDNESS}+<br>later"],
    }
    hover = "%{z:+.1f} points, against perfect play"
    return by_scores(points, hover, bar, zmin=-BOLDNESS, zmax=BOLDNESS)
