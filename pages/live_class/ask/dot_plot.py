"""A class's numbers as a dot plot, on a line that one silly answer cannot stretch."""

import math
from collections.abc import Sequence
from statistics import median, quantiles
from typing import NamedTuple

from pages.ui import markup
from pages.ui.charts.svg.scales import round_step
from pages.ui.components import stage
from pages.ui.components.stage import Picture, Stage
from pig_core.classroom.questions import Asked

HEIGHTS = (340, 340)
REACH = 5  # beyond a quartile, in interquartile ranges or in medians, whichever is larger
COMMONEST = 4  # how many of the answers are named


class DotPlot(NamedTuple):
    ticks: list[tuple[float, str]]  # each with its label
    dots: list[float]  # in order
    below: int  # how many are too far out to draw
    above: int


def of(numbers: Sequence[float]) -> DotPlot:
    first, middle, third = quantiles([*numbers] * (1 + (len(numbers) < 2)), method="inclusive")
    reach = REACH * (max(third - first, abs(middle)) or 1)
    dots = sorted(one for one in numbers if first - reach <= one <= third + reach)
    low, high = dots[0], dots[-1]
    if math.isclose(low, high, rel_tol=1e-4):
        low, high = min(low, 0), max(high, 0) + (not high)
    step = round_step(high - low)
    steps = range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)
    below = sum(one < dots[0] for one in numbers)
    ticks = [(one * step, _figure(one * step, 9)) for one in steps]
    return DotPlot(ticks, dots, below, len(numbers) - len(dots) - below)


def show(asked: Asked) -> None:
    groups = asked.grouped()
    numbers = [one.number for one in asked.answers.values() if one.number is not None]
    says = ", ".join(f"{len(students)} said {text}" for text, students in groups.items())
    picture = Picture("ask/dots", of(numbers)._asdict(), says, HEIGHTS, "live_class")
    stage.show("asked-numbers", Stage("", picture))
    repeated = [(text, len(students)) for text, students in groups.items() if len(students) > 1]
    commonest = sorted(repeated, key=lambda one: -one[1])[:COMMONEST]
    middle = _figure(median(numbers), 4)
    markup.show("live_class/ask/macros:summary", commonest=commonest, median=middle)


def _figure(value: float, digits: int) -> str:
    """A number to so many significant digits, though never fewer than its whole part has."""
    return f"{value:,.{min(15, max(digits, len(f'{abs(value):.0f}')))}g}"
