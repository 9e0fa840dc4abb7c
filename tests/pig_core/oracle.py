"""Slow, obvious answers to compare the engine with, and random inputs to compare them on."""

from collections import Counter
from functools import cache

import numpy as np
from hypothesis import strategies as some
from scipy import sparse
from scipy.sparse.linalg import spsolve

import pig_core as pig
from pig_core.game import HOLD, Position
from pig_core.strategies import computer_holds
from pig_core.table.opponents import Chase
from pig_core.variants import VARIANTS


@some.composite
def rules(draw, max_goal=12, max_sides=6):
    sides = draw(some.integers(2, max_sides))
    return pig.Rules(
        draw(some.sampled_from(list(VARIANTS))),
        draw(some.integers(2, max_goal)),
        sides,
        draw(some.integers(1, sides)),
    )


class Fussy:
    """Looks at everything there is to look at."""

    def holds(self, at):
        return (at.rolls >= 3) | (at.turn_total + at.score > at.opponent + 4)


blind = some.one_of(
    some.builds(pig.HoldAt, some.integers(1, 9)), some.builds(pig.RollTimes, some.integers(1, 3))
)
strategies = some.one_of(
    blind,
    some.builds(pig.KeepPace, some.integers(1, 6), some.integers(0, 4)),
    some.builds(Chase, some.integers(1, 6), some.integers(0, 10)),
    some.sampled_from([Fussy(), pig.Optimal()]),
)


@some.composite
def games(draw, max_goal=30, players=2):
    """Games of legal but silly moves: holding on nothing, rolling on past the goal."""
    game = pig.Game(
        draw(rules(max_goal)), list("ABCDEFGHIJ"[:players]), first=draw(some.integers(0, 1))
    )
    for faces in draw(some.lists(some.sampled_from([HOLD, HOLD, *game.rules.throws]), max_size=60)):
        if not game.is_over:
            game = game.replay([faces])
    return game


def turn_endings(rules, strategy, start):
    """Where a turn ends, found by trying every throw on a real position."""

    @cache
    def follow(position):
        if position.to_play != start.to_play:
            return {position: 1.0}
        if computer_holds(strategy, position.situation(rules)):
            return follow(position.after(rules, HOLD))
        endings, throws = Counter(), rules.outcomes
        for faces in throws:
            for end, chance in follow(position.after(rules, faces)).items():
                endings[end] += chance / len(throws)
        return endings

    return follow(start)


def _turn_by_turn(rules, strategies):
    """The chances of a turn between the positions at which one can start, and of each result."""
    starts = [Position.start(rules, len(strategies))]
    index, steps, results = {starts[0]: 0}, [], []
    for row, start in enumerate(starts):  # it grows as new ones are found
        results.append(np.zeros(len(strategies)))
        for end, chance in turn_endings(rules, strategies[start.to_play], start).items():
            if winners := end.winners(rules):
                results[row][list(winners)] += chance / len(winners)
                continue
            if end not in index:
                index[end] = len(starts)
                starts.append(end)
            steps.append((chance, row, index[end]))
    chances, rows, columns = zip(*steps, strict=True)
    moves = sparse.csc_array((chances, (rows, columns)), shape=(len(starts), len(starts)))
    visits = spsolve((sparse.eye_array(len(starts)) - moves).T.tocsc(), np.arange(len(starts)) == 0)
    return starts, visits, np.array(results)


def win_chances(rules, strategies):
    """One linear equation for each position at which a turn can start."""
    _, visits, results = _turn_by_turn(rules, strategies)
    return tuple(visits @ results)


def mean_rounds(rules, strategies):
    starts, visits, _ = _turn_by_turn(rules, strategies)
    return sum(often for start, often in zip(starts, visits, strict=True) if start.to_play == 0)


def perfect_chances(rules, highest):
    """The mover's chance in every position, by trying every move. Nobody rolls past `highest`."""
    positions, choices = [Position.start(rules)], []
    index = {positions[0]: 0}

    def place(position):
        position = position._replace(rolls=0)
        if position not in index:
            index[position] = len(positions)
            positions.append(position)
        return index[position]

    for at in positions:  # it grows as new ones are found
        if at.winners(rules):
            choices.append([[index[at]] * len(rules.outcomes)] * 2)
            continue
        hold = [place(at.after(rules, HOLD))] * len(rules.outcomes)
        must_hold = at.turn_total and at.score + at.turn_total >= highest
        roll = hold if must_hold else [place(at.after(rules, one)) for one in rules.outcomes]
        choices.append([roll, hold if at.turn_total else roll])
    choices, second = np.array(choices), np.array([at.to_play == 1 for at in positions])
    starter = np.array([(0 in (won := at.winners(rules))) / max(len(won), 1) for at in positions])
    while True:
        each = starter[choices].mean(axis=2)
        before, starter = starter, np.where(second, each.min(axis=1), each.max(axis=1))
        if np.abs(starter - before).max() < 1e-14:
            return dict(zip(positions, np.where(second, 1 - starter, starter), strict=True))
