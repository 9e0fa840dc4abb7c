"""The mean of n turns: its exact distribution by convolution, and how near to normal that is.

Every turn holds at the balance point. A sample is known by its total, which is a whole number.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import ceil, sqrt
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from pig_core.cache import costly
from pig_core.distribution import Z_95, Distribution
from pig_core.exact.expected_value import balance_point, mean_good_turn, threshold_turn, turn_alone
from pig_core.rules import Rules
from pig_core.studies.experiments import turns_played
from pig_core.turns import Floats, Ints

# The shape changes fastest at first, so the sizes start close together.
SIZES = (*range(1, 10), *range(10, 20, 2), *range(20, 40, 5), *range(40, 101, 10))
LARGEST = SIZES[-1]
MOST_PILES = 50  # for single turns


@dataclass(frozen=True, eq=False)
class SampleMean:
    """The sampling distribution of the mean of `size` turns."""

    turn: Distribution
    size: int
    chances: Floats  # of each total, from 0

    @cached_property
    def normal(self) -> NormalDist:
        """The normal curve with the same mean and standard deviation."""
        return NormalDist(self.turn.mean, self.turn.std / sqrt(self.size))

    @property
    def totals(self) -> Ints:
        return np.arange(len(self.chances))

    @cached_property
    def normal_error(self) -> float:
        """The most that the curve is out by, on a chance that the mean is below some value.

        This is the Kolmogorov distance. It is greatest just before or just after a jump.
        """
        from scipy.special import ndtr  # slow to import, and needed only here

        curve = ndtr((self.totals / self.size - self.normal.mean) / self.normal.stdev)
        after = self.chances.cumsum()
        return float(max((after - curve).max(), (curve - after + self.chances).max()))

    def near_centre(self) -> dict[float, float]:
        """The chance of every possible mean within two margins of the true one."""
        means = self.totals / self.size
        near = np.abs(means - self.normal.mean) < 2 * self.margin
        return dict(zip(means[near].tolist(), self.chances[near].tolist(), strict=True))

    def by_the_curve(self, mean: float) -> float:
        """The chance that the normal curve gives to one possible mean."""
        return self.normal.pdf(mean) / self.size

    @property
    def margin(self) -> float:
        """The distance that a 95% interval reaches on each side of a sample's mean."""
        return Z_95 * self.normal.stdev

    def catches(self, totals: Ints) -> NDArray[np.bool_]:
        """Whether each sample's interval holds the true mean."""
        return np.abs(totals / self.size - self.normal.mean) <= self.margin

    @cached_property
    def coverage(self) -> float:
        """The chance that an interval holds the true mean. It is 95% only if the curve fits."""
        return 1 - float(self.chances[~self.catches(self.totals)].sum())

    @cached_property
    def totals_in_a_pile(self) -> int:
        """The width of a pile, in totals: at most one scoring turn.

        Totals bunch around whole numbers of scoring turns, and piles a little wider or narrower
        would take in the bunches unevenly.
        """
        scoring_turn = round(mean_good_turn(self.turn))
        return min(self.size * ceil(max(self.turn) / MOST_PILES), scoring_turn)

    @property
    def pile_width(self) -> float:
        return self.totals_in_a_pile / self.size

    def pile(self, totals: Ints) -> Ints:
        """The number of each total's pile. That times `pile_width` is the pile's middle."""
        return (totals + self.totals_in_a_pile // 2) // self.totals_in_a_pile

    @cached_property
    def pile_chances(self) -> Floats:
        return np.bincount(self.pile(self.totals), self.chances).astype(float)


@costly("exact", 16)
def sample_means(rules: Rules) -> Mapping[int, SampleMean]:
    """The sample mean at each of `SIZES`, by convolving with one more turn each time."""
    turn = threshold_turn(rules, balance_point(rules))
    one = np.array([turn[points] for points in range(max(turn) + 1)])
    chances, found = np.ones(1), {}
    for size in range(1, LARGEST + 1):
        chances = np.convolve(chances, one)
        if size in SIZES:
            found[size] = SampleMean(turn, size, chances)
    return found


def samples_played(rules: Rules, samples: int, seed: int) -> Ints:
    """Simulated turns, in rows of `LARGEST`. A sample of n is the first n of its row."""
    turns = turns_played(turn_alone(rules), balance_point(rules), samples * LARGEST, seed)
    return turns.reshape(samples, LARGEST)


def totals_by_size(samples: Ints) -> dict[int, Ints]:
    """Each sample's total, when it is cut to each of `SIZES`."""
    stretches = np.add.reduceat(samples.reshape(-1, LARGEST), [0, *SIZES[:-1]], axis=1, dtype=int)
    return dict(zip(SIZES, stretches.cumsum(axis=1).T, strict=True))
