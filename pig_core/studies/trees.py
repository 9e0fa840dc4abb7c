"""Tree diagrams of two tries: two rolls of a die, or two tiles from a bag that are not put back.

The bag has one tile for each face of the die. A path says whether each try was the bad one.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np

from pig_core.practice import trials as practice_trials
from pig_core.practice.model import Device, Experiment, Outcome
from pig_core.rules import Rules
from pig_core.simulation import Dice
from pig_core.studies.outcomes import require_one_bad_face
from pig_core.turns import Ints

Path = tuple[bool, ...]

MOST_FROM_A_BAG = practice_trials.MOST_TRIALS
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


@cache
def _two_tries(sides: int, is_bag: bool) -> Experiment:
    """Two tries, which score the number that are bad."""
    outcomes = (Outcome("bad", 1, value=1), Outcome("safe", sides - 1))
    device = Device("bag", "tile", outcomes) if is_bag else Device("die", "die", outcomes)
    return Experiment.of([device] * 2, lambda a, b: a.value + b.value, put_back=not is_bag)


class Tree(NamedTuple):
    """The tree of two tries, under rules that have one die."""

    rules: Rules
    is_bag: bool = False

    @property
    def experiment(self) -> Experiment:
        require_one_bad_face(self.rules, "This tree")
        return _two_tries(self.rules.sides, self.is_bag)

    @property
    def outcomes(self) -> int:
        """The number of equally likely pairs of faces."""
        return self.chance(ENDS[0]).out_of

    def branch(self, path: Path) -> Chance:
        """The chance of a path's last try, given those before it."""
        *before, last = (int(not is_bad) for is_bad in path)
        return Chance(*self.experiment.branch(before, last))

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
        """The two faces of each trial. More trials with the same seed extend the same run.

        A die's rolls are those of the game, so that the public API can replay them.
        """
        if not self.is_bag:
            return Dice(self.rules, seed).throw(2 * trials).reshape(-1, 2) + 1
        tiles = sorted(range(1, self.rules.sides + 1), key=lambda n: n != self.rules.bust_face)
        return np.take(tiles, practice_trials.simulate(self.experiment, trials, seed).parts)

    def ends_reached(self, trials: int, seed: int) -> Ints:
        """The end that each of those trials comes to, as an index into `ENDS`."""
        is_safe = self.simulate(trials, seed) != self.rules.bust_face
        ends: Ints = 2 * is_safe[:, 0] + is_safe[:, 1]
        return ends
