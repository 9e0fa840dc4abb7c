"""The app's simulations: queued if long, and kept so that redrawing a page replays nothing."""

from threading import Lock

import numpy as np
from numpy.typing import NDArray

from pig_core.cache import shared
from pig_core.chances import win_chances
from pig_core.distribution import Estimate
from pig_core.errors import PigError
from pig_core.exact.thresholds import Start, balance_point, match_ups
from pig_core.rules import MAX_GOAL, Faces, Rules
from pig_core.simulation import (
    BATCHES,
    simulate_games,
    simulate_turns,
    simulate_turns_with_dice,
    whole_batches,
)
from pig_core.strategies import HoldAt, Strategy
from pig_core.turns import Ints

ROLLS_PER_MATCH_UP = 60_000_000  # about a third of a second of simulation
ROLLS_PER_GAME = 2_500  # on average; longer games are not simulated

_LONG_RUNS = Lock()


def _long_runs(*_: object) -> "Lock":
    return _LONG_RUNS


@shared(16)
def turns_played(rules: Rules, threshold: int, turns: int, seed: int) -> tuple[Ints, list[Faces]]:
    """The points that each turn banked, and the dice of the last."""
    return simulate_turns_with_dice(rules, HoldAt(threshold), turns, seed)


@shared(1024)
def average_turn(rules: Rules, threshold: int, turns: int, seed: int) -> Estimate:
    return Estimate.of_mean(simulate_turns(rules, HoldAt(threshold), turns, seed))


def games_in_budget(rules: Rules, threshold: int, opponent: Strategy) -> int:
    """How many games of this match-up can be simulated without keeping a class waiting."""
    theirs = opponent.threshold if isinstance(opponent, HoldAt) else balance_point(rules)
    rounds = match_ups(rules).rounds[threshold - 1, min(theirs, rules.goal) - 1]
    rolls = 2 * rounds / float(rules.odds.risk)  # no turn is longer than the wait for a pig out
    if rolls > ROLLS_PER_GAME:
        return 0
    return whole_batches(int(ROLLS_PER_MATCH_UP / rolls)) - BATCHES[-1]


def seats_and_seed(
    threshold: int, opponent: Strategy, start: Start, seed: int
) -> tuple[list[Strategy], int, int]:
    """The seats, which one is mine, and a seed that gives each threshold dice of its own."""
    me, mine = int(start == "them"), HoldAt(threshold)
    return [opponent, mine] if me else [mine, opponent], me, seed * (MAX_GOAL + 1) + threshold


def games_won(
    rules: Rules, threshold: int, opponent: Strategy, start: Start, games: int, seed: int
) -> NDArray[np.bool_]:
    """Whether a threshold won each of these simulated games."""
    run = _short_run if games <= BATCHES[0] else _long_run
    bits = run(rules, threshold, opponent, start, whole_batches(games), seed)
    return np.unpackbits(bits, count=games).view(bool)


def _packed_wins(
    rules: Rules, threshold: int, opponent: Strategy, start: Start, games: int, seed: int
) -> NDArray[np.uint8]:
    seats, me, own_seed = seats_and_seed(threshold, opponent, start, seed)
    results = simulate_games(rules, seats, games, own_seed, take_turns=start == "turns")
    return np.packbits(results.winners == me)


_short_run = shared(4096)(_packed_wins)
_long_run = shared(512, _long_runs)(_packed_wins)


@shared(64, _long_runs)
def table_chances(rules: Rules, seats: tuple[Strategy, ...]) -> tuple[tuple[float, ...], int]:
    """The win chances, and how many simulated games they come from: 0 if they are exact."""
    try:
        return win_chances(rules, seats), 0
    except PigError:
        games = 10_000 if rules.solvable else 1_000
        wins = simulate_games(rules, seats, games, seed=0).wins
        return tuple(won / games for won in wins), games
