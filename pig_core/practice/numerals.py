"""Exact numbers as they are written for a student, and the roundings that may stand for them."""

from decimal import Decimal
from fractions import Fraction
from math import floor

from pig_core.practice.model import Quantity

FIGURES = 2  # the fewest significant figures in a rounded answer
HALF = Fraction(1, 2)


def rounded(value: Fraction, places: int) -> Fraction:
    """A value to so many decimal places, with a half going up, as it does at school."""
    return Fraction(floor(value * 10**places + HALF), 10**places)


def roundings(value: Fraction, places: int) -> set[Fraction]:
    """A value to so many decimal places, both rounded and cut short."""
    return {rounded(value, places), Fraction(floor(value * 10**places), 10**places)}


def fewest_places(value: Fraction, quantity: Quantity) -> int:
    """The decimal places that a rounding of this value must keep."""
    if quantity == "count":
        return 0
    places = 1
    while 0 < value * 10**places < 10 ** (FIGURES - 1):
        places += 1
    return places


def decimal(value: Fraction, places: int = 4) -> str:
    """A value as a decimal, with no more places than it needs."""
    near = rounded(value, places)
    return f"{Decimal(near.numerator) / near.denominator:f}"


def equals(value: Fraction, places: int = 2) -> str:
    """A value as the end of a calculation: "= 0.375", or "≈ 0.33"."""
    return f"= {decimal(value)}" if rounded(value, 4) == value else f"≈ {decimal(value, places)}"


def written(value: Fraction, quantity: Quantity) -> str:
    """A value in its shortest form that would be judged as that value."""
    if quantity == "probability":
        return decimal(value) if value.denominator in (50, 100) else str(value)
    return decimal(value, 0 if quantity == "count" else 2)


def in_full(value: Fraction, quantity: Quantity) -> str:
    """An answer for a key: "3/8 = 0.375 = 37.5%", "75" or "4.5 points"."""
    if quantity == "count":
        return decimal(value)
    if quantity == "points":
        return f"{decimal(value, 2)} point{'' if value == 1 else 's'}"
    places = 4 if rounded(value, 4) == value else fewest_places(value, quantity) + 1
    sign = "=" if rounded(value, places) == value else "≈"
    return f"{value} {sign} {decimal(value, places)} = {decimal(100 * value, places - 2)}%"
