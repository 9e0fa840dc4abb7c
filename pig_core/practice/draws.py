"""The random choices that make a question, which a seed must repeat in every release."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Draws:
    """Seeded choices, all made from `Random.random`: the one method that Python never changes."""

    def __init__(self, seed: str) -> None:
        source = Random()
        source.seed(seed, version=2)
        self._random = source.random

    def number(self, least: int, most: int) -> int:
        return least + int(self._random() * (most - least + 1))

    def one(self, items: Sequence[T]) -> T:
        return items[self.number(0, len(items) - 1)]

    def some(self, items: Sequence[T], count: int) -> list[T]:
        """Different items, in a random order."""
        left = list(items)
        return [left.pop(self.number(0, len(left) - 1)) for _ in range(count)]

    def split(self, total: int, parts: int, least: int = 1) -> list[int]:
        """Whole numbers, each at least `least`, that add up to `total`."""
        spare = total - parts * (least - 1)
        cuts = sorted(self.some(range(1, spare), parts - 1))
        return [high - low + least - 1 for low, high in pairwise([0, *cuts, spare])]
