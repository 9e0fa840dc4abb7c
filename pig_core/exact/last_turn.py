"""Perfect play when the second player gets a last turn.

The seats differ now, so each has a table, and value iteration sweeps one and then the other. The
second player still wins by reaching the goal. The starter who reaches it only sets a target, and
so may do better to roll on.
"""

import numpy as np

from pig_core.endings import Decision
from pig_core.errors import TooLargeError
from pig_core.exact.anderson import fixed_point
from pig_core.exact.perfect import Outlook
from pig_core.exact.value_iteration import (
    TOLERANCE,
    best_turn,
    best_turn_with_limits,
    first_guess,
    other_side,
    sweep,
)
from pig_core.ring import Floats, ring_of
from pig_core.rules import Rules
from pig_core.strategies import Situation

MAX_SWEEPS = 200
MOST_WORK = 6e8  # of `work`: a few seconds, over all the sweeps
TOO_LONG = "This game is too long to solve with a last turn. Try a lower goal, or fewer pig outs."


def catching_up(rules: Rules, gaps: int) -> Floats:
    """The chance of winning from a last turn that is 0, 1, 2, ... points behind, mid-turn."""
    ring = ring_of(rules, -1)
    recent, chances = np.ones((ring.size, 1)), np.empty(gaps)
    for gap in range(gaps):
        roll = ring.mix(recent, gap).item()
        chances[gap] = recent[gap % ring.size] = roll if gap else max(roll, 0.5)
    return chances


def work(rules: Rules) -> float:
    """The cost of one sweep past the goal, in numbers read. A call to NumPy counts as many."""
    gains = rules.odds.gains
    return _furthest(rules) * (rules.goal**2 * (len(gains) + 3) / 3 + 50_000)


def _furthest(rules: Rules) -> int:
    """The points past the goal beyond which no roll can be worth its risk."""
    return 3 * (int(rules.odds.balance) + max(rules.odds.gains))


def highest_target(rules: Rules) -> int:
    """A reach by which the starter has surely held.

    A pig out leaves the second player at least their chance of reaching the goal in one turn.
    Once that risk outweighs all that a higher target could take from them, it is best to hold.
    """
    goal, gains = rules.goal, rules.odds.gains
    far = goal + _furthest(rules)
    chase = catching_up(rules, far + max(gains))
    higher = sum(float(chance) * chase[gain : gain + far] for gain, chance in gains.items())
    gap = np.arange(goal, far)[:, None] - np.arange(goal)
    tempting = (chase[:far] - higher)[gap] > float(rules.odds.risk) * chase[gap[0]]
    return goal + int(np.flatnonzero(tempting.any(axis=1)).max(initial=0)) + max(gains)


class PerfectLastTurn:
    """Solves for each seat's chance once its turn has ended, while the other's score is short."""

    def __init__(self, rules: Rules) -> None:
        goal = rules.goal
        targets = np.arange(goal, highest_target(rules) + 1)[:, None]
        past_goal = 1 - catching_up(rules, targets.max() + 1)[targets - np.arange(goal)]

        def seconds_ended(starters: Floats) -> Floats:
            ended = np.vstack([starters, past_goal])
            return other_side(best_turn(rules, ended, goal, ended[-1]))

        def step(starters: Floats) -> Floats:
            return other_side(sweep(rules, seconds_ended(starters)))

        starters, converged = fixed_point(step, first_guess(rules), TOLERANCE, MAX_SWEEPS)
        if not converged:
            raise TooLargeError(TOO_LONG)
        self._ended = np.stack(  # by [plays last, my score, theirs]
            [
                np.vstack([starters, past_goal]),
                np.vstack([seconds_ended(starters), np.ones_like(past_goal)]),
            ]
        ).clip(0, 1)
        self._limits = np.stack([best_turn_with_limits(rules, one, goal)[1] for one in self._ended])

    def holds(self, situation: Situation) -> Decision:
        at = situation
        # With three or more, the leader can be past the goal and someone may still reply.
        shift = np.maximum(at.opponent - (at.rules.goal - 1), 0)
        index = (at.plays_last, at.reach - shift, at.opponent)
        limit = self._limits.take(np.ravel_multi_index(index, self._limits.shape, mode="clip"))
        settles_for_tie = at.rules.odds.risk >= 0.5
        ends_it = at.reach + settles_for_tie > at.opponent
        return np.where(at.is_last_turn & at.plays_last, ends_it, at.score - shift < limit)

    def outlook(self, situation: Situation) -> Outlook:
        rules, score, opponent = situation[:3]
        if situation.is_last_turn:
            return Outlook(0.0, [0.0] * (opponent - score) + [0.5, 1.0])
        ended = self._ended[int(situation.plays_last), :, opponent].tolist()
        furthest = situation.reach + max(rules.odds.gains)
        if not situation.plays_last and furthest >= len(ended):
            chase = catching_up(rules, furthest + 1 - opponent)
            ended += (1 - chase[len(ended) - opponent :]).tolist()
        return Outlook(ended[0], ended[score:])

    def __sizeof__(self) -> int:
        return self._ended.nbytes + self._limits.nbytes
