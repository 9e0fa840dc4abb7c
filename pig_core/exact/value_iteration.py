"""Value iteration: guess every chance, work each one out again from the others, and repeat.

`pig_core.solver` has the equations. Three things make a round of them, a sweep, quick:

- Within a turn the total only rises. So by working down from the goal (dynamic programming), one
  pass solves a whole turn exactly. Only the chances between turns need a guess: 10,000 numbers at
  a goal of 100, where there are 505,000 positions.
- Every pair of scores takes the same step down, so NumPy takes it for all of them at once.
- One throw gains only so much, so a step needs only the few steps above it. They are kept in a ring
  buffer, where each new one overwrites the oldest.
"""

import numpy as np

from pig_core.exact.policy import Policy
from pig_core.rules import Rules
from pig_core.turns import Floats, ring_weights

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
    weights, odds = ring_weights(rules), rules.odds
    pigging_out = float(odds.risk - odds.wipe) * ended + float(odds.wipe) * ended[0]
    size = len(weights)
    ring = np.ones((size, *ended.shape))  # P at the reaches just above; from the goal up, it is 1
    begins = np.empty_like(ended)
    for reach in reversed(range(rules.goal)):  # the score plus the turn total
        above, slot = ring[:, : reach + 1], reach % size  # no score is higher than its reach
        hold = ended[reach]
        roll = (weights[slot] @ above.reshape(size, -1)).reshape(reach + 1, -1)
        roll += pigging_out[: reach + 1]
        np.maximum(roll, hold, out=above[slot])
        begins[reach] = roll[reach]  # the turn total is 0 here, and a turn begins by rolling
        if policy:
            margin = hold - roll[:reach]
            np.copyto(policy.holding[reach, :reach], margin > 0, where=np.abs(margin) > TIE)
    return begins
