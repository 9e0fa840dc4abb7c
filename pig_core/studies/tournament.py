"""Strategies compared exactly: one against the ladder, or many in a round robin."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pig_core.cache import costly
from pig_core.chances import exact_chances, opponent_matrix
from pig_core.errors import TooLargeError
from pig_core.rules import Rules, require_solvable
from pig_core.simulation import Turn, watch_games
from pig_core.solver import Optimal
from pig_core.strategies import Strategy, depends_on
from pig_core.table.opponents import LADDER
from pig_core.turns import Floats, turn_matrix

Matrices = dict[Strategy, Floats]

TIE = 1e-9
MATRIX_ENTRIES = 16 * 100**3  # of turn matrices held at once: 128 MB
WORK_BUDGET = 3_200  # match-ups of classic size that need `head_to_head`: a minute or two


def _taking_turns(rules: Rules, mine: Strategy, theirs: Strategy, matrices: Matrices) -> float:
    """My win rate when we take turns to start."""
    return float(exact_chances(rules, (mine, theirs), matrices.__getitem__)[:, 0].mean())


def _mean_hold(matrix: Floats) -> Floats:
    """The mean points of a held turn, counting up to the goal, by `[score, opponent]`."""
    goal = matrix.shape[1]
    banked = np.maximum(np.arange(goal + 1) - np.arange(goal)[:, None], 0)
    mean = np.einsum("jik,ik->ij", matrix, banked) / np.einsum("jik,ik->ij", matrix, banked > 0)
    return np.broadcast_to(mean, (goal, goal))


class Report(NamedTuple):
    against: dict[str, float]  # the win rate against each level, taking turns to start
    boldness: Floats  # by [score, opponent]: how much later than perfect play it holds, in points


@costly("exact", 128)
def report(rules: Rules, strategy: Strategy) -> Report:
    require_solvable(rules)
    mine = turn_matrix(rules, strategy)

    def win_rate(theirs: Strategy) -> float:
        matrices = {strategy: mine, theirs: opponent_matrix(rules, theirs)}
        return _taking_turns(rules, strategy, theirs, matrices)

    against = {key: win_rate(level.strategy_for(rules)) for key, level in LADDER.items()}
    boldness = _mean_hold(mine) - _mean_hold(opponent_matrix(rules, Optimal()))
    return Report(against, boldness.astype(np.float32))


def round_robin(rules: Rules, entries: Sequence[Strategy]) -> Iterator[tuple[int, int, float]]:
    """Each pair once, with the first one's win rate over both seats."""
    require_solvable(rules)
    dependent = sum(depends_on(rules, entry).opponent for entry in entries)
    hard_pairs = dependent * (len(entries) - 1) - dependent * (dependent - 1) // 2
    if hard_pairs * (rules.goal / 100) ** 3 * (3 if rules.odds.wipe else 1) > WORK_BUDGET:
        raise TooLargeError(
            f"A round robin with {dependent} strategies that watch the opponent's score would take "
            "too long under these rules. Try a lower goal."
        )
    block = max(1, MATRIX_ENTRIES // rules.goal**3)
    for first in range(0, len(entries), block):
        held: dict[int, Floats] = {}
        for other in range(first, len(entries)):
            theirs = turn_matrix(rules, entries[other])
            for one, mine in held.items():
                matrices = {entries[one]: mine, entries[other]: theirs}
                yield one, other, _taking_turns(rules, entries[one], entries[other], matrices)
            if len(held) < block:
                held[other] = theirs


class Standing(NamedTuple):
    entry: int
    place: int
    tied: bool
    win_rate: float  # the mean over all its match-ups
    won: int
    drawn: int
    lost: int


def standings(results: Sequence[tuple[int, int, float]], entries: int) -> list[Standing]:
    """The league table, best first. Entries whose win rates are equal share a place."""
    rates = np.full((entries, entries), np.nan)
    for one, other, rate in results:
        rates[one, other], rates[other, one] = rate, 1 - rate
    means = np.nanmean(rates, axis=1)
    ranked = [
        Standing(
            entry,
            place=1 + int((means > mean + TIE).sum()),
            tied=bool((np.abs(means - mean) <= TIE).sum() > 1),
            win_rate=float(mean),
            won=int((row > 0.5 + TIE).sum()),
            drawn=int((np.abs(row - 0.5) <= TIE).sum()),
            lost=int((row < 0.5 - TIE).sum()),
        )
        for entry, (mean, row) in enumerate(zip(means, rates, strict=True))
    ]
    return sorted(ranked, key=lambda standing: standing.place)


def play_final(
    rules: Rules, entries: Sequence[Strategy], ranking: Sequence[Standing], seed: int
) -> tuple[list[int], list[Turn]]:
    """One simulated game between the top two: their entries by seat, and its turns.

    Lots are drawn to split a tie, and for who starts. A game too long to play has no turns.
    """
    lots = np.random.default_rng(seed)
    top = sorted(ranking, key=lambda standing: (standing.place, lots.random()))[:2]
    seats = lots.permutation([standing.entry for standing in top]).tolist()
    try:
        (turns,) = watch_games(
            rules, [entries[one] for one in seats], range(1), seed, take_turns=False
        )
    except TooLargeError:
        return seats, []
    return seats, turns


def after_final(ranking: Sequence[Standing], winner: int, loser: int) -> list[Standing]:
    """The standings once the final has decided first and second. Any who tied are third."""
    places = {row.entry: max(row.place, 3) for row in ranking} | {winner: 1, loser: 2}
    sharing = Counter(places.values())
    final = (
        row._replace(place=places[row.entry], tied=sharing[places[row.entry]] > 1)
        for row in ranking
    )
    return sorted(final, key=lambda standing: standing.place)
