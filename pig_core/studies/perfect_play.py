"""Views of perfect play, and of the solver's steps towards it."""

import numpy as np

from pig_core.cache import costly
from pig_core.exact.value_iteration import first_guess, other_side, sweep
from pig_core.rules import Rules, require_solvable
from pig_core.solver import solve
from pig_core.turns import Floats, Ints


def positions(rules: Rules) -> int:
    """The number of positions: pairs of scores, with turn totals short of the goal."""
    return rules.goal * sum(range(1, rules.goal + 1))


def first_holds(rules: Rules) -> Ints:
    """The lowest turn total at which perfect play holds, by `[score, opponent]`."""
    reach, score = np.ogrid[: rules.goal + 1, : rules.goal]
    first: Ints = (solve(rules).policy.holding & (reach > score)[:, :, None]).argmax(axis=0)
    return first - score.T


def always_goes_for_goal(rules: Rules) -> bool:
    """Whether perfect play never holds before that wins."""
    return bool((first_holds(rules) == rules.goal - np.arange(rules.goal)[:, None]).all())


@costly("exact", 2)
def plain_sweeps(rules: Rules, count: int) -> list[Floats]:
    """The chances as a turn begins, after each sweep with no acceleration, for a class to watch."""
    require_solvable(rules)
    history = [first_guess(rules)]
    for _ in range(count):
        history.append(sweep(rules, other_side(history[-1])))
    return history
