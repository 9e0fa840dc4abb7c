"""Every hold threshold compared: by the points that it banks, and by the games that it wins."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import ceil, fsum
from typing import Literal, NamedTuple

import numpy as np

from pig_core.cache import USUAL_GOAL, by_size, shared
from pig_core.distribution import Distribution
from pig_core.errors import TooLargeError
from pig_core.exact.head_to_head import check_size, duel
from pig_core.exact.independent import SETTLED, steady_finish, unfinished
from pig_core.rules import MAX_EXACT_GOAL, MAX_GOAL, Rules
from pig_core.strategies import HoldAt, Strategy, depends_on
from pig_core.turns import Floats, turn_distribution, turn_matrix

TABLE_DOUBLINGS = 6  # the table follows games for 4**6 rounds

Start = Literal["turns", "me", "them"]


def balance_point(rules: Rules) -> int:
    """The lowest threshold that banks most per turn."""
    return ceil(rules.odds.balance)


def usual_threshold(rules: Rules) -> int:
    """The balance point, or the goal if that comes first."""
    return min(balance_point(rules), rules.goal)


def good_turn(rules: Rules, threshold: int) -> float:
    """What a turn that reaches the threshold banks on average. The last roll often overshoots."""
    turn = threshold_turn(rules, threshold)
    return turn.mean / fsum(chance for points, chance in turn.items() if points)


def good_turns(rules: Rules, threshold: int) -> int:
    """How many average good turns reach the goal."""
    return ceil(rules.goal / good_turn(rules, threshold) - 1e-9)


def peaks(rules: Rules, curve: Mapping[int, float]) -> dict[int, int]:
    """The tops of a win curve's bumps: the best threshold for each number of good turns."""
    tops = [t for t in curve if curve.get(t - 1, 1) < curve[t] >= curve.get(t + 1, 1)]
    return {good_turns(rules, top): top for top in sorted(tops, key=curve.__getitem__)}


def best_for_points(rules: Rules) -> list[int]:
    """Several can tie: a roll at the balance point changes nothing, and some totals never occur."""
    return best_of(mean_turns(rules, balance_point(rules) + max(rules.odds.gains) + 1))


def balance_by_score(rules: Rules) -> dict[int, float]:
    """The turn total at which gain and risk balance, when a wipe could take this score too."""
    odds = rules.odds
    return {
        s: max(float((odds.mean_gain - odds.wipe * s) / odds.risk), 0) for s in range(rules.goal)
    }


def turn_alone(rules: Rules) -> Rules:
    """The same dice, with the goal too far away to cut a turn short."""
    return replace(rules, goal=MAX_GOAL)


@shared(512)
def threshold_turn(rules: Rules, threshold: int) -> Distribution:
    """What a turn of holding at this threshold banks, with no goal to cut it short."""
    return turn_distribution(turn_alone(rules), HoldAt(threshold))


def mean_turns(rules: Rules, highest: int) -> dict[int, float]:
    """The mean points of a turn for each threshold up to `highest`.

    Raising the threshold by one adds one roll to just those turns that land on the old one.
    """
    odds = rules.odds
    gains = [(gain, float(chance)) for gain, chance in odds.gains.items()]
    lands, means, mean = {0: 1.0}, {}, 0.0
    for total in range(highest):
        mean += lands[total] * float(odds.mean_gain - odds.risk * total)
        means[total + 1] = mean
        lands[total + 1] = sum(chance * lands.get(total + 1 - gain, 0) for gain, chance in gains)
    return means


def mean_by_rolls(rules: Rules) -> dict[int, float]:
    """The mean points of a turn for each fixed number of rolls, to well past the best."""
    most = 2 * rules.sides
    gain, safe = rules.odds.mean_gain, 1 - rules.odds.risk
    return {rolls: float(rolls * gain * safe ** (rolls - 1)) for rolls in range(1, most + 1)}


def one_more_roll(rules: Rules, highest: int) -> tuple[dict[int, float], dict[int, float]]:
    """By turn total, the points that another roll gains on average, and those that it loses."""
    odds, totals = rules.odds, range(highest + 1)
    return dict.fromkeys(totals, float(odds.mean_gain)), {t: float(odds.risk * t) for t in totals}


def best_of(curve: Mapping[int, float]) -> list[int]:
    """The places that tie for the top of a curve."""
    top = max(curve.values())
    return [threshold for threshold, chance in curve.items() if chance > top - 1e-10]


class MatchUps(NamedTuple):
    """Each threshold against each other one, indexed `[mine - 1, theirs - 1]`."""

    starting: Floats  # my win chance if I start; NaN where games are too long to follow
    rounds: Floats  # the mean length of a game, as far as it was followed

    def chances(self, start: Start) -> Floats:
        return _by_start(self.starting, 1 - self.starting.T, start)

    @property
    def has_gaps(self) -> bool:
        return bool(np.isnan(self.starting).any())

    def first_player(self) -> dict[int, float]:
        """The starter's chance, by the threshold that both players use."""
        mirror = enumerate(self.starting.diagonal().tolist(), 1)
        return {threshold: chance for threshold, chance in mirror if not np.isnan(chance)}


def _by_start(starting: Floats, second: Floats, start: Start) -> Floats:
    return {"me": starting, "them": second, "turns": (starting + second) / 2}[start].clip(0, 1)


@shared(8, by_size)
def match_ups(rules: Rules) -> MatchUps:
    if not rules.solvable:
        raise TooLargeError(
            f"A goal of {rules.goal:,} has {rules.goal**2:,} match-ups between thresholds, which "
            f"is too many to work out. The highest goal for that is {MAX_EXACT_GOAL}."
        )
    waiting, pace = np.zeros((rules.goal, 4**TABLE_DOUBLINGS)), np.ones(rules.goal)
    for row in range(rules.goal):
        table = turn_matrix(rules, HoldAt(row + 1))
        waiting[row] = unfinished(table, TABLE_DOUBLINGS)
        if waiting[row, -1] > SETTLED:
            pace[row] = steady_finish(table, TABLE_DOUBLINGS)
    # From there on each round is like the last, so the starter's share is a geometric series.
    left, mine = np.outer(waiting[:, -1], waiting[:, -1]), pace[:, None]
    later = np.where(left > SETTLED, left * mine / (mine + pace - mine * pace), 0)
    starting = -np.diff(waiting) @ waiting[:, :-1].T + later
    return MatchUps(starting, waiting @ waiting.T)


_usual_table = shared(3, by_size)(turn_matrix)
_large_table = shared(1, by_size)(turn_matrix)  # it can take 64 MB


def opponent_table(rules: Rules, opponent: Strategy) -> Floats:
    """A turn table, kept for the next match-up if it was slow to make."""
    if not depends_on(rules, opponent).opponent:
        return turn_matrix(rules, opponent)
    return (_usual_table if rules.goal <= USUAL_GOAL else _large_table)(rules, opponent)


@shared(8192, by_size)
def _both_seats(rules: Rules, mine: Strategy, theirs: Strategy) -> Floats:
    if rules.solvable and isinstance(mine, HoldAt) and isinstance(theirs, HoldAt):
        me, them = (min(one.threshold, rules.goal) - 1 for one in (mine, theirs))
        starting = match_ups(rules).starting
        if not np.isnan(starting[me, them]):
            return np.array([starting[me, them], 1 - starting[them, me]])
    check_size(rules)
    played = duel(rules, turn_matrix(rules, mine), opponent_table(rules, theirs))
    return np.array([played.my_turn[0, 0], played.their_turn[0, 0]])


def win_rate(rules: Rules, mine: Strategy, theirs: Strategy, start: Start = "turns") -> float:
    """My exact chance of winning a two-player game."""
    starting, second = _both_seats(rules, mine, theirs)
    return float(_by_start(starting, second, start))


def win_curve(
    rules: Rules, theirs: Strategy, start: Start = "turns", mine: Iterable[int] | None = None
) -> dict[int, float]:
    """The win rates of some thresholds, or else of every one."""
    thresholds = range(1, rules.goal + 1) if mine is None else mine
    return {one: win_rate(rules, HoldAt(one), theirs, start) for one in thresholds}
