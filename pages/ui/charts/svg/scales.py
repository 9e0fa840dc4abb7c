"""Scales, which map an axis's values to places in the picture."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10
from typing import Any

from pig_core.words import number

MOST_STEPS = 6  # between ticks
SPARE = 0.06  # of the data's span, at each end of an axis that has no range of its own


@dataclass(frozen=True)
class Scale:
    """An axis from `low` to `high`, drawn from `start` to `end`.

    As in Plotly, `low` and `high` are exponents on a log axis, and indexes among categories.
    """

    axis: Mapping[str, Any]
    categories: Sequence[str]
    low: float
    high: float
    start: float
    end: float

    @classmethod
    def of(
        cls, axis: Mapping[str, Any], values: Sequence[Any], start: float, end: float
    ) -> "Scale":
        categories = list(dict.fromkeys(one for one in values if isinstance(one, str)))
        if "range" in axis:
            low, high = axis["range"]
        elif categories:
            low, high = -0.5, len(categories) - 0.5
        else:
            numbers = list(map(log10, values) if axis.get("type") == "log" else values)
            low, high = _padded_range(numbers, from_zero=axis.get("rangemode") == "tozero")
        return cls(axis, categories, low, high, start, end)

    @property
    def title(self) -> str:
        return str(self.axis["title"]["text"])

    @property
    def unit(self) -> float:
        """The length of one step along the axis."""
        return (self.end - self.start) / (self.high - self.low)

    def __call__(self, value: Any) -> float:
        if self.categories:
            value = self.categories.index(value)
        elif self.axis.get("type") == "log":
            value = log10(value)
        return self.start + (float(value) - self.low) * self.unit

    def shows(self, value: Any) -> bool:
        return min(self.start, self.end) - 0.5 <= self(value) <= max(self.start, self.end) + 0.5

    def ticks(self) -> list[tuple[float, str]]:
        """Each tick's place and label."""
        if self.categories:
            return [(self(name), name) for name in self.categories]
        form, is_log = self.axis.get("tickformat", ""), self.axis.get("type") == "log"
        span = self.high - self.low
        if is_log:
            step = 1.0 if span <= MOST_STEPS else 2.0
        else:
            step = self.axis.get("dtick") or max(round_step(span), form.endswith("d"))
        steps = range(ceil(self.low / step - 1e-9), floor(self.high / step + 1e-9) + 1)
        values = [10 ** (one * step) if is_log else one * step for one in steps]
        return [
            (self(value), f"{number(100 * value)}%" if form.endswith("%") else _tick_label(value))
            for value in values
        ]


def _padded_range(values: Sequence[float], from_zero: bool) -> tuple[float, float]:
    low, high = min(values, default=0), max(values, default=0)
    low = min(low, 0) if from_zero else low
    spare = SPARE * (high - low) or 1
    return low if from_zero and low == 0 else low - spare, high + spare


def round_step(span: float) -> float:
    """The step between round ticks, on an axis that covers this span."""
    least = span / MOST_STEPS
    power = 10.0 ** floor(log10(least))
    return next(size * power for size in (1, 2, 5, 10) if size * power >= least * (1 - 1e-9))


def _tick_label(value: float) -> str:
    return f"{number(value / 10**6)} million" if value >= 10**6 else number(value)
