"""The lab's missions: win rates to reach against the computer levels, judged unrounded."""

from collections.abc import Mapping
from typing import NamedTuple

from pig_core.chances import win_rate
from pig_core.rules import Rules
from pig_core.solver import BestReply, Optimal
from pig_core.studies.tournament import TIE
from pig_core.table.opponents import LADDER, PERFECT
from pig_core.words import percent, plural

EVEN = 0.5


class Mission(NamedTuple):
    level: str
    target: float = EVEN  # an even share must be passed, and any other only reached

    @property
    def is_to_beat(self) -> bool:
        return self.target == EVEN

    @property
    def title(self) -> str:
        name = LADDER[self.level].name
        return f"Beat {name}" if self.is_to_beat else f"{self.target:.0%} against {name}"

    def is_met(self, rate: float) -> bool:
        return rate > EVEN + TIE if self.is_to_beat else rate >= self.target - TIE

    def is_tied(self, rate: float) -> bool:
        return self.is_to_beat and abs(rate - EVEN) <= TIE

    def is_possible(self, rules: Rules) -> bool:
        """Whether any strategy meets it. A copy wins half the games, and the best reply most."""
        theirs = LADDER[self.level].strategy_for(rules)
        return (
            self.is_met(EVEN)
            or self.is_met(1 - win_rate(rules, theirs, Optimal()))  # quicker, and usually enough
            or self.is_met(win_rate(rules, BestReply(theirs), theirs))
        )

    def percent(self, rate: float) -> str:
        """A win rate, with as many decimals as it takes to tell it from the target."""
        decimals = 1
        while abs(rate - self.target) > TIE and round(rate, decimals + 2) == self.target:
            decimals += 1
        return percent(rate, decimals)


MISSIONS = {
    mission.level: mission
    for mission in (
        Mission("chick"),
        Mission("lamb"),
        Mission("goat"),
        Mission("fox", 0.49),
        Mission(PERFECT, 0.49),
    )
}


def possible(rules: Rules) -> list[Mission]:
    return [mission for mission in MISSIONS.values() if mission.is_possible(rules)]


def met(rates: Mapping[str, float]) -> list[Mission]:
    """The missions that these win rates, by level, complete."""
    return [mission for level, mission in MISSIONS.items() if mission.is_met(rates[level])]


def games_in_100(rate: float) -> str:
    """A win rate in whole games, which never claims one that has not been reached."""
    games = round(100 * rate)
    if games == 0:
        return "less than 1 game in 100"
    return "nearly " * (rate < games / 100 - TIE) + f"{plural(games, 'game')} in 100"
