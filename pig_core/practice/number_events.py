"""Things that can be true of a number on a card, a die or a spinner."""

from collections.abc import Callable
from math import isqrt
from typing import NamedTuple

from pig_core.practice.draws import Draws


class NumberEvent(NamedTuple):
    words: str  # to follow "gets" or "is"
    holds: Callable[[int], bool]


EVEN = NumberEvent("an even number", lambda number: number % 2 == 0)
ODD = NumberEvent("an odd number", lambda number: number % 2 == 1)
SQUARE = NumberEvent("a square number", lambda number: isqrt(number) ** 2 == number)
PRIME = NumberEvent(
    "a prime number", lambda number: number > 1 and all(number % by for by in range(2, number))
)


def simple(draws: Draws, highest: int) -> NumberEvent:
    """An event that needs no number facts beyond odd and even."""
    limit = draws.number(2, highest - 1)
    above = NumberEvent(f"a number greater than {limit}", lambda number: number > limit)
    below = NumberEvent(f"a number less than {limit}", lambda number: number < limit)
    return draws.one([EVEN, ODD, above, above, below, below])


def harder(draws: Draws) -> NumberEvent:
    """An event about primes, squares, multiples or factors."""
    step, whole = draws.number(3, 6), draws.one([12, 18, 20, 24, 30, 36])
    multiple = NumberEvent(f"a multiple of {step}", lambda number: number % step == 0)
    factor = NumberEvent(f"a factor of {whole}", lambda number: whole % number == 0)
    return draws.one([PRIME, SQUARE, multiple, multiple, factor, factor])
