"""Strategies that students make: built from parts, or written, and kept under a name."""

from dataclasses import dataclass

from pig_core.errors import InputError, TooLargeError, whole_number
from pig_core.rule_words.parser import parse_rule
from pig_core.rules import MAX_GOAL, Rules
from pig_core.words import plural

MAX_NAME = 24
MAX_SAVED = 40
MAX_LEAD = 10
AT_THE_GOAL = "score + turn_total >= goal"


@dataclass(frozen=True)
class Recipe:
    """A strategy made with no code. A part that is 0 is left out."""

    points: int = 15
    rolls: int = 0
    lead: int = 0  # extra points wanted for every ten behind, and fewer for every ten ahead
    race: int = 0  # go for the goal once anyone is this close to it. Rounds leave it out

    def __post_init__(self) -> None:
        for part in (self.points, self.rolls, self.race):
            whole_number(part, "A part of a strategy", 0, MAX_GOAL)
        whole_number(self.lead, "The change for the lead", -MAX_LEAD, MAX_LEAD)

    def rule(self, rules: Rules) -> str:
        """The recipe as a written rule. Under rounds, it is empty if it could never hold."""
        gap = "opponent - score" if self.lead > 0 else "score - opponent"
        shift = f" + {abs(self.lead) / 10:g} * ({gap})" if self.lead else ""
        tests = [f"turn_total >= {self.points}{shift}"] if self.points else []
        tests += [f"rolls >= {self.rolls}"] if self.rolls else []
        rule = " or ".join(tests)
        if rules.rounds or (tests and not self.race):
            return rule
        if not tests:
            return AT_THE_GOAL
        either = f"({rule})" if len(tests) > 1 else rule
        rule = f"{either} and max(score, opponent) < goal - {self.race}"
        # A computer holds by itself only when that wins, and a starter's hold may not.
        return f"({rule}) or {AT_THE_GOAL}" if rules.last_turn else rule

    def english(self, rules: Rules) -> str:
        whens = [f"at {plural(self.points, 'point')}"] if self.points else []
        whens += [f"after {plural(self.rolls, 'roll')}"] if self.rolls else []
        if not whens:
            until = "you reach the goal" if rules.last_turn else "holding wins the game"
            return f"Keep rolling until {until}."
        text = f"Hold {' or '.join(whens)}{', whichever comes first' if len(whens) > 1 else ''}."
        if self.points and self.lead:
            behind, ahead = ("higher", "lower") if self.lead > 0 else ("lower", "higher")
            text += (
                f" Aim {abs(self.lead)} {behind} for every 10 behind, and {abs(self.lead)} "
                f"{ahead} for every 10 ahead."
            )
        if self.race and not rules.rounds:
            aim = "reach it" if rules.last_turn else "win"
            text += f" But once anyone is within {self.race} of the goal, keep rolling to {aim}."
        return text


@dataclass(frozen=True)
class NamedRule:
    name: str
    rule: str

    def __post_init__(self) -> None:
        if not 0 < len(self.name.strip()) <= MAX_NAME:
            raise InputError(f"Give the strategy a name, of up to {MAX_NAME} characters.")
        parse_rule(self.rule)


def with_another(shelf: tuple[NamedRule, ...], new: NamedRule) -> tuple[NamedRule, ...]:
    if any(old.name.casefold() == new.name.casefold() for old in shelf):
        raise InputError("You already have a strategy with that name. Choose another name.")
    if len(shelf) >= MAX_SAVED:
        raise TooLargeError(f"You can keep {MAX_SAVED} strategies. Delete one to make room.")
    return (*shelf, new)


def merged(shelf: tuple[NamedRule, ...], others: tuple[NamedRule, ...]) -> tuple[NamedRule, ...]:
    """Both sets of strategies. Where one name has two rules, the newcomer gets a number."""
    for new in others:
        stem = new.name[: MAX_NAME - 3]
        if not any(old.rule == new.rule and old.name.startswith(stem) for old in shelf):
            taken = {old.name.casefold() for old in shelf}
            names = [new.name, *(f"{stem} {n}" for n in range(2, 100))]
            free = next(name for name in names if name.casefold() not in taken)
            shelf = with_another(shelf, NamedRule(free, new.rule))
    return shelf
