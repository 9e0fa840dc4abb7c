"""Simulating an experiment, by picking its parts at random. It uses none of the exact chances."""

from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pig_core.errors import whole_number
from pig_core.practice.model import Experiment

MOST_TRIALS = 10_000
BATCH = 16_384  # runs at a time, while waiting for a streak

Integers = NDArray[np.int64]


class Trials(NamedTuple):
    """Simulated trials. Each array has a row for each, and the first two a column for each go."""

    parts: Integers  # which sector, ball, face or card came up
    outcomes: Integers
    scores: Integers
    estimates: NDArray[np.float64]  # of the exact answer, from the trials so far
    tries: Integers  # the runs that it took to start with what is given


def simulate(experiment: Experiment, trials: int, seed: int) -> Trials:
    """Run an experiment, throwing away each run that does not start with what is given.

    With one seed, fewer trials are the first of more.
    """
    trials = whole_number(trials, "The number of trials", 0, MOST_TRIALS)
    bits = np.random.PCG64(whole_number(seed, "A seed", 0))
    known, size = len(experiment.given), BATCH if experiment.given else trials
    batches: list[tuple[Integers, Integers, Integers]] = []
    while not batches or sum(len(runs) for runs, _, _ in batches) < trials:
        parts = _pick_parts(experiment, bits, size)
        outcomes = np.column_stack(
            [np.take(device.parts, parts[:, at]) for at, device in enumerate(experiment.stages)]
        )
        kept = np.flatnonzero((outcomes[:, :known] == experiment.given).all(axis=1))
        batches.append((kept + size * len(batches), parts[kept], outcomes[kept]))
    runs, parts, outcomes = (np.concatenate(one)[:trials] for one in zip(*batches, strict=True))
    sizes = [len(device.outcomes) for device in experiment.stages[known:]]
    strides = [prod(sizes[at + 1 :]) for at in range(len(sizes))]
    scores = np.take(experiment.scores, outcomes[:, known:] @ strides)
    estimates = experiment.times * scores.cumsum() / np.arange(1, trials + 1)
    return Trials(parts, outcomes, scores, estimates, np.diff(runs, prepend=-1))


def _pick_parts(experiment: Experiment, bits: np.random.PCG64, runs: int) -> Integers:
    """A part of each device, for each run. Raw bits are the stream that NumPy never changes."""
    totals = np.array([device.total for device in experiment.stages])
    if not experiment.put_back:
        totals -= np.arange(len(totals))
    parts: Integers = (bits.random_raw((runs, len(totals))) >> 32).astype(np.int64) * totals >> 32
    if not experiment.put_back:
        for stage in range(1, len(totals)):
            for gone in np.sort(parts[:, :stage]).T:  # step over each part that has been taken
                parts[:, stage] += parts[:, stage] >= gone
    return parts
