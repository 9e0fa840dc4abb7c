"""Perfect play, as a map and as a landscape."""

from collections.abc import Sequence

from pages.ui.charts import Figure, note
from pages.ui.charts.maps import Values, by_scores, packed

LOW_TO_HIGH = [[0, "#FFF3D6"], [0.25, "#F2A6B8"], [0.55, "#8662E8"], [1, "#2B1766"]]


def first_holds(totals: Values, labelled: Sequence[tuple[int, int]]) -> Figure:
    top = min(2 * int(totals[0, 0]) + 8, int(totals.max()))  # so that ordinary positions differ
    ticks = sorted({max(1, top * quarter // 4) for quarter in range(1, 5)})
    labels = [f"{tick}{'+' if tick == top < totals.max() else ''}" for tick in ticks]
    bar = {"title": {"text": "Hold at"}, "tickvals": ticks, "ticktext": labels}
    chart = by_scores(totals, "Hold at %{z}", bar, colorscale=LOW_TO_HIGH, zmin=0, zmax=top)
    tag = {"bgcolor": "white", "arrowcolor": "black", "font": {"color": "black", "size": 14}}
    chart["layout"]["annotations"] = [note(*at, str(totals[at])) | tag for at in labelled]
    return chart


def landscape(totals: Values) -> Figure:
    surface = {
        "type": "surface",
        "z": packed(totals),
        "colorscale": LOW_TO_HIGH,
        "showscale": False,
        "hovertemplate": "Your score %{x}<br>Their score %{y}<br>Hold at %{z}<extra></extra>",
    }
    titles = {"xaxis": "Your score", "yaxis": "Their score", "zaxis": "Turn total"}
    scene = {name: {"title": {"text": text}} for name, text in titles.items()}
    view = {"camera": {"eye": {"x": 2.1, "y": -1.9, "z": 0.9}}, "aspectmode": "cube"}
    margin = dict.fromkeys("lrtb", 0)
    return {"data": [surface], "layout": {"height": 460, "margin": margin, "scene": scene | view}}
