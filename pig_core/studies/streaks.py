"""A long run of rolls, and what it shows about the risk of pigging out."""

from fractions import Fraction
from itertools import count

import numpy as np
from numpy.typing import NDArray

from pig_core.distribution import Estimate
from pig_core.rules import Rules
from pig_core.simulation import Dice
from pig_core.turns import Ints
from pig_core.variants import Faces


def survival(rules: Rules, rolls: int) -> float:
    """The exact chance of this many safe rolls in a row."""
    return float((1 - rules.odds.risk) ** rolls)


def first_long_shot(rules: Rules, chance: float = 0.5) -> int:
    """The fewest rolls that have less than this chance of all being safe."""
    return next(rolls for rolls in count(1) if survival(rules, rolls) < chance)


def wait_chance(rules: Rules, wait: int, after: int = 0) -> float:
    """The geometric chance that the first pig out takes `wait` more rolls, `after` safe ones."""
    return survival(rules, after + wait - 1) * float(rules.odds.risk) / survival(rules, after)


def mean_wait(rules: Rules) -> Fraction:
    """The mean number of rolls up to and including the first pig out."""
    return 1 / rules.odds.risk


def mean_wait_for_two(rules: Rules) -> Fraction:
    """The mean wait for two pig outs in a row. Each try is a wait, and then one more roll."""
    return (mean_wait(rules) + 1) / rules.odds.risk


class Run:
    """Simulated rolls, one after another. More rolls with the same seed extend the same run."""

    def __init__(self, rules: Rules, rolls: int, seed: int) -> None:
        self._dice = Dice(rules, seed)
        self.throws = self._dice.throw(rolls)  # as places among `rules.outcomes`
        self.pigged_out = self._dice.gains[self.throws] <= 0
        self._pig_outs = np.flatnonzero(self.pigged_out)
        self._streaks = np.diff(self._pig_outs, prepend=-1) - 1  # safe rolls before each pig out
        self._open_streak = rolls - 1 - (self._pig_outs[-1] if self._pig_outs.size else -1)

    @property
    def pig_outs(self) -> int:
        return len(self._pig_outs)

    def faces(self, start: int, stop: int) -> list[Faces]:
        return [self._dice.faces[throw] for throw in self.throws[max(start, 0) : stop]]

    def follows_streak(self, length: int) -> NDArray[np.bool_]:
        """Whether the `length` rolls just before each roll were all safe."""
        rolls = np.arange(len(self.throws))
        latest_pig_out = np.append(-1, self._pig_outs)[self._pig_outs.searchsorted(rolls)]
        follows: NDArray[np.bool_] = rolls - latest_pig_out > length
        return follows

    def waits(self, after: int = 0) -> Ints:
        """The rolls still to come in each finished wait that began with `after` safe ones."""
        waits: Ints = self._streaks[self._streaks >= after] + 1 - after
        return waits

    def after_face(self, face: int) -> dict[int, Estimate]:
        """The share of each face on the very next die, among the dice that showed this face."""
        dice = np.array(self._dice.faces)[self.throws].ravel()
        following = dice[1:][dice[:-1] == face]
        sides = range(1, self._dice.faces[-1][-1] + 1) if following.size else ()
        return {next_face: Estimate.of_hits(following == next_face) for next_face in sides}

    def risk_after_streak(self, longest: int) -> dict[int, Estimate]:
        """The share of rolls that pigged out after exactly 0, 1, 2, ... safe rolls in a row."""
        risks = {}
        for length in range(longest + 1):
            if tries := int((self._streaks >= length).sum() + (self._open_streak > length)):
                risks[length] = Estimate.of_share(int((self._streaks == length).sum()), tries)
        return risks

    def survived(self, longest: int) -> dict[int, Estimate]:
        """The share of finished streaks that lasted at least 1, 2, 3, ... rolls."""
        return {
            length: Estimate.of_share(int((self._streaks >= length).sum()), self.pig_outs)
            for length in range(1, longest + 1)
            if self.pig_outs
        }
