"""A ring buffer of turn totals, for calculations that run through them in order.

No throw gains more than the ring has slots, so total `n` need only be kept, in slot `n % size`,
until it is overwritten.
"""

from functools import lru_cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from pig_core.rules import Rules

Floats = NDArray[np.float64]
Ints = NDArray[np.integer]

SPARSE = 3  # slots for each gain, above which it is quicker to pick out the slots that matter


class Ring:
    """The chances of a throw between slots: up to higher totals, or down from lower ones."""

    def __init__(self, rules: Rules, direction: Literal[1, -1]) -> None:
        gains = np.array(list(rules.odds.gains))
        self.size = size = int(gains.max())
        self._chances = np.array([float(chance) for chance in rules.odds.gains.values()])
        self._slots = (np.arange(size)[:, None] + direction * gains) % size
        self._weights = np.zeros((size, size))
        np.put_along_axis(self._weights, self._slots, self._chances, axis=1)
        self.reads = min(size, SPARSE * len(gains))  # the cost of mixing one value

    def mix(self, values: Floats, total: int) -> Floats:
        """The sum over the gains of each one's chance, times the value that far from `total`."""
        slot, weights = total % self.size, self._chances
        if self.reads < self.size:
            values = values[self._slots[slot]]
        else:
            weights = self._weights[slot]
        mixed: Floats = weights @ values.reshape(len(weights), -1)
        return mixed.reshape(values.shape[1:])


ring_of = lru_cache(64)(Ring)
