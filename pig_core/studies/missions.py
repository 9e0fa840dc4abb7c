"""The lab's missions: win rates to reach against the computer levels, judged unrounded."""

from collections.abc import Iterable, Mapping
from math import floor
from typing import NamedTuple

from pig_core.chances import win_rate
from pig_core.exact.expected_value import times_usual, usual_threshold
from pig_core.rule_words.parser import parse_rule
from pig_core.rule_words.recipes import Recipe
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


def has_usual_missions(rules: Rules) -> bool:
    """Whether the targets were set for games like this: races, with one of the variants' dice."""
    return rules.is_classic_race and not rules.faces


def good_recipes(rules: Rules) -> list[Recipe]:
    """Strategies that the sliders can build, and that play well under most rules."""
    usual = usual_threshold(rules)
    race = min(round(1.45 * usual), rules.goal)
    bolder = [Recipe(times_usual(rules, 1.05), lead=lead, race=race) for lead in (1, 2)]
    return [*bolder, Recipe(times_usual(rules, 0.8), lead=1, race=race)]


def possible(rules: Rules) -> list[Mission]:
    """The missions on offer. In other games, they are those that a good recipe is seen to do."""
    if has_usual_missions(rules):
        return [mission for mission in MISSIONS.values() if mission.is_possible(rules)]
    tried = [parse_rule(recipe.rule(rules)) for recipe in good_recipes(rules)]

    def within_reach(mission: Mission) -> Mission | None:
        theirs = LADDER[mission.level].strategy_for(rules)
        if any(mission.is_met(win_rate(rules, one, theirs)) for one in tried):
            return mission
        best = floor(100 * max(win_rate(rules, one, theirs) for one in tried)) / 100
        return None if mission.is_to_beat or not best else mission._replace(target=best)

    return list(filter(None, map(within_reach, MISSIONS.values())))


def met(rates: Mapping[str, float], offered: Iterable[Mission]) -> list[Mission]:
    """The missions that these win rates, by level, complete."""
    return [mission for mission in offered if mission.is_met(rates[mission.level])]


def games_in_100(rate: float) -> str:
    """A win rate in whole games, which never claims one that has not been reached."""
    games = round(100 * rate)
    if games == 0:
        return "less than 1 game in 100"
    return "nearly " * (rate < games / 100 - TIE) + f"{plural(games, 'game')} in 100"
