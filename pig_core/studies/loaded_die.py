"""A die that may be loaded toward its bad face, and the exact one-sided binomial test of it.

A die's count is the number of its rolls that show that face.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

import numpy as np
from cachetools.func import lru_cache
from numpy.typing import NDArray

from pig_core.cache import costly
from pig_core.rules import Rules
from pig_core.studies.outcomes import require_one_bad_face
from pig_core.turns import Floats, Ints

LEVEL = 0.05  # the largest p-value that accuses a die
LOADING = 1.5  # times as often as on a fair die: 1 in 4, if there are six sides
ROLLS_A_SIDE = (3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50)  # the lengths of test to compare
USUAL_A_SIDE = 10
FAIR_DICE = 1_000  # simulated, for one result to be compared with
PAIRS_AT_ONCE, PAIR_BYTES = 500, 20_000_000  # rolled together; all the counts that are kept
ROUNDING = 1e-12  # so that a p-value of exactly `LEVEL` accuses

Outcome = Literal["cleared", "false alarm", "missed", "caught"]


def outcome(loaded: bool, accused: bool) -> Outcome:
    if loaded:
        return "caught" if accused else "missed"
    return "false alarm" if accused else "cleared"


def chance(rules: Rules, loaded: bool) -> float:
    """The chance of the bad face, in one roll."""
    require_one_bad_face(rules, "The test for a loaded die")
    return (LOADING if loaded else 1) / rules.sides


def lengths(rules: Rules) -> list[int]:
    return [each * rules.sides for each in ROLLS_A_SIDE]


def usual_rolls(rules: Rules) -> int:
    return USUAL_A_SIDE * rules.sides


def most_rolls(rules: Rules) -> int:
    return lengths(rules)[-1]


# The exact test


def _one_more_roll(chances: Floats, bad: float) -> Floats:
    return np.convolve(chances, [1 - bad, bad])


def _binomials(bad: float) -> Iterator[Floats]:
    """The chance of each count, after 0, 1, 2, ... rolls.

    The logarithms of `sample_size` suit long runs, but would show 3/16 as 18.7%.
    """
    chances = np.ones(1)
    while True:
        yield chances
        chances = _one_more_roll(chances, bad)


@lru_cache(512)
def binomial(rolls: int, bad: float) -> Floats:
    return next(islice(_binomials(bad), rolls, None))


def p_value(rules: Rules, rolls: int, count: int) -> float:
    """The chance that a fair die's count is at least this."""
    return 1.0 if count == 0 else float(binomial(rolls, chance(rules, False))[count:].sum())


class Test(NamedTuple):
    """The 5% rule, for a number of rolls that is fixed in advance."""

    critical: int  # the lowest count that accuses. With very few rolls, no die can reach it
    false_alarm: float
    power: float


@lru_cache(32)
def tests(rules: Rules) -> dict[int, Test]:
    """The test for every number of rolls."""
    found = {}
    both = zip(_binomials(chance(rules, False)), _binomials(chance(rules, True)), strict=True)
    for rolls, (fair, loaded) in islice(enumerate(both), 1, most_rolls(rules) + 1):
        p_values = fair[::-1].cumsum()[::-1]
        critical = int((p_values > LEVEL + ROUNDING).sum())
        found[rolls] = Test(critical, float(fair[critical:].sum()), float(loaded[critical:].sum()))
    return found


def rolls_for_power(rules: Rules, power: float) -> int:
    """The fewest rolls from which the power never dips below this again."""
    return 1 + max(rolls for rolls, test in tests(rules).items() if test.power < power)


@lru_cache(32)
def false_alarms_when_peeking(rules: Rules) -> dict[int, float]:
    """The chance that a fair die has been accused by each roll, under optional stopping."""
    unaccused, accused = np.ones(1), {}
    for rolls, test in tests(rules).items():
        unaccused = _one_more_roll(unaccused, chance(rules, False))[: test.critical]
        accused[rolls] = max(1 - float(unaccused.sum()), 0)
    return accused


# One die on trial


class Die(NamedTuple):
    """A die whose seed decides if it is loaded, and every roll. A longer run starts the same."""

    rules: Rules
    seed: int

    def _random(self, use: int) -> np.random.Generator:
        return np.random.default_rng([self.seed, use])

    @property
    def loaded(self) -> bool:
        return bool(self._random(1).integers(2))

    def faces(self, rolls: int) -> Ints:
        sides, bad = self.rules.sides, chance(self.rules, self.loaded)
        chances = np.full(sides, (1 - bad) / (sides - 1))
        chances[self.rules.bust_face - 1] = bad
        return 1 + self._random(2).choice(sides, rolls, p=chances)

    def count(self, rolls: int) -> int:
        return int((self.faces(rolls) == self.rules.bust_face).sum())

    def fair_counts(self, rolls: int) -> Ints:
        """The counts of simulated fair dice, each rolled as often as this one."""
        faces = self._random(3).integers(1, self.rules.sides + 1, (FAIR_DICE, rolls), np.uint8)
        counts: Ints = (faces == self.rules.bust_face).sum(axis=1)
        return counts


def next_in_class(dealt: Sequence[Die], fresh: Iterator[Die]) -> Die:
    """The first fresh die that keeps the two kinds level, so that any class of two has both."""
    surplus = sum(1 if die.loaded else -1 for die in dealt)
    return next(die for die in fresh if not surplus or die.loaded == (surplus < 0))


# Many dice on trial, in pairs of a fair one and a loaded one


def pair_rolls(rules: Rules, pairs: range, seed: int) -> NDArray[np.bool_]:
    """Whether the bad face came up, by pair, die and roll. A shorter test reads the first."""
    shape = (len(pairs), 2, most_rolls(rules))
    bits = np.random.PCG64(seed).advance(pairs.start * shape[1] * shape[2])
    return np.random.Generator(bits).random(shape) < [[chance(rules, False)], [chance(rules, True)]]


@costly("simulation", PAIR_BYTES, lambda counts: counts.nbytes)
def _many_pairs(rules: Rules, pairs: int, seed: int) -> Ints:
    starts = range(0, pairs, PAIRS_AT_ONCE)
    batches = (range(pairs)[start : start + PAIRS_AT_ONCE] for start in starts)
    return np.concatenate([_counts(rules, batch, seed) for batch in batches])


def _counts(rules: Rules, pairs: range, seed: int) -> Ints:
    running: Ints = pair_rolls(rules, pairs, seed).cumsum(axis=2, dtype=np.int16)
    return running[:, :, np.subtract(lengths(rules), 1)]


_few_pairs = lru_cache(512)(_counts)


def pair_counts(rules: Rules, pairs: int, seed: int) -> Ints:
    """The count at each of the `lengths`, by pair and die."""
    if pairs <= PAIRS_AT_ONCE:
        return _few_pairs(rules, range(pairs), seed)
    return _many_pairs(rules, pairs, seed)
