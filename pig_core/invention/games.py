"""A thousand simulated games of an invented game, between two perfect players."""

from typing import NamedTuple

import numpy as np

from pig_core.cache import costly
from pig_core.rules import Rules
from pig_core.simulation import Turn, simulate_games, watch_games
from pig_core.solver import Optimal
from pig_core.turns import Ints

GAMES = 1_000
WATCHED_TOGETHER = 25  # since watching any game means playing them all again
PLAYERS = (Optimal(), Optimal())


class Tally(NamedTuple):
    """How many games the starter won, how many were drawn, and how many the second player won."""

    starter: int
    draws: int
    second: int

    @property
    def games(self) -> int:
        return sum(self)


def tally(rules: Rules, seed: int, count: int) -> Tally:
    """The results of the first `count` games with this seed."""
    if not count:
        return Tally(0, 0, 0)
    starter, second = (int(np.sum(_winners(rules, seed)[:count] == seat)) for seat in (0, 1))
    return Tally(starter, count - starter - second, second)


@costly("simulation", 256)
def _winners(rules: Rules, seed: int) -> Ints:
    return simulate_games(rules, PLAYERS, GAMES, seed).winners


def turns(rules: Rules, seed: int, game: int) -> list[Turn]:
    """The turns of one of the games that `tally` counts, which are numbered from 0."""
    return _watched(rules, seed, game - game % WATCHED_TOGETHER)[game % WATCHED_TOGETHER]


@costly("simulation", 64)
def _watched(rules: Rules, seed: int, first: int) -> list[list[Turn]]:
    watched = range(first, first + WATCHED_TOGETHER)
    return watch_games(rules, PLAYERS, watched, seed, take_turns=False)
