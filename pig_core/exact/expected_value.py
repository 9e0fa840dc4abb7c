"""The expected value of one turn, and the threshold that makes it greatest."""

from collections.abc import Mapping
from dataclasses import replace
from math import ceil, fsum

from cachetools.func import lru_cache

from pig_core.distribution import Distribution
from pig_core.rules import MAX_GOAL, Rules
from pig_core.strategies import HoldAt
from pig_core.turns import turn_distribution


def balance_point(rules: Rules) -> int:
    """The lowest threshold that banks most per turn."""
    return ceil(rules.odds.balance)


def usual_threshold(rules: Rules) -> int:
    """The balance point, or the goal if that comes first."""
    return int(min(balance_point(rules), rules.ending.goal, MAX_GOAL))


def times_usual(rules: Rules, times: float) -> int:
    """The threshold nearest to this multiple of the usual one."""
    return int(min(max(round(times * usual_threshold(rules)), 1), rules.ending.goal, MAX_GOAL))


def winning_score(rules: Rules) -> int:
    """The size of a winning score, for scaling things: the goal, or a good total of the rounds."""
    if not rules.rounds:
        return rules.goal
    return max(2, rules.head_start + ceil(usual_threshold(rules) * (1 + rules.rounds / 2)))


def balance_by_score(rules: Rules) -> dict[int, float]:
    """The turn total at which gain and risk balance, when a wipe could take this score too."""
    odds = rules.odds
    return {
        s: max(float((odds.mean_gain - odds.wipe * s) / odds.risk), 0) for s in range(rules.goal)
    }


def turn_alone(rules: Rules) -> Rules:
    """The same dice, with the goal too far away to cut a turn short."""
    return replace(rules.as_classic_race(), goal=MAX_GOAL)


@lru_cache(512)
def threshold_turn(rules: Rules, threshold: int) -> Distribution:
    """The distribution of a turn's points at this threshold, with no goal to cut it short."""
    return turn_distribution(turn_alone(rules), HoldAt(threshold))


def mean_turns(rules: Rules, highest: int) -> dict[int, float]:
    """The mean points of a turn for each threshold up to `highest`.

    Raising the threshold by one adds one roll to just those turns that land on the old one.
    """
    odds = rules.odds
    gains = [(gain, float(chance)) for gain, chance in odds.gains.items()]
    mean_gain, risk = float(odds.mean_gain), float(odds.risk)
    lands, means, mean = {0: 1.0}, {}, 0.0
    for total in range(highest):
        mean += lands[total] * (mean_gain - risk * total)
        means[total + 1] = mean
        lands[total + 1] = sum(chance * lands.get(total + 1 - gain, 0) for gain, chance in gains)
    return means


def mean_by_rolls(rules: Rules) -> dict[int, float]:
    """The mean points of a turn for each fixed number of rolls, to well past the best."""
    most = 2 * ceil(1 / rules.odds.risk)
    gain, safe = rules.odds.mean_gain, 1 - rules.odds.risk
    return {rolls: float(rolls * gain * safe ** (rolls - 1)) for rolls in range(1, most + 1)}


def best_for_points(rules: Rules) -> list[int]:
    """The thresholds that bank most per turn.

    Several can tie: a roll at the balance point changes nothing, and some totals never occur.
    """
    return best_of(mean_turns(rules, balance_point(rules) + max(rules.odds.gains) + 1))


def best_of(curve: Mapping[int, float]) -> list[int]:
    """The places that tie for the top of a curve."""
    top = max(curve.values())
    return [threshold for threshold, chance in curve.items() if chance > top - 1e-10]


def mean_good_turn(turn: Distribution) -> float:
    """The mean points of a turn that does not pig out. The last roll often overshoots."""
    return turn.mean / fsum(chance for points, chance in turn.items() if points)


def good_turns(rules: Rules, threshold: int) -> int:
    """The number of average good turns that reach the goal."""
    return ceil(rules.goal / mean_good_turn(threshold_turn(rules, threshold)) - 1e-9)
