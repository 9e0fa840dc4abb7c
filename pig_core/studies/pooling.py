"""Several people's trials as one experiment.

A seed and a count name a run of trials, and a longer run starts with the same ones. So a pool holds
no results: it says which trials to play again, and in what order they arrived.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

Play = Callable[[int, int], NDArray[Any]]  # the outcomes of so many trials, with this seed


class Stretch(NamedTuple):
    seed: int
    trials: range


@dataclass(frozen=True)
class Pool:
    stretches: tuple[Stretch, ...] = ()

    @classmethod
    def of(cls, runs: Mapping[int, int]) -> Self:
        """The pool of `runs`, which has a count of trials for each seed."""
        return cls(tuple(Stretch(seed, range(count)) for seed, count in runs.items() if count))

    @property
    def runs(self) -> dict[int, int]:
        return {seed: trials.stop for seed, trials in self.stretches}

    @property
    def count(self) -> int:
        return sum(len(trials) for _, trials in self.stretches)

    def capped(self, most: int) -> Self:
        """The pool with no more than this many trials from any one seed."""
        cut = (
            Stretch(seed, trials[: max(most - trials.start, 0)]) for seed, trials in self.stretches
        )
        return type(self)(tuple(one for one in cut if one.trials))

    def grown_to(self, runs: Mapping[int, int]) -> Self:
        """The pool of `runs`, in which the trials that this one lacks come last."""
        had = {seed: min(count, runs.get(seed, 0)) for seed, count in self.runs.items()}
        new = (Stretch(seed, range(had.get(seed, 0), count)) for seed, count in runs.items())
        return type(self)((*self.of(had).stretches, *(one for one in new if one.trials)))

    def outcomes(self, play: Play) -> NDArray[Any]:
        parts = [play(trials.stop, seed)[trials.start :] for seed, trials in self.stretches]
        return np.concatenate(parts) if parts else np.zeros(0, np.uint8)

    def watch(self, watched: range, replay: Callable[[range, int], Sequence[T]]) -> list[T]:
        """Some of the pool's trials in detail. `replay` gives those of one seed."""
        seen: list[T] = []
        before = 0
        for seed, trials in self.stretches:
            if some := trials[max(watched.start - before, 0) : max(watched.stop - before, 0)]:
                seen += replay(some, seed)
            before += len(trials)
        return seen
