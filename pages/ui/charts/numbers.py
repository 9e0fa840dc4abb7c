"""A chart's own numbers, as a table or in a few words."""

from collections.abc import Callable
from typing import NamedTuple

from pages.ui.charts import Figure, Trace
from pig_core.words import number, percent

MOST_LISTED = 9  # values of one trace


class ChartTable(NamedTuple):
    caption: str
    columns: list[str]
    rows: list[list[str]]


def _y_formatter(figure: Figure) -> Callable[[float], str]:
    return percent if figure["layout"]["yaxis"].get("tickformat", "").endswith("%") else number


def named_traces(figure: Figure) -> list[Trace]:
    """The traces that are in the legend and have any points."""
    return [trace for trace in figure["data"] if trace.get("showlegend", True) and trace["x"]]


def as_table(figure: Figure) -> ChartTable:
    """A table with a row for each x value, and a column for each named trace."""
    x_axis, y_axis = figure["layout"]["xaxis"], figure["layout"]["yaxis"]
    show = _y_formatter(figure)
    columns: dict[str, dict[int | str, str]] = {}
    for trace in named_traces(figure):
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
    return ChartTable(y_axis["title"]["text"], [x_axis["title"]["text"], *columns], rows)


def in_words(figure: Figure) -> str:
    """A description of the axes and of each trace: whole, or by its ends and its highest point."""
    show, layout = _y_formatter(figure), figure["layout"]
    said = [f"Up: {layout['yaxis']['title']['text']}. Across: {layout['xaxis']['title']['text']}."]
    for trace in named_traces(figure):
        points = sorted(zip(trace["x"], trace["y"], strict=True))
        each = [f"{show(y)} at {x if isinstance(x, str) else number(x)}" for x, y in points]
        heights = [y for _, y in points]
        if len(points) > 1 and len(set(heights)) == 1:
            gist = f"{show(heights[0])} throughout"
        elif len(points) <= MOST_LISTED:
            gist = "; ".join(each)
        else:
            gist = f"from {each[0]} to {each[-1]}; highest is {each[heights.index(max(heights))]}"
        said.append(f"{trace['name']}: {gist}.")
    return " ".join(said)
