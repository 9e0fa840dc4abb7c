"""The charts of Play."""

from collections.abc import Sequence

from pages.ui import charts
from pages.ui.charts import GUIDE, SEATS, Figure, axis, figure, line


def win_chance(chances: Sequence[float], name: str, seat: int, mistakes: Sequence[int]) -> Figure:
    """A seat's win chance after each move, with the costliest choices numbered."""
    path = line(dict(enumerate(chances)), "Chance to win", SEATS[seat]) | {"name": name}
    flags = [
        charts.note(move - 1, chances[move - 1], f"<b>{n}</b>", chances[move - 1] > 0.8)
        for n, move in enumerate(mistakes, 1)
    ]
    y = charts.percent_axis("Chance to win", range=[-0.02, 1.02])
    half = charts.even_chance()
    return figure([path], axis("Move"), y, height=280, shapes=[half], annotations=flags)


def narrowing(possible: Sequence[range], secret: int) -> Figure:
    """The thresholds that fitted the evidence after each turn, as a shrinking bar."""
    bars = {
        "type": "bar",
        "name": "Still possible",
        "x": list(range(len(possible))),
        "base": [span[0] - 0.5 for span in possible],
        "y": [len(span) for span in possible],
        "hovertext": [f"{span[0]} to {span[-1]}" for span in possible],
        "hoverinfo": "text",
        "marker": {"color": SEATS[1]},
    }
    truth = line(
        {-1: secret, len(possible): secret}, "The secret", GUIDE, ".0f", dash="dash", width=2
    )
    x = axis("Its turns so far", range=[-0.6, len(possible) - 0.4], dtick=1 + len(possible) // 10)
    return figure([bars, truth], x, axis("Threshold", tickformat="d"), height=240)
