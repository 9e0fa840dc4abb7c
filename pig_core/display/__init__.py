"""The HTML that Jupyter shows for a game or a distribution.

The templates escape all that they show. They set no colour of text or page, so they suit any theme.
"""

from collections.abc import Mapping
from functools import cache
from itertools import groupby
from math import ceil, fsum
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from pig_core import words

if TYPE_CHECKING:
    from jinja2 import Environment

MOST_BARS = 24
THIN_TAIL = 0.005  # the most chance that is swept into one bar at either end


class Bin(NamedTuple):
    low: int
    high: int
    chance: float


def bars(chances: Mapping[int, float]) -> list[Bin]:
    """A bin for each outcome, or if there are too many, equal ranges between two thin tails."""
    if len(chances) <= MOST_BARS:
        return [Bin(outcome, outcome, chance) for outcome, chance in chances.items()]
    outcomes, so_far = list(chances), np.cumsum(list(chances.values()))
    first, last = (outcomes[at] for at in np.searchsorted(so_far, [THIN_TAIL, 1 - THIN_TAIL]))
    width = ceil((last - first + 1) / (MOST_BARS - 2))
    upper_tail = (last - first) // width + 1

    def place(outcome: int) -> int:
        return min(max((outcome - first) // width, -1), upper_tail)

    groups = (list(group) for _, group in groupby(outcomes, place))
    return [Bin(group[0], group[-1], fsum(chances[one] for one in group)) for group in groups]


@cache
def _templates() -> "Environment":
    import jinja2  # here, so that a program that draws nothing does not load it

    return jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def render(template: str, /, **values: object) -> str:
    return _templates().get_template(f"{template}.html").render(values, words=words)
