"""A slider whose figure and chart follow the drag, with no trip to the server."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pages.ui.components import kit
from pages.ui.state.items import StoredItem


class Stop(NamedTuple):
    """What to show at one value of the slider."""

    figure: str
    caption: str
    height: float | None  # of the pointer on the chart


def show(
    label: str,
    item: StoredItem[int],
    on_rest: Callable[[int], None],
    stops: Sequence[Stop],
    chart_key: str,
) -> None:
    """`stops[0]` is for the value 1. The chart's last trace must be a `figures.pointer`."""

    def save(new: int) -> None:
        if 1 <= new <= len(stops):
            on_rest(new)

    data = {"label": label, "value": item.get(), "stops": stops, "chart": chart_key}
    kit.show_control(__name__, item.name, data, int, save)
