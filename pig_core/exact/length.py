"""The mean length of a game to a goal, in turns or rounds."""

import numpy as np

from pig_core.errors import TooLargeError
from pig_core.exact.anderson import fixed_point
from pig_core.exact.expected_value import usual_threshold
from pig_core.rules import Rules
from pig_core.strategies import HoldAt
from pig_core.turns import Floats, solo_matrix

TOLERANCE = 1e-10  # of a turn, which makes it the relative error too
MAX_STEPS = 1_000


def turns_alone(rules: Rules) -> float:
    """The mean number of turns that the usual threshold takes to reach the goal: a quick guide."""
    race = rules.as_classic_race()
    turn = solo_matrix(race, HoldAt(usual_threshold(race)))[0]
    # By score: the turns until I finish or am wiped to 0, and the chance that it is the finish.
    until = np.zeros((rules.goal + 1, 2))
    until[-1, 1] = 1
    for score in reversed(range(rules.goal)):
        moves_on = turn[score, score + 1 :].sum() + turn[score, :score].sum()
        until[score] = (turn[score, score + 1 :] @ until[score + 1 :] + [1, 0]) / moves_on
    turns, finishes = until[0].tolist()
    return turns / finishes if finishes else np.inf


def mean_turns_of_game(rules: Rules, first: Floats, second: Floats) -> float:
    """The mean number of turns that the starter begins, from the two seats' turn matrices."""
    goal = rules.goal

    def after_turn(matrix: Floats, later: Floats) -> Floats:
        """The mean of `later` over a turn. Each is by `[the mover's score, the other's]`."""
        means: Floats = (matrix[:, :, :goal] @ later[:, :, None])[:, :, 0].T
        return means

    def step(rounds: Floats) -> Floats:
        return 1 + after_turn(first, after_turn(second, rounds))

    rounds, converged = fixed_point(step, np.ones((goal, goal)), TOLERANCE, MAX_STEPS)
    if not converged:
        raise TooLargeError("These games are too long to measure. Try a lower goal.")
    return float(rounds[0, rules.head_start])
