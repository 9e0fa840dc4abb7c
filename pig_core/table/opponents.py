"""The computer players: a ladder of levels that adapt to the rules, and one to tune."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pig_core.chances import win_rate
from pig_core.exact.expected_value import times_usual
from pig_core.rules import MAX_GOAL, Rules
from pig_core.solver import Optimal
from pig_core.strategies import Count, Decision, HoldAt, KeepPace, Situation, Strategy

MAX_CHASE = 10
SHORT_GAME = 1.7  # good turns; with a goal this near, Fox does best to race from the start
PERFECT = "owl"  # the level that plays perfectly, where that can be solved


@dataclass(frozen=True)
class Chase:
    """Hold at a threshold that rises by `chase` points for every ten points behind."""

    threshold: int
    chase: int

    def target(self, situation: Situation) -> Count:
        behind = np.maximum(situation.opponent - situation.score, 0)
        return self.threshold + (behind * self.chase + 5) // 10

    def holds(self, situation: Situation) -> Decision:
        return situation.turn_total >= self.target(situation)


def tuned(threshold: int, chase: int) -> Strategy:
    return Chase(threshold, chase) if chase else HoldAt(threshold)


def _share_of_usual(share: float) -> Callable[[Rules], Strategy]:
    return lambda rules: HoldAt(times_usual(rules, share))


def _keep_pace(rules: Rules) -> Strategy:
    """`KeepPace`, with its classic figures scaled to the size of a turn under these rules."""
    classic, scale = KeepPace(), rules.odds.balance / Rules().odds.balance
    short = rules.goal <= SHORT_GAME * rules.odds.balance
    race_within = rules.goal if short else round(classic.race_within * scale)
    return KeepPace(min(max(1, round(classic.threshold * scale)), MAX_GOAL), race_within)


def _perfect(rules: Rules) -> Strategy:
    return Optimal() if rules.solvable else _keep_pace(rules)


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
