"""A policy: a strategy written out in full, with a choice for every position."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from pig_core.endings import Decision
from pig_core.rules import Rules
from pig_core.strategies import Situation


@dataclass(frozen=True, eq=False)
class Policy:
    """A table of choices: `holding[reach, score, opponent]`, where reach = score + turn total."""

    holding: NDArray[np.bool_]

    @classmethod
    def for_points(cls, rules: Rules) -> Self:
        """The policy that banks most per turn. It settles ties, and never lets a game stall."""
        reach, score = np.ogrid[: rules.goal + 1, : rules.goal]
        holds = (reach - score >= float(rules.odds.balance)) | (reach == rules.goal)
        return cls(np.repeat(holds[:, :, None], rules.goal, axis=2))

    def holds(self, situation: Situation) -> Decision:
        reach = situation.score + situation.turn_total
        index = (reach, situation.score, situation.opponent)
        return self.holding.take(np.ravel_multi_index(index, self.holding.shape, mode="clip"))
