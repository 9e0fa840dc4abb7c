"""Rounding as it is taught in school, and so that figures shown together still add up."""

from collections.abc import Sequence
from fractions import Fraction

WHOLE = 1000  # tenths of a percent


def half_up(value: float | Fraction, places: int) -> float:
    """A number rounded with halves going away from 0, where Python's go to an even digit."""
    return round(float(value) * (1 + 2**-50), places)  # a nudge just larger than a float's error


def tenths(chance: float | Fraction) -> int:
    """A chance in tenths of a percent, rounded just as `words.percent` rounds it."""
    return round(10 * half_up(100 * chance, 1))


def round_to_total(parts: Sequence[float | Fraction], total: int) -> list[int]:
    """The parts in tenths of a percent, adding up to `total`: the largest remainder method.

    Each is rounded to the nearest, and then those that came closest to going the other way do so.
    A part that is 0 stays 0, and none changes sign.
    """
    rounded = [tenths(part) for part in parts]
    missing = total - sum(rounded)
    step = 1 if missing > 0 else -1
    free = [at for at, part in enumerate(parts) if part and part * (rounded[at] + step) >= 0]
    free.sort(key=lambda at: step * (rounded[at] - WHOLE * parts[at]))
    for at in free[: abs(missing)]:
        rounded[at] += step
    return rounded


def change(before: float, after: float) -> int:
    """The difference between two chances as they are shown, in tenths of a percent."""
    return tenths(after) - tenths(before)
