"""Anderson acceleration, which finds a fixed point in far fewer steps than plain iteration.

Plain iteration takes the last result as its next guess. This takes a weighted average of the last
few, with the weights that would make their errors cancel best (by least squares).
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pig_core.turns import Floats

MEMORY = 12  # how many past results the next guess is drawn from
RIDGE = 1e-12  # keeps the least squares solvable when the errors are nearly alike


class FixedPoint(NamedTuple):
    values: Floats
    converged: bool


def fixed_point(
    step: Callable[[Floats], Floats], guess: Floats, tolerance: float, most_steps: int
) -> FixedPoint:
    """Look for the values that `step` leaves unchanged."""
    results, errors = np.zeros((2, MEMORY, guess.size))
    products = np.zeros((MEMORY, MEMORY))  # of each error with each other one
    for done in range(most_steps):
        result = step(guess)
        slot, known = done % MEMORY, min(done + 1, MEMORY)
        results[slot], errors[slot] = result.ravel(), (result - guess).ravel()
        if np.abs(errors[slot]).max() < tolerance:
            return FixedPoint(result, converged=True)
        products[slot] = products[:, slot] = errors @ errors[slot]
        recent = products[:known, :known]
        weights = np.linalg.solve(recent + RIDGE * np.diag(recent.diagonal()), np.ones(known))
        guess = (weights / weights.sum() @ results[:known]).reshape(guess.shape)
    return FixedPoint(result, converged=False)
