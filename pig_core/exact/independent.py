"""Win chances for players who ignore each other: whoever needs the fewest turns wins.

Each player's score is then a Markov chain of its own, and their finishing times are independent.
"""

from collections.abc import Sequence

import numpy as np

from pig_core.turns import Floats, reachable

SETTLED = 1e-11  # the chance, left uncounted, that nobody has won yet
TAIL = 1e-15  # the chance, left out of a distribution of turns, of needing even more
MAX_DOUBLINGS = 10
MAX_ROUNDS = 4**MAX_DOUBLINGS


def _powers(vector: Floats, matrix: Floats, doublings: int) -> tuple[Floats, Floats]:
    """`vector @ matrix**n` for each n below `2**doublings`, and the next power, by squaring."""
    rows = vector[None]
    for _ in range(doublings):
        rows, matrix = np.vstack([rows, rows @ matrix]), matrix @ matrix
    return rows, matrix


def _expected(turn: Floats, by_score: Floats, doublings: int, start: int = 0) -> Floats:
    """The mean of a figure for each score after 0, 1, 2, ... turns. A finished game counts 0.

    It has `4**doublings` values, each a number of long leaps and then a number of single steps.
    """
    scores = reachable(turn, start)
    step = turn[0][np.ix_(scores, scores)]
    near, leap = _powers(by_score[scores], step.T, doublings)
    far, _ = _powers((scores == start).astype(float), leap.T, doublings)
    means: Floats = far @ near.T
    return means.ravel()


def unfinished(turn: Floats, doublings: int, start: int = 0) -> Floats:
    """The survival function: the chance of being short of the goal after 0, 1, 2, ... turns."""
    return _expected(turn, np.ones(turn.shape[1]), doublings, start)


def finishing(turn: Floats) -> Floats | None:
    """The chance of reaching the goal on turn 1, 2, 3, ..., until less than `TAIL` is left.

    None if that takes more than `MAX_ROUNDS`.
    """
    for doublings in range(4, MAX_DOUBLINGS + 1, 2):
        if (waiting := unfinished(turn, doublings))[-1] < TAIL:
            return _expected(turn, turn[0, :, -1], doublings)[waiting >= TAIL]
    return None


def steady_finish(turn: Floats, doublings: int) -> float:
    """The chance of finishing on each turn after the first `4**doublings`, if it has levelled off.

    It does when wipes keep sending a player back to 0. Otherwise this is NaN.
    """
    scores = reachable(turn)
    leap = np.linalg.matrix_power(turn[0][np.ix_(scores, scores)], 4**doublings // 2)
    earlier, later = (at @ turn[0][scores, -1] / at.sum() for at in (leap[0], leap[0] @ leap))
    return float(later) if abs(later - earlier) <= SETTLED * later else np.nan


def first_to_finish(turns: Sequence[Floats], head_start: int = 0) -> Floats | None:
    """The chances of finishing first, by `[starter, seat]`. Past two, only seat 0 starts.

    None if a game could outlast `MAX_ROUNDS`.
    """
    for doublings in range(4, MAX_DOUBLINGS + 1, 2):
        starting = [unfinished(turn, doublings) for turn in turns]
        later = (
            [unfinished(turn, doublings, head_start) for turn in turns] if head_start else starting
        )
        orders = [np.array([starting[0], *later[1:]])]
        if len(turns) == 2:
            orders.append(np.array([starting[1], later[0]]))
        if all(waiting[:, -1].prod() < SETTLED for waiting in orders):
            return np.array([_by_seat(orders[0]), *(_by_seat(one)[::-1] for one in orders[1:])])
    return None


def _by_seat(waiting: Floats) -> list[float]:
    """Each seat's chance of finishing in some round, before anyone else has."""
    before, after = waiting[:, :-1], waiting[:, 1:]
    finishes = np.maximum(before - after, 0)
    return [
        float(finish @ (after[:seat].prod(axis=0) * before[seat + 1 :].prod(axis=0)))
        for seat, finish in enumerate(finishes)
    ]
