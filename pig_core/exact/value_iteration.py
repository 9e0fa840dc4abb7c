"""Value iteration: guess every chance, work each one out again from the others, and repeat.

`pig_core.solver` has the equations. Three things make a round of them, a sweep, quick:

- Within a turn the total only rises. So by working down from the goal (dynamic programming), one
  pass solves a whole turn exactly. Only the chances between turns need a guess: 10,000 numbers at
  a goal of 100, where there are 505,000 positions.
- Every pair of scores takes the same step down, so NumPy takes it for all of them at once.
- One throw gains only so much, so a step needs only the few steps above it. They are kept in a ring
  buffer, where each new one overwrites the oldest.
"""

from collections.abc import Callable, Sequence

import numpy as np

from pig_core.exact.policy import Policy
from pig_core.ring import Floats, Ints, ring_of
from pig_core.rules import Rules

TOLERANCE = 1e-12  # a sweep that changes no chance by this much has converged
TIE = 1e-14  # chances this close differ only by rounding


def first_guess(rules: Rules) -> Floats:
    """An even chance at every pair of scores."""
    return np.full((rules.goal, rules.goal), 0.5)


def other_side(begins: Floats) -> Floats:
    """My chances once my turn has ended: theirs begins, and I win whenever they do not."""
    return 1 - begins.T


def sweep(rules: Rules, ended: Floats, policy: Policy | None = None) -> Floats:
    """My chance as a turn begins, from my chance once it has `ended`; both by `[mine, theirs]`.

    This is the Bellman update. If given a `policy`, it also corrects the choices that are worse.
    """

    def correct(reach: int, margin: Floats) -> None:
        if policy:
            np.copyto(policy.holding[reach, :reach], margin > 0, where=np.abs(margin) > TIE)

    return best_turn(rules, ended, rules.goal, 1.0, correct if policy else None)


def best_turn(
    rules: Rules,
    ended: Floats,
    scores: int,
    beyond: Floats | float,
    note: Callable[[int, Floats], None] | None = None,
    lowest: Sequence[int] | None = None,
) -> Floats:
    """My chance at the start of a best-played turn, from each of the first so many `scores`.

    `ended` is my chance once the turn has ended, by `[my score, theirs]`, and `beyond` is that for
    any higher score of mine. `note` is told each reach, with what a hold gains over a roll there.
    Scores below the `lowest` for a reach are known to hold from there up, and are left out.
    """
    ring, pigging_out = ring_of(rules, 1), _pigging_out(rules, ended, scores)
    best = np.full((ring.size, *pigging_out.shape), beyond)  # P at the reaches just above
    begins = np.empty_like(pigging_out)
    for reach in reversed(range(len(ended))):  # the score plus the turn total
        low, slot, hold = lowest[reach] if lowest else 0, reach % ring.size, ended[reach]
        above = best[:, low : reach + 1]  # no score is higher than its reach
        roll = ring.mix(above, reach)
        roll += pigging_out[low : reach + 1]
        np.maximum(roll, hold, out=above[slot])
        if lowest:
            best[slot, lowest[max(reach - ring.size, 0)] : low] = hold
        if reach < scores:
            begins[reach] = roll[-1]  # the turn total is 0 here, and a turn begins by rolling
        if note:
            note(reach, hold - roll[: reach - low])
    return begins


def _pigging_out(rules: Rules, ended: Floats, scores: int) -> Floats:
    """The chance of pigging out on a roll and still winning, by `[my score, theirs]`."""
    odds = rules.odds
    chances: Floats = float(odds.risk - odds.wipe) * ended[:scores] + float(odds.wipe) * ended[0]
    return chances


def best_turn_with_limits(rules: Rules, ended: Floats, scores: int) -> tuple[Floats, Ints]:
    """The chances as a best-played turn begins, and the limits that say how to play it.

    At any reach, the lower my score, the more a pig out would cost. So there is a limit, by
    `[reach, opponent]`, and it is best to hold if my score is below it.
    """
    limits, lowest = np.zeros(ended.shape, np.int32), _surely_holding(rules, ended, scores)

    def note(reach: int, margin: Floats) -> None:
        limits[reach] = lowest[reach] + (margin >= 0).sum(axis=0)

    return best_turn(rules, ended, scores, ended[-1], note, lowest), limits


def _surely_holding(rules: Rules, ended: Floats, scores: int) -> list[int]:
    """The number of lowest scores that hold against every opponent, for each reach.

    They do if one more roll would not pay, either there or at any higher reach.
    """
    reaches, odds = np.arange(len(ended)), rules.odds.gains
    safe = sum(
        float(one) * ended.take(reaches + gain, 0, mode="clip") for gain, one in odds.items()
    )
    least_gain = np.minimum.accumulate((ended - safe)[::-1])[::-1]
    pigging_out = np.maximum.accumulate(_pigging_out(rules, ended, scores))
    below = np.min(list(map(np.searchsorted, pigging_out.T, least_gain.T)), axis=0)
    counts: list[int] = np.minimum(below, reaches.clip(max=scores - 1)).tolist()
    return counts
