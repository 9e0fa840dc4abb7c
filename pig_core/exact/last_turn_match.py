"""Turn matrices for two fixed strategies, when the second player gets a last turn.

The last turn is folded into the starter's matrix, as two last columns: the game is won, or lost.
What is left is a race, which `head_to_head` solves.
"""

from math import ceil

import numpy as np

from pig_core.rules import Rules
from pig_core.strategies import Situation, Strategy, sees_only_lead
from pig_core.turns import Floats, Ints, walk_turn, walks_at_once


def folded(rules: Rules, starter: Floats, second: Strategy) -> Floats:
    """The starter's matrix, with its scores from the goal up replaced by a win and a loss."""
    goal, shape = rules.goal, (rules.goal, *starter.shape[1:])
    starter = np.broadcast_to(starter, shape)
    overtaken = _overtaking(rules, second, starter.shape[2])
    endings = starter[:, :, goal:] @ np.stack([1 - overtaken, overtaken], axis=2)
    return np.concatenate([starter[:, :, :goal], endings], axis=2)


def _overtaking(rules: Rules, strategy: Strategy, top: int) -> Floats:
    """The second player's share of the win from a last turn, by `[score, target - goal]`."""
    goal, scores, targets = rules.goal, np.arange(rules.goal)[:, None], np.arange(rules.goal, top)
    if not sees_only_lead(rules, strategy):
        return _last_turns(rules, strategy, scores, targets)
    (by_gap,) = _last_turns(rules, strategy, scores[-1:], goal + np.arange(top))
    shares: Floats = by_gap[targets - scores - 1]
    return shares


def _last_turns(rules: Rules, strategy: Strategy, scores: Ints, targets: Ints) -> Floats:
    shares, groups = [], ceil(scores.size * targets.size / walks_at_once(rules, strategy))
    for some in np.array_split(targets, min(groups, targets.size)):
        start = Situation(rules, scores, some, 0, 0, plays_last=True)
        share = np.zeros((len(scores), len(some)))
        for total, held, _ in walk_turn(strategy, start, np.ones_like(share)):
            share += np.where(scores + total == some, held / 2, held)
        shares.append(share)
    return np.hstack(shares)
