"""What a solver gives for any ending: perfect play's choices, and what each turn can lead to."""

from typing import NamedTuple, Protocol

from pig_core.endings import Decision
from pig_core.rules import Odds
from pig_core.strategies import Situation


class Outlook(NamedTuple):
    """My chance of winning once this turn has ended, for each way that it can end."""

    wiped: float
    banking: list[float]  # 0, 1, 2, ... points. The last entry stands for any more

    def hold(self, turn_total: int) -> float:
        return self.banking[min(turn_total, len(self.banking) - 1)]

    def roll(self, odds: Odds, turn_total: int) -> float:
        """My chance if I roll now, and play the rest of the turn as well as can be."""
        gains = [(gain, float(chance)) for gain, chance in odds.gains.items()]
        lost = float(odds.risk - odds.wipe) * self.banking[0] + float(odds.wipe) * self.wiped
        best: dict[int, float] = {}
        beyond = self.banking[-1]

        def roll(total: int) -> float:
            return lost + sum(chance * best.get(total + gain, beyond) for gain, chance in gains)

        for total in range(len(self.banking) - 2, turn_total, -1):
            best[total] = max(self.banking[total], roll(total))
        return roll(turn_total)


class PerfectPlay(Protocol):
    def holds(self, situation: Situation) -> Decision:
        """Whether to hold, in any number of situations at once."""

    def outlook(self, situation: Situation) -> Outlook:
        """The outlook from one situation, with perfect play by both once its turn has ended."""
