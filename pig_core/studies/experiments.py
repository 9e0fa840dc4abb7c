"""The app's simulations: cached so that redrawing a page replays nothing."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from threading import Lock
from typing import NamedTuple, TypeVar

import numpy as np
from cachetools import LRUCache, cached
from cachetools.func import lru_cache
from numpy.typing import NDArray

from pig_core.cache import costly
from pig_core.chances import win_chances
from pig_core.errors import TooLargeError, UnsuitableRulesError
from pig_core.exact.expected_value import balance_point
from pig_core.exact.thresholds import Start, match_ups
from pig_core.rules import MAX_GOAL, Rules, require_classic_race
from pig_core.simulation import (
    BATCHES,
    Turn,
    simulate_games,
    simulate_turns,
    watch_games,
    watch_turns,
    whole_batches,
)
from pig_core.strategies import HoldAt, Strategy
from pig_core.studies.pooling import Pool
from pig_core.turns import Ints
from pig_core.variants import Faces

T = TypeVar("T")

ROLLS_PER_MATCH_UP = 60_000_000  # about a third of a second of simulation
ROLLS_PER_GAME = 2_500  # on average; longer games are not simulated
BLOCK, RACE_TURNS = 100, 200_000  # trials watched together, and all the turns of games kept
COUNT_BYTES = 10_000_000  # every stop of a slider, for every student in a full class
TURN_BYTES = 30_000_000  # every stop of a slider, for seven experiments of 100,000 turns


def turns_played(rules: Rules, threshold: int, turns: int, seed: int) -> Ints:
    """The points that each of these simulated turns banked."""
    run = _few_turns if turns <= BATCHES[0] else _many_turns
    return run(rules, threshold, whole_batches(turns), seed)[:turns]


def _compact_turns(rules: Rules, threshold: int, turns: int, seed: int) -> Ints:
    points = simulate_turns(rules, HoldAt(threshold), turns, seed)
    return points.astype(np.min_scalar_type(points.max()))


_few_turns = lru_cache(4096)(_compact_turns)
_many_turns = costly("simulation", TURN_BYTES, lambda points: points.nbytes)(_compact_turns)


def count_points(banked: Ints) -> dict[int, int]:
    """The number of turns that banked each number of points."""
    return {points: count for points, count in enumerate(np.bincount(banked).tolist()) if count}


@cached(LRUCache(COUNT_BYTES, lambda counts: counts.nbytes), lock=Lock())
def _count_table(rules: Rules, thresholds: tuple[int, ...], turns: int, seed: int) -> Ints:
    """Counts of turns, with a row for each threshold and a column for each number of points."""
    width = max(thresholds) + max(rules.odds.gains)
    played = (turns_played(rules, one, turns, seed) for one in thresholds)
    return np.array([np.bincount(points, minlength=width) for points in played], np.int32)


def turn_counts(rules: Rules, thresholds: Sequence[int], pool: Pool) -> dict[int, dict[int, int]]:
    """The number of the pool's turns that banked each number of points, by threshold."""
    counts: dict[int, dict[int, int]] = {one: {} for one in thresholds}
    if pool.count:
        tables = (_count_table(rules, (*thresholds,), n, seed) for seed, n in pool.runs.items())
        table = reduce(np.add, tables)
        rows, columns = table.nonzero()
        cells = zip(rows.tolist(), columns.tolist(), table[rows, columns].tolist(), strict=True)
        for row, points, count in cells:
            counts[thresholds[row]][points] = count
    return counts


def _from_blocks(watched: range, replay: Callable[[range], list[T]]) -> list[T]:
    """The watched trials, replayed in cached blocks, since each replay plays a whole batch."""
    first = watched.start - watched.start % BLOCK
    blocks = (range(start, start + BLOCK) for start in range(first, watched.stop, BLOCK))
    seen = [trial for block in blocks for trial in replay(block)]
    return seen[watched.start - first :][: len(watched)]


def turn_dice(rules: Rules, threshold: int, watched: range, seed: int) -> list[list[Faces]]:
    """Some of the turns of `turns_played`, throw by throw."""
    return _from_blocks(watched, partial(_turn_dice, rules, threshold, seed))


@lru_cache(512)
def _turn_dice(rules: Rules, threshold: int, seed: int, block: range) -> list[list[Faces]]:
    return watch_turns(rules, HoldAt(threshold), block, seed)


def games_in_budget(rules: Rules, threshold: int, opponent: Strategy) -> int:
    """The number of games of this match-up that can be simulated in a moment."""
    require_classic_race(rules, "The length of a match-up")
    theirs = opponent.threshold if isinstance(opponent, HoldAt) else balance_point(rules)
    rounds = match_ups(rules).rounds[threshold - 1, min(theirs, rules.goal) - 1]
    rolls = 2 * rounds / float(rules.odds.risk)  # no turn is longer than the wait for a pig out
    if rolls > ROLLS_PER_GAME:
        return 0
    return whole_batches(int(ROLLS_PER_MATCH_UP / rolls)) - BATCHES[-1]


class SetUp(NamedTuple):
    """The seats and the seed of a threshold's games."""

    seats: list[Strategy]
    mine: int  # the threshold's seat
    seed: int  # each threshold has dice of its own


def set_up(threshold: int, opponent: Strategy, start: Start, seed: int) -> SetUp:
    mine = HoldAt(threshold)
    seats = [opponent, mine] if start == "them" else [mine, opponent]
    return SetUp(seats, int(start == "them"), seed * (MAX_GOAL + 1) + threshold)


def games_won(
    rules: Rules, threshold: int, opponent: Strategy, start: Start, games: int, seed: int
) -> NDArray[np.bool_]:
    """Whether a threshold won each of these simulated games."""
    require_classic_race(rules, "A run of wins and losses")
    run = _short_run if games <= BATCHES[0] else _long_run
    bits = run(rules, threshold, opponent, start, whole_batches(games), seed)
    return np.unpackbits(bits, count=games).view(bool)


def _packed_wins(
    rules: Rules, threshold: int, opponent: Strategy, start: Start, games: int, seed: int
) -> NDArray[np.uint8]:
    seats, me, own_seed = set_up(threshold, opponent, start, seed)
    results = simulate_games(rules, seats, games, own_seed, take_turns=start == "turns")
    return np.packbits(results.winners == me)


_short_run = lru_cache(4096)(_packed_wins)
_long_run = costly("simulation", 512)(_packed_wins)


def races(
    rules: Rules, threshold: int, opponent: Strategy, start: Start, watched: range, seed: int
) -> list[list[Turn]]:
    """Some of the games of `games_won`, turn by turn. The threshold is always in seat 0."""
    return _from_blocks(watched, partial(_races, rules, threshold, opponent, start, seed))


@costly("simulation", RACE_TURNS, lambda games: sum(map(len, games)))
def _races(
    rules: Rules, threshold: int, opponent: Strategy, start: Start, seed: int, block: range
) -> list[list[Turn]]:
    seats, me, own_seed = set_up(threshold, opponent, start, seed)
    games = watch_games(rules, seats, block, own_seed, take_turns=start == "turns")
    return [[turn._replace(seat=1 - turn.seat) for turn in game] for game in games] if me else games


@costly("simulation", 64)
def table_chances(rules: Rules, seats: tuple[Strategy, ...]) -> tuple[tuple[float, ...], int]:
    """The win chances, and how many simulated games they come from: 0 if they are exact."""
    try:
        return win_chances(rules, seats), 0
    except (TooLargeError, UnsuitableRulesError):
        games = 10_000 if rules.has_solvable_goal else 1_000
        wins = simulate_games(rules, seats, games, seed=0).wins
        return tuple(won / games for won in wins), games
