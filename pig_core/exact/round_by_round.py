"""Win chances for two fixed strategies in a game of rounds.

The chance of every pair of scores is carried forward, one turn at a time. Scores have no ceiling,
so pairs that have become too unlikely to matter are dropped.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pig_core.errors import TooLargeError
from pig_core.rules import Rules
from pig_core.strategies import Situation, Strategy, depends_on, sees_only_lead
from pig_core.turns import Floats, Ints, walk_turn, walks_at_once

BATCH = 8_000  # pairs whose turns are followed together
MOST_WORK = 1.5e8  # positions looked at: a few seconds
CALL = 3_000  # positions that cost as much as one step does by itself
MOST_PAIRS = 10_000_000  # in the square of all scores
DROPPED = 1e-11  # the most chance that is left out after a turn
TOO_MANY = (
    "These players can end on too many different scores to add them all up. "
    "Try fewer rounds or smaller numbers, or simulate the games."
)


class Pairs(NamedTuple):
    """The possible scores as a turn begins, with their chances."""

    score: Ints
    opponent: Ints
    chance: Floats


def starters_chance(rules: Rules, seats: Sequence[Strategy]) -> float:
    """The chance that the first of two strategies wins when it starts. A tie counts as a half."""
    by_lead = not rules.odds.wipe and all(sees_only_lead(rules, one) for one in seats)
    pairs, work = Pairs(np.zeros(1, int), np.array([rules.head_start]), np.ones(1)), 0.0
    for turn in range(2 * (rules.rounds or 0)):
        at = Situation(rules, 0, 0, 0, 0, round=1 + turn // 2, plays_last=turn % 2 == 1)
        after = _Tally(pairs, by_lead)
        for some in _batches(rules, seats[turn % 2], pairs):
            for step in _play_turn(seats[turn % 2], at, some, after):
                if (work := work + step) > MOST_WORK:
                    raise TooLargeError(TOO_MANY)
        pairs = after.for_next_player()
    return float(np.average((1 + np.sign(pairs.score - pairs.opponent)) / 2, weights=pairs.chance))


def _batches(rules: Rules, strategy: Strategy, pairs: Pairs) -> Iterator[Pairs]:
    """The pairs in order of their lead, since those furthest behind have the longest turns."""
    leads = pairs.score - pairs.opponent
    order, size = np.argsort(leads), walks_at_once(rules, strategy)
    cuts = np.arange(0, len(order), min(size, BATCH))
    if sees_only_lead(rules, strategy):  # then it is the different leads that are walked
        cuts = np.unique(leads[order], return_index=True)[1][::size]
    return (Pairs._make(one[batch] for one in pairs) for batch in np.split(order, cuts[1:]))


def _play_turn(strategy: Strategy, at: Situation, pairs: Pairs, after: "_Tally") -> Iterator[float]:
    """Add the ends of these turns to `after`, and yield the cost of each step."""
    odds, alike, which = at.rules.odds, pairs, np.arange(len(pairs.chance))
    if sees_only_lead(at.rules, strategy):  # then one walk serves every pair with the same lead
        leads, which = np.unique(pairs.score - pairs.opponent, return_inverse=True)
        alike = Pairs(
            leads.clip(0), (-leads).clip(0), np.bincount(which, pairs.chance).astype(float)
        )
    share, throws = pairs.chance / alike.chance[which], np.zeros_like(alike.chance)
    start = at._replace(score=alike.score, opponent=alike.opponent)
    per_roll = depends_on(at.rules, strategy).rolls / float(4 * odds.mean_gain)
    for total, held, rolled in walk_turn(strategy, start, alike.chance):
        throws += rolled
        yield CALL + len(held) * (1 + total * per_roll)
        if held.any():
            after.add(pairs.score + total, pairs.opponent, held[which] * share)
            yield len(which) / 4
    lost = throws[which] * share
    after.add(pairs.score, pairs.opponent, lost * float(odds.risk - odds.wipe))
    if odds.wipe:
        after.add(0 * pairs.score, pairs.opponent, lost * float(odds.wipe))


class _Tally:
    """The chance of each pair of scores, or only of each lead, as the ends of turns come in."""

    def __init__(self, before: Pairs, by_lead: bool) -> None:
        self._by_lead, self._width = by_lead, int(before.opponent.max()) + 1
        self._chances = np.zeros(1)

    def add(self, score: Ints, opponent: Ints, chance: Floats) -> None:
        place = score - opponent + self._width if self._by_lead else score * self._width + opponent
        if (last := int(place.max())) >= len(self._chances):
            if last > MOST_PAIRS:
                raise TooLargeError(TOO_MANY)
            self._chances = np.pad(self._chances, (0, last + last // 2 + 1 - len(self._chances)))
        np.add.at(self._chances, place, chance)

    def for_next_player(self) -> Pairs:
        place = np.flatnonzero(self._chances)
        place = place[np.argsort(self._chances[place])]
        place = place[np.cumsum(self._chances[place]) > DROPPED]
        if self._by_lead:
            mover, other = np.maximum(place - self._width, 0), np.maximum(self._width - place, 0)
        else:
            mover, other = np.divmod(place, self._width)
        return Pairs(other, mover, self._chances[place])
