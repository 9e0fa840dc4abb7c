"""Exact answers about one turn, by dynamic programming.

The chance of landing on a turn total comes from the chances of rolling on from the totals below it.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

import numpy as np
from numpy.typing import NDArray

from pig_core.distribution import Distribution
from pig_core.rules import Rules, check_rules
from pig_core.strategies import Situation, Strategy, computer_holds, depends_on

Floats = NDArray[np.float64]
Ints = NDArray[np.integer]

RING_BUDGET = 1_000_000  # entries


@lru_cache(64)
def ring_weights(rules: Rules) -> Floats:
    """A matrix whose `[a, b]` is the chance that a throw goes from ring buffer slot `a` to `b`.

    No throw gains more than the ring has slots, so a calculation that runs through the totals
    need only keep total `n` in slot `n % size` until it is overwritten.
    """
    size = max(rules.odds.gains)
    by_gain = np.array([float(rules.odds.gains.get(gain, 0)) for gain in [size, *range(1, size)]])
    return np.array([np.roll(by_gain, slot) for slot in range(size)])


def _walk_turn(
    rules: Rules, strategy: Strategy, score: Ints, opponent: Ints
) -> Iterator[tuple[int, Floats, Floats]]:
    """Yield each turn total with the chances of holding on it and of rolling from it.

    The chances are indexed `[opponent, score]`, by the scores at the start of the turn.
    """
    weights = ring_weights(rules)
    counts_rolls = depends_on(rules, strategy).rolls
    rolling = np.zeros(
        (len(weights), _most_rolls(rules) if counts_rolls else 1, len(opponent), len(score))
    )
    rolling[0, 0] = 1
    yield 0, np.zeros_like(rolling[0, 0]), np.ones_like(rolling[0, 0])

    last_rolled, counts = 0, 1  # `counts` is how much of the axis of rolls is in use
    for total in count(1):
        if total > last_rolled + len(weights):
            return
        if counts_rolls and rolling[:, counts - 1].any():
            counts += 1
        live, slot = rolling[:, :counts], total % len(weights)
        arrive = (weights[:, slot] @ live.reshape(len(weights), -1)).reshape(live[0].shape)
        rolls = np.arange(counts)[:, None, None]
        situation = Situation(rules, score, opponent[:, None], total, rolls)
        if counts_rolls:
            arrive = np.roll(arrive, 1, axis=0)
        held = arrive * computer_holds(strategy, situation)
        live[slot] = arrive - held
        if live[slot].any():
            last_rolled = total
        yield total, held.sum(axis=0), live[slot].sum(axis=0)


def _most_rolls(rules: Rules) -> int:
    return rules.goal // min(rules.odds.gains) + 2


def turn_distribution(rules: Rules, strategy: Strategy) -> Distribution:
    """The exact chance of each number of points that a turn from 0-0 can bank."""
    check_rules(rules)
    zero = np.zeros(1, int)
    chances = {0: 0.0}
    for total, held, rolled in _walk_turn(rules, strategy, zero, zero):
        chances[0] += rolled.item() * float(rules.odds.risk)
        chances[total] = chances.get(total, 0.0) + held.item()
    return Distribution(chances)


def turn_matrix(rules: Rules, strategy: Strategy) -> Floats:
    """A turn's transition matrix: by `[opponent, score, new score]`, the chance of ending there.

    The new score `goal` stands for any win. The first axis has length 1 for a strategy that
    ignores the opponent.
    """
    looks_at = depends_on(rules, strategy)
    opponents = np.arange(rules.goal if looks_at.opponent else 1)
    if all(looks_at):  # a fourth axis might not fit in memory, so take a few opponents at a time
        size = len(ring_weights(rules)) * _most_rolls(rules) * rules.goal**2
        groups = np.array_split(opponents, min(1 + size // RING_BUDGET, rules.goal))
        return np.concatenate([_matrix(rules, strategy, group) for group in groups])
    return _matrix(rules, strategy, opponents)


def solo_matrix(rules: Rules, strategy: Strategy) -> Floats:
    """The turn matrix of a player alone, whose opponent stays on 0."""
    return _matrix(rules, strategy, np.zeros(1, int))


def _matrix(rules: Rules, strategy: Strategy, opponents: Ints) -> Floats:
    scores = np.arange(rules.goal)
    matrix = np.zeros((len(opponents), rules.goal, rules.goal + 1))
    throws = np.zeros(matrix.shape[:2])
    for total, held, rolled in _walk_turn(rules, strategy, scores, opponents):
        throws += rolled
        if held.any():
            matrix[:, scores, np.minimum(scores + total, rules.goal)] += held
    matrix[:, scores, scores] += throws * float(rules.odds.risk - rules.odds.wipe)
    matrix[:, :, 0] += throws * float(rules.odds.wipe)
    return matrix


def reachable(matrix: Floats) -> Ints:
    """The scores short of the goal that a player with this turn matrix can ever have."""
    leads_to = matrix[:, :, :-1].max(axis=0) > 0
    seen = np.arange(len(leads_to)) == 0
    for score, onward in enumerate(leads_to):
        if seen[score]:
            seen |= onward
    return np.flatnonzero(seen)
