"""The rules in force, and the chances of one throw. All the rest derives from these."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, fields, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from typing import Self

from pig_core.endings import Ending, EndingName, FirstTo, LastTurn, Rounds
from pig_core.errors import InputError, TooLargeError, UnsuitableRulesError, whole_number
from pig_core.invented_die import (
    Label,
    as_variant,
    is_numbered,
    read_faces,
    read_label,
    read_weights,
)
from pig_core.variants import VARIANTS, WIPE, Effect, Faces, Variant

USUAL_GOAL = 100
MAX_GOAL = 1000
MAX_EXACT_GOAL = 200  # for answers that need every pair of scores
MAX_SIDES = 20
MAX_ROUNDS = 20
MAX_HEAD_START = 200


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
    """A variant, its house rules and its ending. `Rules()` is classic Pig.

    The other variants are "two-dice", "big-pig", "gentle-two-dice" and "doubles-out". The first to
    `goal` wins, each die has `sides` faces, and `bust_face` is the one that pigs out.

    With `last_turn`, the round in which the goal is reached is finished. With `rounds`, everyone
    has that many turns, and there is no goal. All but the starter begin on `head_start` points.

    `faces` invents a die, such as `["out", 2, 5, 20, "wipe"]`, and `weights` makes it a spinner.
    """

    variant: str = "pig"
    goal: int = USUAL_GOAL
    sides: int = 6
    bust_face: int = 1
    _: KW_ONLY
    last_turn: bool = False
    rounds: int | None = None
    head_start: int = 0
    faces: Sequence[Label] | None = None
    weights: Sequence[int] | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.variant, str) or self.variant not in VARIANTS:
            known = ", ".join(map(repr, VARIANTS))
            raise InputError(f"There is no game called {self.variant!r}. Choose from {known}.")
        self._check_ending()
        if self.faces is not None or self.weights is not None:
            self._check_invented_die()
        self._check_number("sides", "The number of sides", 2, MAX_SIDES)
        self._check_number("bust_face", "The face that pigs out", 1, self.sides)
        if not self.definition.has_bad_face:  # it changes nothing, so such rules are all equal
            object.__setattr__(self, "bust_face", 1)

    def _check_number(self, field: str, what: str, least: int, most: int) -> None:
        object.__setattr__(self, field, whole_number(getattr(self, field), what, least, most))

    def _check_ending(self) -> None:
        self._check_number("goal", "The goal", 2, MAX_GOAL)
        if not isinstance(self.last_turn, bool):
            raise InputError(f"last_turn must be True or False, not {self.last_turn!r}.")
        if self.rounds is not None:
            self._check_number("rounds", "The number of rounds", 1, MAX_ROUNDS)
            if self.last_turn:
                raise InputError("Choose rounds or a last turn, not both.")
            if self.goal != USUAL_GOAL:
                raise InputError("A game of rounds has no goal. Choose rounds or a goal, not both.")
        self._check_number("head_start", "The head start", 0, self.most_head_start)

    def _check_invented_die(self) -> None:
        if self.faces is None:
            raise InputError("Weights need faces, to say what each part of the spinner does.")
        if self.variant != "pig":
            title = VARIANTS[self.variant].title
            raise InputError(f"An invented die is rolled alone, so it cannot be used in {title}.")
        faces = read_faces(self.faces)
        weights = None if self.weights is None else read_weights(self.weights, len(faces))
        vars(self).update(faces=faces, weights=weights, sides=len(faces), bust_face=1)

    def __repr__(self) -> str:
        shown = (one for one in fields(self) if not one.kw_only or getattr(self, one.name))
        return f"Rules({', '.join(f'{one.name}={getattr(self, one.name)!r}' for one in shown)})"

    @property
    def ending(self) -> Ending:
        if self.rounds:
            return Rounds(self.rounds)
        return LastTurn(self.goal) if self.last_turn else FirstTo(self.goal)

    @property
    def most_head_start(self) -> int:
        return MAX_HEAD_START if self.rounds else min(MAX_HEAD_START, self.goal - 1)

    @property
    def is_classic_race(self) -> bool:
        """Whether everyone starts on 0, and the first to the goal wins at once."""
        return not (self.last_turn or self.rounds or self.head_start)

    def as_classic_race(self) -> Self:
        """The same dice and goal, with no other ending and no head start."""
        return replace(self, last_turn=False, rounds=None, head_start=0)

    def with_ending(
        self, goal: int = USUAL_GOAL, *, last_turn: bool = False, rounds: int | None = None
    ) -> Self:
        """The same dice with another ending, and as much of the head start as still fits."""
        rules = replace(self, goal=goal, last_turn=last_turn, rounds=rounds, head_start=0)
        return replace(rules, head_start=min(self.head_start, rules.most_head_start))

    def with_ending_named(self, kind: EndingName, goal: int, rounds: int) -> Self:
        """The same dice with this kind of ending, which uses either the goal or the rounds."""
        if kind == "rounds":
            return self.with_ending(rounds=rounds)
        return self.with_ending(goal, last_turn=kind == "last-turn")

    def with_ordinary_die(self) -> Self:
        """The same ending, with the usual die in place of an invented one."""
        return replace(self, faces=None, weights=None, sides=Rules.sides) if self.faces else self

    @property
    def definition(self) -> Variant:
        if self.faces:
            return as_variant(tuple(self.faces), self.is_numbered)
        return VARIANTS[self.variant]

    @property
    def title(self) -> str:
        return self.definition.title

    @property
    def dice(self) -> int:
        return self.definition.dice

    @property
    def is_numbered(self) -> bool:
        """Whether the dice are ordinary ones, fair and numbered from 1, whichever faces lose."""
        return not self.faces or (not self.weights and is_numbered(self.faces))

    @property
    def has_solvable_goal(self) -> bool:
        return self.goal <= MAX_EXACT_GOAL

    @property
    def slices(self) -> tuple[int, ...]:
        """The equally likely results of one die: each face, as many times as its weight."""
        return _slices(self)

    @property
    def outcomes(self) -> list[Faces]:
        """The equally likely throws. On a spinner, a large face is there more than once."""
        return list(product(self.slices, repeat=self.dice))

    @property
    def throws(self) -> dict[Faces, Effect]:
        """Every throw with its effect. All are equally likely, unless there are `weights`."""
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

    def label(self, face: int) -> Label:
        """What this face shows: its number, or on an invented die its points or its word."""
        return face if self.is_numbered or not self.faces else self.faces[face - 1]

    def face_showing(self, label: object) -> int:
        """The first face that shows this. It undoes `label`."""
        if not self.faces or (self.is_numbered and not isinstance(label, str)):
            return whole_number(label, "A face of this die", 1, self.sides)
        if (shown := read_label(label)) not in self.faces:
            known = ", ".join(map(repr, dict.fromkeys(self.faces)))
            raise InputError(f"No face of this die shows {label!r}. It has {known}.")
        return self.faces.index(shown) + 1

    def to_blame(self, faces: Faces, face: int) -> bool:
        """Whether this face is a reason why the throw pigs out."""
        is_bad = face == self.bust_face or not self.definition.has_bad_face
        return is_bad and self.effect(*faces).pigs_out


@lru_cache(64)
def _slices(rules: Rules) -> tuple[int, ...]:
    weights = enumerate(rules.weights or [1] * rules.sides, 1)
    return tuple(face for face, weight in weights for _ in range(weight))


@lru_cache(64)
def _throws(rules: Rules) -> dict[Faces, Effect]:
    every = product(range(1, rules.sides + 1), repeat=rules.dice)
    return {faces: rules.definition.effect(faces, rules.bust_face) for faces in every}


@lru_cache(64)
def _odds(rules: Rules) -> Odds:
    counts = Counter(map(_throws(rules).__getitem__, rules.outcomes))
    chances = {effect: Fraction(count, counts.total()) for effect, count in sorted(counts.items())}
    gains = {effect.gain: chance for effect, chance in chances.items() if not effect.pigs_out}
    return Odds(gains, 1 - sum(gains.values(), Fraction()), chances.get(WIPE, Fraction()))


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise InputError(f"The rules must be made with Rules(), not given as {rules!r}.")


def require_classic_race(rules: Rules, what: str) -> None:
    """Refuse, on behalf of a method that knows no other ending."""
    if not rules.is_classic_race:
        raise UnsuitableRulesError(
            f"{what} is worked out only for a race to the goal, with no last turn or head start."
        )


def require_solvable(rules: Rules) -> None:
    if not rules.has_solvable_goal:
        raise TooLargeError(
            f"A goal of {rules.goal:,} has too many positions to work out exactly. "
            f"The highest goal for that is {MAX_EXACT_GOAL}."
        )
