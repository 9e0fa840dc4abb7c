"""Views of perfect play, and of the solver's steps towards it."""

import numpy as np

from pig_core.cache import costly
from pig_core.exact.value_iteration import first_guess, other_side, sweep
from pig_core.rules import Rules, require_classic_race, require_solvable
from pig_core.solver import Optimal
from pig_core.strategies import Situation, computer_holds
from pig_core.turns import Floats, Ints


def positions(rules: Rules) -> int:
    """The number of positions: pairs of scores, with turn totals short of the goal."""
    require_classic_race(rules, "The number of positions")
    return rules.goal * sum(range(1, rules.goal + 1))


def first_holds(rules: Rules) -> Ints:
    """The lowest turn total at which perfect play holds, by `[score, opponent]`."""
    require_classic_race(rules, "This map of perfect play")
    reach, score, opponent = np.ogrid[: rules.goal + 1, : rules.goal, : rules.goal]
    holds = computer_holds(Optimal(), Situation(rules, score, opponent, reach - score, 0))
    first: Ints = holds.argmax(axis=0) - score[0]
    return first


def always_goes_for_goal(rules: Rules) -> bool:
    """Whether the game ends at the goal, and perfect play never holds before that."""
    if rules.ending.can_tie:
        return False
    holds = first_holds(rules.as_classic_race())  # a head start changes no choice
    return bool((holds == rules.goal - np.arange(rules.goal)[:, None]).all())


@costly("exact", 2)
def plain_sweeps(rules: Rules, count: int) -> list[Floats]:
    """The chances as a turn begins, after each sweep with no acceleration, for a class to watch."""
    require_classic_race(rules, "Value iteration in plain steps")
    require_solvable(rules)
    history = [first_guess(rules)]
    for _ in range(count):
        history.append(sweep(rules, other_side(history[-1])))
    return history
