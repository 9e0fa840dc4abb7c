"""The scale of a worksheet's graph."""

from itertools import count
from math import ceil

from pages.lessons.kit.lesson import Sheet

MOST_MARKS = 7


def marks(sheet: Sheet) -> list[float]:
    """Round numbers up the side of a worksheet's graph, with room for lucky results too."""
    highest = min(1.5 * max(1, *(row[-1] for row in sheet.rows.values())), sheet.most)
    steps = (size * 10**power for power in count(-1) for size in (2, 5, 10))
    step = next(step for step in steps if highest <= MOST_MARKS * step)
    return [mark * step for mark in range(ceil(highest / step) + 1)]
