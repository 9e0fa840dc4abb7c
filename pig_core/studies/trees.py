"""Tree diagrams of two tries: two rolls of a die, or two tiles from a bag that are not put back.

The bag has one tile for each face of the die. A path says whether each try was the bad one.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations, product
from math import prod
from typing import NamedTuple

import numpy as np

from pig_core.rules import Rules
from pig_core.simulation import Dice
from pig_core.turns import Ints

Path = tuple[bool, ...]

ENDS: list[Path] = list(product((True, False), repeat=2))
BRANCHES: list[Path] = [(True,), (False,), *ENDS]  # each is named by the path that it ends
EXACTLY_ONE = [end for end in ENDS if sum(end) == 1]
AT_LEAST_ONE = [end for end in ENDS if any(end)]


class Chance(NamedTuple):
    """A probability as a tree shows it, which is not in lowest terms."""

    ways: int
    out_of: int

    def __str__(self) -> str:
        return f"{self.ways}/{self.out_of}"

    @property
    def value(self) -> Fraction:
        return Fraction(self.ways, self.out_of)


class Tree(NamedTuple):
    """The tree of two tries, under rules that have one die."""

    rules: Rules
    is_bag: bool = False

    @property
    def outcomes(self) -> int:
        """The number of equally likely pairs of faces."""
        return self.chance(ENDS[0]).out_of

    def branch(self, path: Path) -> Chance:
        """The chance of a path's last try, given those before it."""
        taken = path[:-1] if self.is_bag else ()
        left, bad_left = self.rules.sides - len(taken), 1 - sum(taken)
        return Chance(bad_left if path[-1] else left - bad_left, left)

    def along(self, path: Path) -> list[Chance]:
        """The chance on each branch of a path."""
        return [self.branch(path[: tries + 1]) for tries in range(len(path))]

    def chance(self, path: Path) -> Chance:
        """The chance of a whole path: its branches, multiplied."""
        return Chance(*map(prod, zip(*self.along(path), strict=True)))

    def total(self, ends: Sequence[Path]) -> Chance:
        """The chance of any of these paths: theirs, added."""
        return Chance(sum(self.chance(end).ways for end in ends), self.outcomes)

    def simulate(self, trials: int, seed: int) -> Ints:
        """The two faces of each trial. More trials with the same seed extend the same run."""
        if not self.is_bag:
            return Dice(self.rules, seed).throw(2 * trials).reshape(-1, 2) + 1
        pairs = np.array(list(permutations(range(1, self.rules.sides + 1), 2)))
        return pairs[np.random.default_rng(seed).integers(len(pairs), size=trials)]

    def ends_reached(self, trials: int, seed: int) -> Ints:
        """The end that each of those trials comes to, as an index into `ENDS`."""
        is_safe = self.simulate(trials, seed) != self.rules.bust_face
        return 2 * is_safe[:, 0] + is_safe[:, 1]
