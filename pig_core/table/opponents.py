"""The computer players: a ladder of levels that adapt to the rules, and one to tune."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pig_core.chances import win_rate
from pig_core.endings import Count, Decision
from pig_core.exact.expected_value import times_usual
from pig_core.rules import MAX_GOAL, Rules
from pig_core.solver import Optimal, can_solve
from pig_core.strategies import HoldAt, KeepPace, Situation, Strategy

MAX_CHASE = 10
SHORT_GAME = 1.7  # good turns; with a goal this near, Fox does best to race from the start
PERFECT = "owl"  # the level that plays perfectly, where that can be solved


@dataclass(frozen=True)
class Chase:
    """Hold at a threshold that rises by `chase` points for every ten points behind."""

    threshold: int
    chase: int

    def sees_only_lead(self, rules: Rules) -> bool:
        return True

    def target(self, situation: Situation) -> Count:
        behind = np.maximum(situation.opponent - situation.score, 0)
        return self.threshold + (behind * self.chase + 5) // 10

    def holds(self, situation: Situation) -> Decision:
        return situation.turn_total >= self.target(situation)


@dataclass(frozen=True)
class PaceRounds(KeepPace):
    """`KeepPace` for a game of rounds, in which a gap matters more as the turns run out."""

    def sees_only_lead(self, rules: Rules) -> bool:
        return not rules.odds.wipe

    def target(self, situation: Situation) -> Count:
        at, odds = situation, situation.rules.odds
        turns_left = (at.rules.rounds or 1) - at.round + 1
        at_risk = at.score * float(odds.wipe / odds.risk)
        aim = self.threshold * _boldness(turns_left) - at_risk
        return np.rint(aim + (at.opponent - at.score) / (turns_left + 1)).astype(int)

    def holds(self, situation: Situation) -> Decision:
        at = situation
        would_draw = at.is_last_turn & at.plays_last & (at.reach == at.opponent)
        return (at.turn_total >= self.target(at)) & ~(would_draw & (2 * at.rules.odds.risk < 1))


def _boldness(turns: Count) -> Count:
    """The share of the usual threshold to aim for. With few turns, any score beats a pig out."""
    return np.minimum(0.45 + 0.2 * turns, 1)


def tuned(threshold: int, chase: int) -> Strategy:
    return Chase(threshold, chase) if chase else HoldAt(threshold)


def highest_threshold(rules: Rules) -> int:
    """The highest threshold on offer for tuning: the goal, or with none, five usual turns."""
    return max(times_usual(rules, 5), 2) if rules.rounds else rules.goal


def _share_of_usual(share: float) -> Callable[[Rules], Strategy]:
    return lambda rules: HoldAt(times_usual(rules, share * _caution(rules)))


def _caution(rules: Rules) -> float:
    """The share of the usual threshold that suits a whole game of rounds, with its wipes."""
    if not rules.rounds:
        return 1
    turns_at_stake = (rules.rounds - 1) / 2  # whose points a wipe takes, on average
    return float(
        _boldness(rules.rounds) / (1 + turns_at_stake * rules.odds.wipe / rules.odds.risk / 2)
    )


def _keep_pace(rules: Rules) -> Strategy:
    """`KeepPace`, with its classic figures scaled to the size of a turn under these rules."""
    classic, scale = KeepPace(), rules.odds.balance / Rules().odds.balance
    threshold = min(max(1, round(classic.threshold * scale)), MAX_GOAL)
    if rules.rounds:
        return PaceRounds(threshold)
    short = rules.goal <= SHORT_GAME * rules.odds.balance
    return KeepPace(threshold, rules.goal if short else round(classic.race_within * scale))


def _perfect(rules: Rules) -> Strategy:
    return Optimal() if can_solve(rules) else _keep_pace(rules)


class Level(NamedTuple):
    name: str
    strategy_for: Callable[[Rules], Strategy]


LADDER = {  # a key is part of links and of saved work, so it never changes
    "chick": Level("Chick", _share_of_usual(0.3)),
    "lamb": Level("Lamb", _share_of_usual(0.6)),
    "goat": Level("Goat", _share_of_usual(1)),
    "fox": Level("Fox", _keep_pace),
    PERFECT: Level("Owl", _perfect),
}


def strength(rules: Rules, strategy: Strategy) -> float:
    """The share of games won against perfect play, taking turns to start."""
    return win_rate(rules, strategy, Optimal())


def stars(rules: Rules, strategy: Strategy) -> int:
    """The number of the ladder's levels that a strategy matches or beats, and at least one."""
    own = strength(rules, strategy) + 1e-9
    levels = (level.strategy_for(rules) for level in LADDER.values())
    return max(1, sum(strength(rules, level) <= own for level in levels))
