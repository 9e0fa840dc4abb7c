"""Heatmaps. Each takes `values[x, y]`."""

from base64 import b64encode
from typing import Any

from numpy.typing import NDArray

from pages.ui.charts import Figure, Trace, axis, figure

Values = NDArray[Any]

THEM_TO_YOU = [
    [0, "#11508F"],
    [0.25, "#6FA8DF"],
    [0.5, "#FAF6F0"],
    [0.75, "#EC84A8"],
    [1, "#A61E4D"],
]


def packed(values: Values) -> dict[str, str]:
    """An array in Plotly's base64 form."""
    data = b64encode(values.T.astype("<f4").tobytes()).decode()
    return {"dtype": "f4", "bdata": data, "shape": "{1}, {0}".format(*values.shape)}


def heatmap(values: Values, x: str, y: str, hover: str, bar: Trace, **look: Any) -> Figure:
    trace = {
        "type": "heatmap",
        "z": packed(values),
        "colorscale": THEM_TO_YOU,
        "colorbar": {"thickness": 12, "tickfont": {"size": 13}} | bar,
        "hoverongaps": False,
        "hovertemplate": f"{x} %{{x}}<br>{y} %{{y}}<br>{hover}<extra></extra>",
    }
    across, up = axis(x, tickformat="d"), axis(y, tickformat="d")
    return figure([trace | look], across, up, height=400, showlegend=False)


def by_scores(values: Values, hover: str, bar: Trace, **look: Any) -> Figure:
    return heatmap(values, "Your score", "Their score", hover, bar, **look)
