"""What a class's real rolls say about their dice, and what they would have scored."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pig_core.rules import Rules
from pig_core.turns import Floats

CLASSES = 10_000
ENOUGH_EXPECTED = 5  # rolls of each face, for the chi-squared curve to be a fair guide


class Unevenness(NamedTuple):
    """The chi-squared statistic of some counts, and of simulated classes with a fair die."""

    ours: float
    fair: Floats
    sides: int

    @property
    def as_uneven(self) -> int:
        return int((self.fair >= self.ours - 1e-9).sum())

    @property
    def from_the_curve(self) -> float:
        from scipy.special import chdtrc  # slow to import, and needed only here

        return float(chdtrc(self.sides - 1, self.ours))


def unevenness(counts: Sequence[int], seed: int) -> Unevenness:
    sides, rolls = len(counts), sum(counts)
    fair = np.random.default_rng(seed).multinomial(rolls, [1 / sides] * sides, CLASSES)
    scores = ((np.vstack([counts, fair]) - rolls / sides) ** 2).sum(axis=1) / (rolls / sides)
    return Unevenness(float(scores[0]), scores[1:], sides)


def replay(rules: Rules, faces: Sequence[int], threshold: int) -> list[int]:
    """What each finished turn banks, if these faces are rolled in order. Two dice take a pair."""
    gains = {throw: effect.gain for throw, effect in rules.throws.items()}
    turns, total = [], 0
    for throw in zip(*[iter(faces)] * rules.dice, strict=False):
        total = total + gains[throw] if gains[throw] else 0
        if total == 0 or total >= threshold:
            turns.append(total)
            total = 0
    return turns
