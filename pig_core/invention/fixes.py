"""The fixes that a student tries, to make a game fair: its three endings, and head starts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, get_args

from pig_core.endings import EndingName
from pig_core.invention.answers import Answers
from pig_core.invention.fairness import Fairness, fairest, fairness
from pig_core.invention.project import Draft
from pig_core.rules import Rules

KINDS: tuple[EndingName, ...] = get_args(EndingName)
LITTLE = 0.03  # of all that a head start can do
MOST_KEPT = 8  # fixes with each kind of ending


@dataclass(frozen=True)
class Fix:
    """A game that was tried, and what the meter read."""

    rules: Rules
    starter: float | None  # None if the game could not be solved
    is_enough: bool = False  # it is fair, or as near as it gets

    @property
    def fairness(self) -> Fairness | None:
        return None if self.starter is None else Fairness(self.starter)

    @property
    def is_fair(self) -> bool:
        return self.fairness is not None and self.fairness.is_fair

    @property
    def is_nearest(self) -> bool:
        """Whether it is not fair, but is as near as it gets."""
        return self.is_enough and not self.is_fair


class Overshoot(NamedTuple):
    """A race that the starter leads, and the same with a last turn, which favours the other."""

    race: Fairness
    last_turn: Fairness


def kinds_tried(tried: Sequence[Fix]) -> int:
    return len({fix.rules.ending.kind for fix in tried})


def endings(rules: Rules, *earlier: Rules) -> dict[EndingName, Rules]:
    """This game with each kind of ending, at the goal or the rounds that were last used."""
    latest = [rules, *reversed(earlier)]
    goal = next((one.goal for one in latest if not one.rounds), Draft.goal)
    rounds = next((one.rounds for one in latest if one.rounds), Draft.rounds)
    games = (rules.with_ending_named(kind, goal, rounds) for kind in KINDS)
    return {game.ending.kind: as_last_used(game, *earlier, rules) for game in games}


def as_last_used(rules: Rules, *earlier: Rules) -> Rules:
    """This ending with the head start that it last had, or with none if it is new."""
    level = replace(rules, head_start=0)
    return next((one for one in reversed(earlier) if replace(one, head_start=0) == level), level)


def nearest(rules: Rules, made: Rules, tried: Sequence[Fix] = ()) -> Rules:
    """A fair version of a solvable game, with its own ending if possible, or else the fairest.

    The only other length that it looks at is that of the fairest fix that has been `tried`.
    """
    gaps = {fix.rules: fix.fairness.gap for fix in tried if fix.fairness}
    best_tried, found = min(gaps, key=gaps.__getitem__, default=rules), []
    for game in [rules, *endings(rules, made).values(), best_tried]:
        if Answers(game).fairness:
            found.append(fairest(game))
            if fairness(found[-1]).is_fair:
                return found[-1]
    return min(found, key=lambda game: fairness(game).gap)


def is_as_near_as_it_gets(rules: Rules, made: Rules, tried: Sequence[Fix] = ()) -> bool:
    """Whether a game is fair, or is as fair as the `nearest`.

    `made` is the game as it was invented, which has the goal that a game of rounds lacks.
    """
    if (now := Answers(rules).fairness) is None:
        return False
    if now.is_fair:
        return True
    is_best_head_start = now.gap <= fairness(fairest(rules)).gap
    return is_best_head_start and now.gap <= fairness(nearest(rules, made, tried)).gap


def hardly_helps(rules: Rules) -> bool:
    """Whether a solvable game's head start has done almost nothing, where a bigger one does."""
    now, best, level = map(fairness, (rules, fairest(rules), replace(rules, head_start=0)))
    is_short = 0 < rules.head_start < fairest(rules).head_start and not now.is_fair
    return is_short and level.gap - now.gap < LITTLE * (level.gap - best.gap)


def with_fix(tried: Sequence[Fix], rules: Rules, made: Rules) -> tuple[Fix, ...]:
    """The record, with this game as its latest. Old fixes with a head start give way first."""
    found = Answers(rules).fairness
    earlier = [fix for fix in tried if fix.rules != rules]
    fix = Fix(rules, found.starter if found else None, bool(found and found.is_fair))
    if not fix.is_enough and kinds_tried([*earlier, fix]) == len(KINDS):
        fix = replace(fix, is_enough=is_as_near_as_it_gets(rules, made, earlier))
    alike = [one for one in earlier if one.rules.ending.kind == rules.ending.kind]
    if len(alike) >= MOST_KEPT:
        earlier.remove(min(alike, key=lambda one: (one.is_enough, not one.rules.head_start)))
    return (*earlier, fix)


def overshoot(tried: Sequence[Fix]) -> Overshoot | None:
    """The latest overshoot, once a goal has been tried with and without a last turn."""
    read = {fix.rules: fix.fairness for fix in tried if not fix.rules.head_start}
    for rules, after in reversed(read.items()):
        before = read.get(rules.as_classic_race()) if rules.last_turn else None
        if before and after and before.starter > 0.5 and after.favours == "second":
            return Overshoot(before, after)
    return None
