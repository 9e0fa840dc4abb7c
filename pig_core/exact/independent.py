"""Win chances for players who ignore each other: whoever needs the fewest turns wins."""

from collections.abc import Sequence

import numpy as np

from pig_core.turns import Floats, reachable

SETTLED = 1e-11  # the chance, left uncounted, that nobody has won yet
MAX_DOUBLINGS = 10
MAX_ROUNDS = 4**MAX_DOUBLINGS


def _powers(vector: Floats, matrix: Floats, doublings: int) -> tuple[Floats, Floats]:
    """`vector @ matrix**n` for each n below `2**doublings`, and the next power of the matrix."""
    rows = vector[None]
    for _ in range(doublings):
        rows, matrix = np.vstack([rows, rows @ matrix]), matrix @ matrix
    return rows, matrix


def unfinished(table: Floats, doublings: int) -> Floats:
    """The chance of being short of the goal after 0, 1, 2, ... turns: `4**doublings` values."""
    scores = reachable(table)
    step = table[0][np.ix_(scores, scores)]
    near, leap = _powers(np.ones(len(scores)), step.T, doublings)
    far, _ = _powers((scores == 0).astype(float), leap.T, doublings)
    return (far @ near.T).ravel()


def steady_finish(table: Floats, doublings: int) -> float:
    """The chance of finishing on each turn after the first `4**doublings`, if it has levelled off.

    It does when wipes keep sending a player back to 0. Otherwise this is NaN.
    """
    scores = reachable(table)
    leap = np.linalg.matrix_power(table[0][np.ix_(scores, scores)], 4**doublings // 2)
    earlier, later = (at @ table[0][scores, -1] / at.sum() for at in (leap[0], leap[0] @ leap))
    return float(later) if abs(later - earlier) <= SETTLED * later else np.nan


def race(tables: Sequence[Floats]) -> tuple[float, ...] | None:
    """Each seat's chance of finishing first, or None if a game could outlast `MAX_ROUNDS`."""
    for doublings in range(4, MAX_DOUBLINGS + 1, 2):
        waiting = np.array([unfinished(table, doublings) for table in tables])
        if waiting[:, -1].prod() < SETTLED:
            before, after = waiting[:, :-1], waiting[:, 1:]
            finishes = np.maximum(before - after, 0)
            return tuple(
                float(finish @ (after[:seat].prod(axis=0) * before[seat + 1 :].prod(axis=0)))
                for seat, finish in enumerate(finishes)
            )
    return None
