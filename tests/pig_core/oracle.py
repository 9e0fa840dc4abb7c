"""Slow, obvious answers to compare the engine with, and random inputs to compare them on."""

from collections import Counter
from functools import cache
from itertools import product

import numpy as np
from hypothesis import strategies as some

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
        if game.winner is None:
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
        endings, throws = Counter(), rules.throws
        for faces in throws:
            for end, chance in follow(position.after(rules, faces)).items():
                endings[end] += chance / len(throws)
        return endings

    return follow(start)


def win_chances(rules, strategies):
    """One linear equation for each position at which a turn can start."""
    seats = range(len(strategies))
    starts = [
        Position(scores, seat)
        for scores in product(range(rules.goal), repeat=len(seats))
        for seat in seats
    ]
    index = {start: number for number, start in enumerate(starts)}
    moves, wins = np.zeros((len(starts), len(starts))), np.zeros((len(starts), len(seats)))
    for start, row in index.items():
        for end, chance in turn_endings(rules, strategies[start.to_play], start).items():
            if end in index:
                moves[row, index[end]] += chance
            else:
                wins[row, start.to_play] += chance
    return tuple(np.linalg.solve(np.eye(len(starts)) - moves, wins)[0])
