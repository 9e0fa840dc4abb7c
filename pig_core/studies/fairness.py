"""Tests of fairness for a class's real dice, and what their rolls would have scored."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

import numpy as np

from pig_core.rules import Rules
from pig_core.turns import Floats, Ints

CLASSES = 10_000
ENOUGH_EXPECTED = 5  # rolls of each face, for the chi-squared curve to be a fair guide
SURPRISING = 0.05  # is what fewer than this share of fair classes do
CLEARLY_LIKELIER = 10  # times, for one face to be a better explanation than the next
EXAMPLE_GROUPS, EXAMPLE_ROLLS_A_SIDE = 6, 10


class Unevenness(NamedTuple):
    """The chi-squared statistic of some counts, and of simulated classes with a fair die."""

    ours: float
    fair: Floats
    sides: int

    @property
    def largest(self) -> float:
        """The largest statistic, ours or fair, and at least 1, so that a chart holds them all."""
        return max(self.ours, float(self.fair.max()), 1)

    @property
    def as_uneven(self) -> int:
        return int((self.fair >= self.ours - 1e-9).sum())

    @property
    def is_surprising(self) -> bool:
        return self.as_uneven < SURPRISING * CLASSES

    @property
    def from_the_curve(self) -> float:
        from scipy.special import chdtrc  # slow to import, and needed only here

        return float(chdtrc(self.sides - 1, self.ours))


class OddFace(NamedTuple):
    face: int
    times: int
    expected: float
    as_far: int  # the simulated fair classes in which some face was as far from that


def _fair_classes(counts: Sequence[int], seed: int) -> Ints:
    sides = len(counts)
    return np.random.default_rng(seed).multinomial(sum(counts), [1 / sides] * sides, CLASSES)


def unevenness(counts: Sequence[int], seed: int) -> Unevenness:
    sides, rolls, fair = len(counts), sum(counts), _fair_classes(counts, seed)
    scores = ((np.vstack([counts, fair]) - rolls / sides) ** 2).sum(axis=1) / (rolls / sides)
    return Unevenness(float(scores[0]), scores[1:], sides)


def odd_face(counts: Sequence[int], seed: int) -> OddFace | None:
    """The one face that makes these counts surprisingly uneven, if one alone does.

    We looked at every face to find it, so its gap is compared with each fair class's largest.
    """
    if not unevenness(counts, seed).is_surprising:
        return None
    expected = sum(counts) / len(counts)
    place = max(range(len(counts)), key=lambda one: abs(counts[one] - expected))
    times, rest = counts[place], [*counts[:place], *counts[place + 1 :]]
    largest_gaps = np.abs(_fair_classes(counts, seed) - expected).max(axis=1)
    as_far = int((largest_gaps >= abs(times - expected) - 1e-9).sum())
    lead = _evidence(times, counts) - max(_evidence(other, counts) for other in rest)
    stands_out = as_far < SURPRISING * CLASSES and lead >= log(CLEARLY_LIKELIER)
    if not stands_out or (any(rest) and unevenness(rest, seed).is_surprising):
        return None
    return OddFace(place + 1, times, expected, as_far)


def _evidence(times: int, counts: Sequence[int]) -> float:
    """The log-likelihood ratio of a die with just this face loaded, against a fair one."""
    rolls, fair = sum(counts), 1 / len(counts)
    parts = [(times, fair), (rolls - times, 1 - fair)]
    return sum(seen * log(seen / (rolls * chance)) for seen, chance in parts if seen)


def example_class(sides: int, loaded: bool, seed: int) -> list[list[int]]:
    """Each group's simulated rolls. A loaded die has one face twice as likely as each other."""
    dice = np.random.default_rng(seed)
    faces = [*range(1, sides + 1), *dice.integers(1, sides + 1, size=int(loaded))]
    rolls: list[list[int]] = dice.choice(
        faces, (EXAMPLE_GROUPS, EXAMPLE_ROLLS_A_SIDE * sides)
    ).tolist()
    return rolls


def replay(rules: Rules, faces: Sequence[int], threshold: int) -> list[int]:
    """The points of each finished turn, if these faces are rolled in order. Two dice take two."""
    gains = {throw: effect.gain for throw, effect in rules.throws.items()}
    turns, total = [], 0
    for throw in zip(*[iter(faces)] * rules.dice, strict=False):
        total = total + gains[throw] if gains[throw] else 0
        if total == 0 or total >= threshold:
            turns.append(total)
            total = 0
    return turns
