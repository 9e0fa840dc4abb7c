"""Targets for a student to reach in an experiment, scaled to the rules."""

from collections.abc import Iterable
from math import floor
from typing import NamedTuple

from pig_core.chances import win_curve
from pig_core.exact.expected_value import times_usual
from pig_core.rules import Rules, require_classic_race
from pig_core.strategies import HoldAt
from pig_core.studies.streaks import survival

BEATEN_BY_A_LOT = 0.65  # the least win rate that counts as that
NEAR_THE_BEST = 0.97
ROLLS_FOR_A_TEST = 1_250  # a little more than one press gives


class EasyOpponent(NamedTuple):
    """A threshold that can be beaten by a lot, taking turns to start."""

    threshold: int
    wins: dict[int, int]  # in 100 games against it, for every threshold
    target: int  # wins in 100: a round number that some thresholds reach


def easy_opponent(rules: Rules) -> EasyOpponent | None:
    """A timid opponent, or else a reckless one. None if all thresholds play about as well."""
    require_classic_race(rules, "An easy opponent")
    for theirs in (times_usual(rules, 0.25), 1, rules.goal):
        rates = win_curve(rules, HoldAt(theirs))
        if max(rates.values()) >= BEATEN_BY_A_LOT:
            wins = {mine: round(100 * rate) for mine, rate in rates.items()}
            return EasyOpponent(theirs, wins, (max(wins.values()) - 1) // 10 * 10)
    return None


def average_to_reach(averages: Iterable[float]) -> float:
    """An average a little below the best of these, to one decimal place."""
    return floor(10 * NEAR_THE_BEST * max(averages)) / 10


def rolls_to_count(rules: Rules, streak: int) -> int:
    """How many rolls after a safe streak make a test of it. They are fewer if it is rare."""
    return max(int(round(ROLLS_FOR_A_TEST * survival(rules, streak), -1)), 5)
