"""Win chances for every pair of hold thresholds at once.

Neither player looks at the other, so this is the method of `independent`, with all the sums over
rounds done as one matrix product.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

import numpy as np

from pig_core.cache import costly
from pig_core.errors import TooLargeError
from pig_core.exact.expected_value import good_turns
from pig_core.exact.independent import SETTLED, steady_finish, unfinished
from pig_core.rules import MAX_EXACT_GOAL, Rules, require_classic_race
from pig_core.strategies import HoldAt
from pig_core.turns import Floats, turn_matrix

DOUBLINGS = 6  # games are followed for 4**6 rounds

Start = Literal["turns", "me", "them"]


def peaks(rules: Rules, curve: Mapping[int, float]) -> dict[int, int]:
    """The tops of a win curve's bumps: the best threshold for each number of good turns."""
    tops = [t for t in curve if curve.get(t - 1, 1) < curve[t] >= curve.get(t + 1, 1)]
    return {good_turns(rules, top): top for top in sorted(tops, key=curve.__getitem__)}


class MatchUps(NamedTuple):
    """Each threshold against each other one, indexed `[mine - 1, theirs - 1]`."""

    starting: Floats  # my win chance if I start; NaN where games are too long to follow
    rounds: Floats  # the mean length of a game, as far as it was followed

    def chances(self, start: Start) -> Floats:
        return by_start(self.starting, 1 - self.starting.T, start)

    def between(self, one: HoldAt, other: HoldAt) -> Floats | None:
        """The chances of winning, by `[starter, seat]`. None if games are too long to follow."""
        me, them = (min(player.threshold, len(self.starting)) - 1 for player in (one, other))
        mine, theirs = self.starting[me, them], self.starting[them, me]
        return None if np.isnan(mine) else np.array([[mine, 1 - mine], [1 - theirs, theirs]])

    @property
    def has_gaps(self) -> bool:
        return bool(np.isnan(self.starting).any())

    def first_player(self) -> dict[int, float]:
        """The starter's chance, by the threshold that both players use."""
        mirror = enumerate(self.starting.diagonal().tolist(), 1)
        return {threshold: chance for threshold, chance in mirror if not np.isnan(chance)}


def by_start(starting: Floats, second: Floats, start: Start) -> Floats:
    """My chance when I start, when they do, or when we take turns to."""
    return {"me": starting, "them": second, "turns": (starting + second) / 2}[start].clip(0, 1)


def require_match_ups(rules: Rules) -> None:
    require_classic_race(rules, "The table of every match-up")
    if not rules.has_solvable_goal:
        raise TooLargeError(
            f"A goal of {rules.goal:,} has {rules.goal**2:,} match-ups between thresholds, which "
            f"is too many to work out. The highest goal for that is {MAX_EXACT_GOAL}."
        )


@costly("exact", 8)
def match_ups(rules: Rules) -> MatchUps:
    require_match_ups(rules)
    waiting, pace = np.zeros((rules.goal, 4**DOUBLINGS)), np.ones(rules.goal)
    for row in range(rules.goal):
        matrix = turn_matrix(rules, HoldAt(row + 1))
        waiting[row] = unfinished(matrix, DOUBLINGS)
        if waiting[row, -1] > SETTLED:
            pace[row] = steady_finish(matrix, DOUBLINGS)
    # From there on each round is like the last, so the starter's share is a geometric series.
    left, mine = np.outer(waiting[:, -1], waiting[:, -1]), pace[:, None]
    later = np.where(left > SETTLED, left * mine / (mine + pace - mine * pace), 0)
    starting = -np.diff(waiting) @ waiting[:, :-1].T + later
    return MatchUps(starting, waiting @ waiting.T)
