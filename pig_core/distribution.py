"""Distributions, exact or counted from trials, and estimates with their confidence intervals."""

from collections.abc import Iterator, Mapping
from math import fsum, sqrt
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from pig_core import display

MOST_PRINTED = 1_000  # outcomes. A longer distribution prints only its ends
PATH_POINTS = 100
Z_95 = 1.959964  # standard errors either side of an estimate that cover 95% of cases


class Distribution(Mapping[int, float]):
    """A read-only map from outcome to chance. An outcome that never happens has chance 0.

    `mean`, `variance` and `std` are attributes, so they take no brackets.
    """

    def __init__(self, weights: Mapping[int, float]) -> None:
        total = fsum(weights.values())
        self._chances = {
            outcome: weight / total for outcome, weight in sorted(weights.items()) if weight > 0
        }

    @classmethod
    def of(cls, trials: ArrayLike) -> Self:
        """The share of each outcome among these trials."""
        outcomes, counts = np.unique(trials, return_counts=True)
        return cls(dict(zip(outcomes.tolist(), counts.tolist(), strict=True)))

    @property
    def mean(self) -> float:
        return fsum(outcome * chance for outcome, chance in self.items())

    @property
    def variance(self) -> float:
        mean = self.mean
        return fsum((outcome - mean) ** 2 * chance for outcome, chance in self.items())

    @property
    def std(self) -> float:
        """The standard deviation."""
        return sqrt(self.variance)

    def __getitem__(self, outcome: int) -> float:
        return self._chances.get(outcome, 0.0)

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._chances

    def __iter__(self) -> Iterator[int]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        pairs = [f"{outcome}: {chance}" for outcome, chance in self.items()]
        if len(pairs) > MOST_PRINTED:
            pairs[3:-3] = ["..."]
        return f"Distribution({{{', '.join(pairs)}}})"

    def _repr_html_(self) -> str:
        return display.render("distribution", distribution=self, bars=display.bars(self))


def widest_margin(trials: int) -> float:
    """The largest 95% margin of error of a share from this many trials, as it is at a half."""
    return Z_95 * 0.5 / sqrt(trials)


class Estimate(NamedTuple):
    """A figure measured from trials, with its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of_share(cls, hits: int, trials: int) -> Self:
        """Wilson's interval, which stays sensible for a handful of trials."""
        share, pull = hits / trials, Z_95**2 / trials
        middle = (share + pull / 2) / (1 + pull)
        margin = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return cls(
            share, max(0.0, min(share, middle - margin)), min(1.0, max(share, middle + margin))
        )

    @classmethod
    def of_hits(cls, hits: ArrayLike) -> Self:
        """The share of trials that came out true."""
        return cls.of_share(int(np.count_nonzero(hits)), np.size(hits))

    @classmethod
    def of_mean(cls, trials: ArrayLike) -> Self:
        """The normal interval, which needs a few dozen trials before it can be trusted."""
        values = np.asarray(trials, float)
        mean, margin = float(values.mean()), Z_95 * float(values.std()) / sqrt(values.size)
        return cls(mean, mean - margin, mean + margin)


def running_share(hits: ArrayLike) -> dict[int, Estimate]:
    """The share of hits after each number of trials, thinned to about `PATH_POINTS` of them."""
    so_far = np.cumsum(hits)
    counts = np.unique(np.geomspace(1, len(so_far), PATH_POINTS).round().astype(int)).tolist()
    return {count: Estimate.of_share(int(so_far[count - 1]), count) for count in counts}
