"""Exact numbers as they are written for a student, and the roundings that may stand for them."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import floor

from pig_core.practice.model import Quantity

FIGURES = 2  # the fewest significant figures in a rounded answer
HALF = Fraction(1, 2)


def rounded(value: Fraction, places: int) -> Fraction:
    """A value to so many decimal places, with a half going up, as it does at school."""
    return Fraction(floor(value * 10**places + HALF), 10**places)


@lru_cache(4096)
def roundings(value: Fraction, places: int) -> frozenset[Fraction]:
    """A value to so many decimal places, both rounded and cut short."""
    return frozenset({rounded(value, places), Fraction(floor(value * 10**places), 10**places)})


@lru_cache(4096)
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
    return _fixed(value, places).rstrip("0").rstrip(".") if places else _fixed(value, 0)


def written(value: Fraction, quantity: Quantity, in_decimals: bool) -> str:
    """A value as a student might type it, finely enough to be judged as that value."""
    if quantity != "probability":
        places = max(2, fewest_places(value, quantity))
        return decimal(value) if rounded(value, places) == value else _fixed(value, places)
    if in_decimals and rounded(value, 4) == value:
        return decimal(value)
    if value.denominator > 2000:
        return _fixed(value, fewest_places(value, quantity))
    return str(value)


def in_full(value: Fraction, quantity: Quantity) -> str:
    """An answer for a key: "3/8 = 0.375 = 37.5%", "75" or "4.5 points"."""
    if quantity == "count":
        return decimal(value)
    if quantity == "points":
        return f"{written(value, quantity, True)} point{'' if value == 1 else 's'}"
    if rounded(value, 5) == value:
        return f"{value} = {decimal(value, 5)} = {decimal(100 * value)}%"
    places = fewest_places(value, quantity) + 1
    return f"{value} ≈ {_fixed(value, places)} = {_fixed(100 * value, places - 2)}%"


def _fixed(value: Fraction, places: int) -> str:
    return f"{Decimal(f'{rounded(value, places) * 10**places}e-{places}'):f}"
