"""Absorbing Markov chains: random walks between states, some of which end the walk."""

import numpy as np

from pig_core.errors import TooLargeError
from pig_core.turns import Floats

SMALLEST = 1e-290  # a chance below this is about to lose its digits


def absorption_chances(transient: Floats, absorbing: Floats) -> Floats:
    """Solve an absorbing Markov chain: B = (I - Q)⁻¹R.

    `transient` is Q, the chance of a step from one state to another. `absorbing` is R, the chance
    of a step to each ending. B is the chance of each ending in the long run, from each state.

    A walk may almost never end, and then 1 - Q[i, i] would lose every digit. So the chance of
    moving on is added up, never taken from 1. And state 0, to which long walks keep returning, is
    solved last, by a plain division.
    """
    system = -transient
    np.fill_diagonal(system, 0)
    np.fill_diagonal(system, _not_lost(absorbing.sum(axis=1) - system.sum(axis=1)))
    rest = np.linalg.solve(system[1:, 1:], np.column_stack([transient[1:, 0], absorbing[1:]]))
    home = absorbing[0] + transient[0, 1:] @ rest[:, 1:]
    home /= _not_lost(home.sum())
    return np.vstack([home, rest[:, 1:] + np.outer(rest[:, 0], home)])


def _not_lost(chances: Floats) -> Floats:
    """These chances of moving on, unless one is too small to calculate with."""
    if not np.min(chances) > SMALLEST:
        raise TooLargeError("These games almost never end. Try a lower goal, or fewer pig outs.")
    return chances
