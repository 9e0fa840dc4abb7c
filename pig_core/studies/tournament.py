"""Strategies compared exactly: one against the ladder, or many in a round robin."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pig_core.cache import by_size, shared
from pig_core.errors import TooLargeError
from pig_core.exact.head_to_head import check_size, duel
from pig_core.exact.independent import race
from pig_core.exact.thresholds import opponent_table
from pig_core.rules import Rules
from pig_core.solver import Optimal
from pig_core.strategies import Strategy, depends_on
from pig_core.table.opponents import LADDER
from pig_core.turns import Floats, turn_matrix

TIE = 1e-9
TABLE_BUDGET = 16 * 100**3  # entries of turn tables held at once: 128 MB
WORK_BUDGET = 3_200  # match-ups of classic size that need elimination: a minute or two


def _taking_turns(rules: Rules, mine: Floats, theirs: Floats) -> float:
    if len(mine) == len(theirs) == 1:
        starting, second = race([mine, theirs]), race([theirs, mine])
        if starting and second:
            return (starting[0] + second[1]) / 2
    if len(mine) > len(theirs):  # it is quicker from the side that can reach fewer scores
        return 1 - _taking_turns(rules, theirs, mine)
    played = duel(rules, mine, theirs)
    return min(float(played.my_turn[0, 0] + played.their_turn[0, 0]) / 2, 1.0)


def _mean_hold(table: Floats) -> Floats:
    """By `[score, opponent]`, the mean that a turn banks if it is held, counting up to the goal."""
    goal = table.shape[1]
    banked = np.maximum(np.arange(goal + 1) - np.arange(goal)[:, None], 0)
    mean = np.einsum("jik,ik->ij", table, banked) / np.einsum("jik,ik->ij", table, banked > 0)
    return np.broadcast_to(mean, (goal, goal))


class Report(NamedTuple):
    against: dict[str, float]  # the win rate against each level, taking turns to start
    boldness: Floats  # by [score, opponent]: how much later than perfect play it holds, in points

    @property
    def gap(self) -> float:
        """Its losses minus its wins against perfect play, as a share of games."""
        return max(1 - 2 * self.against["owl"], 0.0)


@shared(128, by_size)
def report(rules: Rules, strategy: Strategy) -> Report:
    check_size(rules)
    mine = turn_matrix(rules, strategy)
    against = {
        key: _taking_turns(rules, mine, opponent_table(rules, level.computer(rules).strategy))
        for key, level in LADDER.items()
    }
    boldness = _mean_hold(mine) - _mean_hold(opponent_table(rules, Optimal()))
    return Report(against, boldness.astype(np.float32))


def round_robin(rules: Rules, entries: Sequence[Strategy]) -> Iterator[tuple[int, int, float]]:
    """Each pair once, with the first one's win rate over both seats."""
    check_size(rules)
    watchers = sum(depends_on(rules, entry).opponent for entry in entries)
    hard_pairs = watchers * (len(entries) - 1) - watchers * (watchers - 1) // 2
    if hard_pairs * (rules.goal / 100) ** 3 * (3 if rules.odds.wipe else 1) > WORK_BUDGET:
        raise TooLargeError(
            f"A round robin with {watchers} strategies that watch the opponent's score would take "
            "too long under these rules. Try a lower goal."
        )
    block = max(1, TABLE_BUDGET // rules.goal**3)
    for first in range(0, len(entries), block):
        held: dict[int, Floats] = {}
        for other in range(first, len(entries)):
            table = turn_matrix(rules, entries[other])
            for one, mine in held.items():
                yield one, other, _taking_turns(rules, mine, table)
            if len(held) < block:
                held[other] = table


class Standing(NamedTuple):
    entry: int
    place: int
    tied: bool
    win_rate: float  # the mean over all its match-ups
    won: int
    drawn: int
    lost: int


def standings(results: Sequence[tuple[int, int, float]], entries: int) -> list[Standing]:
    """Best first. Entries whose win rates are equal share a place."""
    rates = np.full((entries, entries), np.nan)
    for one, other, rate in results:
        rates[one, other], rates[other, one] = rate, 1 - rate
    means = np.nanmean(rates, axis=1)
    table = [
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
    return sorted(table, key=lambda standing: standing.place)
