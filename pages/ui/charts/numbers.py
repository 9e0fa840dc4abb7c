"""A chart's own numbers, as a table."""

from typing import NamedTuple

from pages.ui.charts import Figure
from pig_core.words import number, percent


class Numbers(NamedTuple):
    measures: str
    columns: list[str]
    rows: list[list[str]]


def as_table(figure: Figure) -> Numbers:
    """A row for each place along the bottom axis, and a column for each named trace."""
    x_axis, y_axis = figure["layout"]["xaxis"], figure["layout"]["yaxis"]
    show = percent if y_axis.get("tickformat", "").endswith("%") else number
    columns: dict[str, dict[int | str, str]] = {}
    for trace in figure["data"]:
        if trace.get("showlegend", True) and trace["x"]:
            points = dict(zip(trace["x"], trace["y"], strict=True))
            columns[trace["name"]] = {x: show(y) for x, y in points.items()}
            if spans := trace.get("customdata"):
                columns[f"{trace['name']}: 95% interval"] = {
                    x: f"{show(low)} to {show(high)}"
                    for x, (low, high) in zip(points, spans, strict=True)
                }
    places = list(dict.fromkeys(x for column in columns.values() for x in column))
    if all(isinstance(x, int) for x in places):
        places.sort()
    rows = [[str(x), *(column.get(x, "") for column in columns.values())] for x in places]
    return Numbers(y_axis["title"]["text"], [x_axis["title"]["text"], *columns], rows)
