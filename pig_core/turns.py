"""Exact answers about one turn, by dynamic programming.

The chance of landing on a turn total comes from the chances of rolling on from the totals below it.
"""

from collections.abc import Iterator
from itertools import count
from math import ceil, inf, log

import numpy as np

from pig_core.distribution import Distribution
from pig_core.endings import Decision
from pig_core.errors import TooLargeError, UnsuitableRulesError
from pig_core.ring import Floats as Floats
from pig_core.ring import Ints as Ints
from pig_core.ring import ring_of
from pig_core.rules import Rules, check_rules
from pig_core.strategies import Situation, Strategy, computer_holds, decide, depends_on

RING_BUDGET = 1_000_000  # entries
NEGLIGIBLE = 1e-16  # the chance of still rolling at which a turn with no goal to stop it is dropped
MOST_TOTALS, MOST_READS = 20_000, 1_500_000_000  # in such a turn: a second or two
MOST_ASKED = 30_000  # positions in one call of a strategy, below which the call is most of the cost
MOST_ENTRIES = 12 * RING_BUDGET  # in any one array: about 100 MB
TOO_LONG = (
    "These turns can be too long to work out exactly. Try smaller numbers, or a strategy that "
    "holds sooner and does not count its rolls. Or simulate the games."
)


def walk_turn(
    strategy: Strategy, start: Situation, chance: Floats
) -> Iterator[tuple[int, Floats, Floats]]:
    """Yield each turn total with the chances of holding on it and of rolling from it.

    `start` has arrays of the scores as the turn begins, and `chance` the chance of each pair.
    """
    rules, ring = start.rules, ring_of(start.rules, -1)
    counts_rolls = depends_on(rules, strategy).rolls
    rolling = np.zeros((ring.size, 1, *chance.shape))  # [total, number of rolls, ...]
    rolling[0, 0] = chance
    yield 0, np.zeros_like(chance), chance
    last_rolled, counts, reads = 0, 1, 0  # `counts` is how much of the axis of rolls is in use
    most_rolls = _rolls_that_matter(strategy, start) if counts_rolls else 0
    choices: list[Decision] = []  # for the coming totals, nearest last
    new_axis = (-1, *[1] * chance.ndim)
    negligible = NEGLIGIBLE
    for total in count(1):
        if total > last_rolled + ring.size:
            return
        if counts <= most_rolls and rolling[(total - 1) % ring.size, counts - 1].any():
            counts += 1
        if counts > rolling.shape[1]:
            if rules.ending.can_tie and 2 * rolling.size > MOST_ENTRIES:
                raise TooLargeError(TOO_LONG)
            rolling = np.concatenate([rolling, np.zeros_like(rolling)], axis=1)
        live = rolling[:, :counts]
        arrive = ring.mix(live, total)
        if counts_rolls:
            arrive = np.roll(arrive, 1, axis=0)
            arrive[-1] += arrive[0]  # the last count stands for any higher one too
            arrive[0] = 0
            rolls = np.arange(counts).reshape(new_axis)
            choices = [computer_holds(strategy, start._replace(turn_total=total, rolls=rolls))]
        elif not choices:
            furthest = min(last_rolled + ring.size, total + MOST_ASKED // chance.size)
            totals = np.arange(furthest, total - 1, -1).reshape(new_axis)
            choices = list(computer_holds(strategy, start._replace(turn_total=totals)))
        held = arrive * choices.pop()
        live[total % ring.size] = going_on = arrive - held
        rolled, reads = going_on.sum(axis=0), reads + arrive.size * ring.reads
        is_past_goal = rules.ending.can_tie and (rules.rounds or total > rules.goal)
        if rules.last_turn and total == rules.goal:  # games may be won by turns as rare as this
            negligible *= live.sum(axis=(0, 1)).max()
        if rolled.max() > (negligible if is_past_goal else 0):
            last_rolled = total
        if is_past_goal and (total > MOST_TOTALS or reads > MOST_READS):
            raise TooLargeError(TOO_LONG)
        yield total, held.sum(axis=0), rolled


def _rolls_that_matter(strategy: Strategy, start: Situation) -> float:
    """The number of rolls past which a strategy's choices no longer change, or else infinity.

    It is looked for only in a last turn, where a player who is behind rolls on regardless.
    """
    odds, looks_at = start.rules.odds, depends_on(start.rules, strategy)
    likely = ceil(log(NEGLIGIBLE) / log(1 - odds.risk))  # rolls
    size = likely**2 * max(odds.gains)
    if not np.any(start.is_last_turn) or looks_at.score or looks_at.opponent or size > MOST_ENTRIES:
        return inf
    totals, rolls = np.ogrid[: likely * max(odds.gains) + 1, : likely + 1]
    holds = decide(strategy, start._replace(score=0, opponent=0, turn_total=totals, rolls=rolls))
    return 1 + int(np.flatnonzero(np.diff(holds).any(axis=0)).max(initial=0))


def walks_at_once(rules: Rules, strategy: Strategy) -> int:
    """The number of turns that can be walked together in a modest amount of memory."""
    return RING_BUDGET // max(rules.odds.gains) // (50 if depends_on(rules, strategy).rolls else 5)


def turn_distribution(rules: Rules, strategy: Strategy) -> Distribution:
    """The exact chance of each number of points that the first turn of a game can bank."""
    check_rules(rules)
    chances = {0: 0.0}
    for total, held, rolled in walk_turn(strategy, Situation.start(rules), np.ones(1)):
        chances[0] += rolled.item() * float(rules.odds.risk)
        chances[total] = chances.get(total, 0.0) + held.item()
    return Distribution(chances)


def turn_matrix(rules: Rules, strategy: Strategy) -> Floats:
    """A turn's transition matrix: by `[opponent, score, new score]`, the chance of ending there.

    The new score `goal` stands for any win. The first axis has length 1 for a strategy that
    ignores the opponent.
    """
    if rules.ending.can_tie:
        raise UnsuitableRulesError("That is worked out only for a game that ends at the goal.")
    return seat_matrix(rules, strategy, plays_last=True)


def seat_matrix(rules: Rules, strategy: Strategy, *, plays_last: bool) -> Floats:
    """The turn matrix of one seat, while both scores are short of the goal.

    A seat whose turn cannot end the game has a column for each score past the goal, too.
    """
    looks_at = depends_on(rules, strategy)
    opponents = np.arange(rules.goal if looks_at.opponent else 1)
    groups = [opponents]
    if looks_at.opponent and looks_at.rolls:
        # A fourth axis might not fit in memory, so take a few opponents at a time.
        gains = rules.odds.gains
        size = max(gains) * (rules.goal // min(gains) + 2) * rules.goal**2
        groups = np.array_split(opponents, min(1 + size // RING_BUDGET, rules.goal))
    parts = [_matrix(rules, strategy, group, plays_last) for group in groups]
    width = max(part.shape[2] for part in parts)
    return np.concatenate([_widened(part, width) for part in parts]) if parts[1:] else parts[0]


def solo_matrix(rules: Rules, strategy: Strategy) -> Floats:
    """The turn matrix of a player alone, whose opponent stays on 0."""
    return _matrix(rules, strategy, np.zeros(1, int), plays_last=True)


def _matrix(rules: Rules, strategy: Strategy, opponents: Ints, plays_last: bool) -> Floats:
    goal, scores = rules.goal, np.arange(rules.goal)
    matrix = np.zeros((len(opponents), goal, goal + 1))
    throws = np.zeros(matrix.shape[:2])
    start = Situation(rules, scores, opponents[:, None], 0, 0, 1, plays_last and rules.last_turn)
    top = goal
    for total, held, rolled in walk_turn(strategy, start, np.ones_like(throws)):
        throws += rolled
        if held.any():
            if not plays_last:
                top = max(top, total + int(np.flatnonzero(held.any(axis=0))[-1]))
            if top >= matrix.shape[2]:
                matrix = _widened(matrix, top + goal // 2)
            matrix[:, scores, np.minimum(scores + total, top)] += held
    matrix[:, scores, scores] += throws * float(rules.odds.risk - rules.odds.wipe)
    matrix[:, :, 0] += throws * float(rules.odds.wipe)
    return matrix if plays_last else matrix[:, :, : top + 1].copy()


def _widened(matrix: Floats, width: int) -> Floats:
    if len(matrix) * matrix.shape[1] * width > MOST_ENTRIES:
        raise TooLargeError(TOO_LONG)
    return np.pad(matrix, [(0, 0), (0, 0), (0, width - matrix.shape[2])])


def reachable(matrix: Floats, start: int = 0) -> Ints:
    """The scores short of the goal that this turn matrix can lead to, from 0 or from `start`."""
    goal = matrix.shape[1]
    leads_to = matrix[:, :, :goal].max(axis=0) > 0
    seen = np.isin(np.arange(goal), [0, start])
    for score, onward in enumerate(leads_to):
        if seen[score]:
            seen |= onward
    return np.flatnonzero(seen)
