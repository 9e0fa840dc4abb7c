"""Policy iteration: find exactly what a policy is worth, correct its choices, and repeat.

A round costs much more than a sweep of value iteration. But a sweep looks only one turn further
ahead, while a round follows every game to its end, however long that is.
"""

import numpy as np

from pig_core.errors import TooLargeError
from pig_core.exact.head_to_head import backward_induction
from pig_core.exact.policy import Policy
from pig_core.exact.value_iteration import TOLERANCE, sweep
from pig_core.rules import Rules
from pig_core.turns import Floats, turn_matrix

MAX_ITERATIONS = 150


def improve(rules: Rules, policy: Policy, opponent: Floats | None = None) -> Floats:
    """Change `policy` until no change gains, and give its chances once a turn has ended.

    The opponent is a turn matrix, or else follows the same policy.
    """
    for _ in range(MAX_ITERATIONS):
        mine = turn_matrix(rules, policy)
        worth = backward_induction(
            rules, mine, mine if opponent is None else opponent, np.arange(rules.goal)
        )
        if worth.their_turn[0, 0] > 1 - TOLERANCE:  # a certain win cannot be bettered
            return worth.their_turn
        corrected = sweep(rules, worth.their_turn, policy)
        if np.abs(corrected - worth.my_turn).max() < TOLERANCE:
            return worth.their_turn
    raise TooLargeError("The chances for these rules did not settle, so there is no exact answer.")
