"""The rules in force, and the chances of one throw. All the rest derives from these."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product

from pig_core.errors import InputError, TooLargeError, whole_number
from pig_core.variants import VARIANTS, WIPE, Effect, Faces, Variant

MAX_GOAL = 1000
MAX_EXACT_GOAL = 200  # for answers that need every pair of scores
MAX_SIDES = 20


@dataclass(frozen=True)
class Odds:
    """The chances of one throw, as exact fractions."""

    gains: dict[int, Fraction]
    risk: Fraction  # of any pig out, wipes included
    wipe: Fraction

    @cached_property
    def mean_gain(self) -> Fraction:
        """The points that a throw adds on average, with a pig out counted as 0."""
        return sum((gain * chance for gain, chance in self.gains.items()), Fraction())

    @cached_property
    def balance(self) -> Fraction:
        """The turn total at which one more roll risks as much as it gains."""
        return self.mean_gain / self.risk


@dataclass(frozen=True)
class Rules:
    """A variant and its house rules. `Rules()` is classic Pig.

    The other variants are "two-dice", "big-pig", "gentle-two-dice" and "doubles-out". The first to
    `goal` wins, each die has `sides` faces, and `bust_face` is the one that pigs out.
    """

    variant: str = "pig"
    goal: int = 100
    sides: int = 6
    bust_face: int = 1

    def __post_init__(self) -> None:
        if not isinstance(self.variant, str) or self.variant not in VARIANTS:
            known = ", ".join(map(repr, VARIANTS))
            raise InputError(f"There is no game called {self.variant!r}. Choose from {known}.")
        for field, what, least, most in [
            ("goal", "The goal", 2, MAX_GOAL),
            ("sides", "The number of sides", 2, MAX_SIDES),
            ("bust_face", "The face that pigs out", 1, self.sides),
        ]:
            object.__setattr__(self, field, whole_number(getattr(self, field), what, least, most))
        if not self.definition.has_bad_face:  # it changes nothing, so such rules are all equal
            object.__setattr__(self, "bust_face", 1)

    @property
    def definition(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def title(self) -> str:
        return self.definition.title

    @property
    def dice(self) -> int:
        return self.definition.dice

    @property
    def solvable(self) -> bool:
        return self.goal <= MAX_EXACT_GOAL

    @property
    def throws(self) -> dict[Faces, Effect]:
        """Every throw with its effect. All are equally likely."""
        return dict(_throws(self))

    @property
    def odds(self) -> Odds:
        return _odds(self)

    def effect(self, *faces: int) -> Effect:
        """The effect of throwing these faces."""
        if set(map(type, faces)) == {int} and faces in (effects := _throws(self)):
            return effects[faces]  # every replay comes here, and the checks below are slow
        if len(faces) != self.dice:
            needed = "one face" if self.dice == 1 else f"{self.dice} faces"
            raise InputError(f"A roll in {self.title} needs {needed}, not {len(faces)}.")
        checked = tuple(whole_number(face, "A face of this die", 1, self.sides) for face in faces)
        return self.definition.effect(checked, self.bust_face)

    def to_blame(self, faces: Faces, face: int) -> bool:
        """Whether this face is a reason why the throw pigs out."""
        is_bad = face == self.bust_face or not self.definition.has_bad_face
        return is_bad and self.effect(*faces).pigs_out


@lru_cache(64)
def _throws(rules: Rules) -> dict[Faces, Effect]:
    every = product(range(1, rules.sides + 1), repeat=rules.dice)
    return {faces: rules.definition.effect(faces, rules.bust_face) for faces in every}


@lru_cache(64)
def _odds(rules: Rules) -> Odds:
    counts = Counter(rules.throws.values())
    chances = {effect: Fraction(count, counts.total()) for effect, count in sorted(counts.items())}
    gains = {effect.gain: chance for effect, chance in chances.items() if not effect.pigs_out}
    return Odds(gains, 1 - sum(gains.values(), Fraction()), chances.get(WIPE, Fraction()))


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise InputError(f"The rules must be made with Rules(), not given as {rules!r}.")


def require_solvable(rules: Rules) -> None:
    if not rules.solvable:
        raise TooLargeError(
            f"A goal of {rules.goal:,} has too many positions to work out exactly. "
            f"The highest goal for that is {MAX_EXACT_GOAL}."
        )
