"""Strategies compared exactly: one against the ladder, or many in a round robin."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from math import comb
from time import thread_time
from typing import NamedTuple

import numpy as np

from pig_core.cache import costly
from pig_core.chances import exact_chances, opponent_matrix, win_rate
from pig_core.endings import leaders
from pig_core.errors import TooLargeError
from pig_core.exact.solving import are_rounds_quick
from pig_core.game import Position
from pig_core.rules import Rules
from pig_core.simulation import Turn, watch_games
from pig_core.solver import Optimal, why_unsolvable
from pig_core.strategies import Strategy, depends_on
from pig_core.table.opponents import LADDER
from pig_core.turns import Floats, turn_matrix

Matrices = dict[Strategy, Floats]

TIE = 1e-9
MATRIX_ENTRIES = 16 * 100**3  # of turn matrices held at once: 128 MB
WORK_BUDGET = 3_200  # match-ups of classic size that need `head_to_head`: a minute or two
# Under other endings a match-up's cost varies too much to count, so the first few are timed.
SAMPLE_SECONDS, MOST_SECONDS = 3, 180


def require_win_rates(rules: Rules) -> None:
    """Refuse rules that leave the ladder without a perfect player, or take too long to compare."""
    if reason := why_unsolvable(rules):
        raise TooLargeError(reason)
    if rules.rounds and not are_rounds_quick(rules):
        raise TooLargeError("This game has too many possible scores to compare. Try fewer rounds.")


def _taking_turns(rules: Rules, mine: Strategy, theirs: Strategy, matrices: Matrices) -> float:
    """My win rate when we take turns to start."""
    return float(exact_chances(rules, (mine, theirs), matrices.__getitem__)[:, 0].mean())


def _mean_hold(matrix: Floats) -> Floats:
    """The mean points of a held turn, counting up to the goal, by `[score, opponent]`."""
    goal = matrix.shape[1]
    banked = np.maximum(np.arange(goal + 1) - np.arange(goal)[:, None], 0)
    with np.errstate(invalid="ignore"):  # NaN, where a hold is too unlikely for a float
        mean = np.einsum("jik,ik->ij", matrix, banked) / np.einsum("jik,ik->ij", matrix, banked > 0)
    return np.broadcast_to(mean, (goal, goal))


class Report(NamedTuple):
    against: dict[str, float]  # the win rate against each level, taking turns to start
    # By [score, opponent]: how much later than perfect play it holds, in points. It is None under
    # a last turn or rounds, where that depends on the seat and the round too.
    boldness: Floats | None


def report(
    rules: Rules, strategy: Strategy, watched: Callable[[Iterable[str]], Iterable[str]] = iter
) -> Report:
    """A strategy against the ladder. Slow levels pass through `watched`, to show progress."""
    require_win_rates(rules)
    if not rules.ending.can_tie:
        return _race_report(rules, strategy)
    levels = ((key, LADDER[key].strategy_for(rules)) for key in watched(LADDER))
    return Report({key: win_rate(rules, strategy, theirs) for key, theirs in levels}, None)


@costly("exact", 128)
def _race_report(rules: Rules, strategy: Strategy) -> Report:
    mine = turn_matrix(rules, strategy)

    def rate(theirs: Strategy) -> float:
        matrices = {strategy: mine, theirs: opponent_matrix(rules, theirs)}
        return _taking_turns(rules, strategy, theirs, matrices)

    against = {key: rate(level.strategy_for(rules)) for key, level in LADDER.items()}
    boldness = _mean_hold(mine) - _mean_hold(opponent_matrix(rules, Optimal()))
    return Report(against, boldness.astype(np.float32))


def round_robin(rules: Rules, entries: Sequence[Strategy]) -> Iterator[tuple[int, int, float]]:
    """Each pair once, with the first one's win rate over both seats."""
    require_win_rates(rules)
    return (_timed_pairs if rules.ending.can_tie else _race_pairs)(rules, entries)


def _timed_pairs(rules: Rules, entries: Sequence[Strategy]) -> Iterator[tuple[int, int, float]]:
    """The pairs, neighbours first, so that the early ones are a fair sample of the cost."""
    count, started, is_sampling = len(entries), thread_time(), True
    pairs = ((one, one + gap) for gap in range(1, count) for one in range(count - gap))
    for done, (one, other) in enumerate(pairs, 1):
        yield one, other, win_rate(rules, entries[one], entries[other])
        if is_sampling and (spent := thread_time() - started) > SAMPLE_SECONDS:
            is_sampling = False
            if spent / done * comb(count, 2) > MOST_SECONDS:
                raise TooLargeError(
                    f"A round robin of {count} strategies would take over {MOST_SECONDS // 60} "
                    f"minutes. Try {'fewer rounds' if rules.rounds else 'a lower goal'}."
                )


def _race_pairs(rules: Rules, entries: Sequence[Strategy]) -> Iterator[tuple[int, int, float]]:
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


def final_winners(rules: Rules, turns: Sequence[Turn]) -> list[int]:
    """The seats with the highest score after a finished game's turns: both, after a draw."""
    scores = dict(enumerate(Position.start(rules, 2, 0).scores))
    scores |= {turn.seat: turn.score for turn in turns}
    return list(leaders([*scores.values()]))


def after_final(
    ranking: Sequence[Standing], finalists: Sequence[int], winners: Collection[int]
) -> list[Standing]:
    """The standings once these seats of the final have won it. Others who tied are third."""
    places = {row.entry: max(row.place, 3) for row in ranking}
    places |= {entry: 1 if seat in winners else 2 for seat, entry in enumerate(finalists)}
    sharing = Counter(places.values())
    final = (
        row._replace(place=places[row.entry], tied=sharing[places[row.entry]] > 1)
        for row in ranking
    )
    return sorted(final, key=lambda standing: standing.place)
