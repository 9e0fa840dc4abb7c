"""Perfect play for a fixed number of rounds, by backward induction from the last turn.

Scores have no ceiling, so the tables must stop somewhere. Perfect players never go far beyond the
leader in one turn, so a table that is `room` wider than a position holds all that matters to it.

Without wipes only the lead matters, and each turn's table is a single column. With them it needs
every pair of scores.
"""

from dataclasses import replace
from functools import lru_cache
from math import ceil, gcd
from typing import NamedTuple

import numpy as np

from pig_core.endings import Count, Decision
from pig_core.exact.perfect import Outlook
from pig_core.exact.value_iteration import best_turn_with_limits
from pig_core.ring import Floats, Ints, ring_of
from pig_core.rules import Rules
from pig_core.strategies import Situation

BLOCK = 96  # opponents' scores that are solved together, to stay in the processor's cache
USUAL_SPREAD = 3  # strides
QUICK, MOST_WORK = 2e9, 1.2e10  # of `work`: about half a second, and three seconds


@lru_cache(64)
def _stride(rules: Rules) -> float:
    """The size of a good turn, with its last roll."""
    return float(rules.odds.balance) + max(rules.odds.gains)


def room(rules: Rules, turns: int) -> int:
    """The most that so many perfect turns add to the leader's score, or to the lead.

    It was found by trial on many dice. The tests hold it to tables that are twice the size.
    """
    return ceil(_stride(rules) * (2 + turns / 3))


def _edges(rules: Rules, spread: int) -> Ints:
    """The highest score, or lead, in the table of each turn and then of the final scores."""
    return np.array([spread + room(rules, turn) for turn in range(2 * (rules.rounds or 0) + 1)])


def _turn_number(situation: Situation) -> Count:
    return 2 * (situation.round - 1) + situation.plays_last


class Size(NamedTuple):
    """The extent of a set of tables."""

    spread: int  # the highest score, or lead, that the game could start from, in units
    unit: int = 1  # points. If every face adds a multiple of 5, only those scores need a place


def size_for(situation: Situation) -> Size:
    """The size of tables that are exact here: the usual one, doubled until it is enough."""
    at, rules, unit = situation, situation.rules, 1
    if rules.faces and work(rules, Size(_usual_spread(rules))) > QUICK:
        unit = gcd(*rules.odds.gains, at.score, at.opponent, at.turn_total)
    highest = max(at.reach, at.opponent)
    if not rules.odds.wipe:
        highest = max(at.reach - at.opponent, at.opponent - at.score)
    rules = _in_units(rules, unit)
    needed = highest // unit - room(rules, _turn_number(at)) + room(rules, 0)
    spread = _usual_spread(rules)
    while spread < needed:
        spread *= 2
    return Size(spread, unit)


def _usual_spread(rules: Rules) -> int:
    return ceil(USUAL_SPREAD * _stride(rules))


@lru_cache(64)
def _in_units(rules: Rules, unit: int) -> Rules:
    if not rules.faces:
        return rules
    return replace(
        rules, faces=[one // unit if isinstance(one, int) else one for one in rules.faces]
    )


@lru_cache(256)
def work(rules: Rules, size: Size) -> float:
    """The cost of the tables, in numbers read. A call to NumPy counts as many."""
    rules = _in_units(rules, size.unit)
    edges = _edges(rules, size.spread)[:-1].astype(float)
    entries = edges**3 / 5 if rules.odds.wipe else edges**2
    steps = edges**2 / BLOCK if rules.odds.wipe else 2 * edges
    return float(entries.sum() * (ring_of(rules, 1).reads + 6) + 50_000 * steps.sum())


class PerfectRounds:
    """The tables for every position that can follow a start within the size's spread."""

    def __init__(self, rules: Rules, size: Size) -> None:
        rules, self._unit = _in_units(rules, size.unit), size.unit
        turns = 2 * (rules.rounds or 0)
        self._by_lead = not rules.odds.wipe
        self._edges = _edges(rules, size.spread)
        self._ended: list[Floats] = []  # for each turn, by [my score or lead, their score]
        rows, columns = self._shape(turns)
        self._limits = np.zeros((turns, rows, columns), np.min_scalar_type(rows))
        begins = self._final_scores(turns)
        for turn in reversed(range(turns)):
            rows, columns = self._shape(turn)
            if self._by_lead:
                ended = 1 - begins[::-1][self._edges[turn + 1] - self._edges[turn] :]
            else:
                ended = 1 - begins[:columns].T
            self._ended.insert(0, ended.clip(0, 1))
            begins, limits = _in_blocks(rules, ended, rows)
            self._limits[turn] = rows  # past the table, hold
            self._limits[turn, : len(limits), :columns] = limits

    def _shape(self, turn: int) -> tuple[int, int]:
        edge = int(self._edges[turn])
        return (2 * edge + 1, 1) if self._by_lead else (edge + 1, edge + 1)

    def _final_scores(self, turn: int) -> Floats:
        """The starter's share of the win once the game is over."""
        rows, columns = np.indices(self._shape(turn), sparse=True)
        lead = rows - (self._edges[turn] if self._by_lead else columns)
        share: Floats = (1 + np.sign(lead)) / 2
        return share

    def _place(self, situation: Situation) -> tuple[Count, Count, Count]:
        """The turn, row and column of a position. One off the table moves to the nearest on it."""
        turn = np.minimum(_turn_number(situation), len(self._ended) - 1)
        edge = self._edges[turn]
        score, opponent = situation.score // self._unit, situation.opponent // self._unit
        if self._by_lead:
            return turn, np.clip(score - opponent, -edge, edge) + edge, 0
        excess = np.maximum(np.maximum(score, opponent) - edge, 0)
        return turn, np.maximum(score - excess, 0), np.maximum(opponent - excess, 0)

    def holds(self, situation: Situation) -> Decision:
        turn, row, column = self._place(situation)
        index = (turn, row + situation.turn_total // self._unit, column)
        return row < self._limits.take(np.ravel_multi_index(index, self._limits.shape, mode="clip"))

    def outlook(self, situation: Situation) -> Outlook:
        turn, row, column = self._place(situation)
        ended = self._ended[turn][:, column]
        return Outlook(float(ended[0]), ended[row:].repeat(self._unit).tolist())

    def __sizeof__(self) -> int:
        return self._limits.nbytes + sum(ended.nbytes for ended in self._ended)


def _in_blocks(rules: Rules, ended: Floats, scores: int) -> tuple[Floats, Ints]:
    blocks = np.array_split(ended, ceil(ended.shape[1] / BLOCK), axis=1)
    solved = (best_turn_with_limits(rules, np.ascontiguousarray(one), scores) for one in blocks)
    begins, limits = zip(*solved, strict=True)
    return np.hstack(begins), np.hstack(limits)
