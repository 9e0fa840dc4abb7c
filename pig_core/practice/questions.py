"""A practice question, and how an answer to it is judged."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from pig_core.errors import InputError
from pig_core.practice import ideas, numerals
from pig_core.practice.figures import Figure
from pig_core.practice.ideas import WrongIdea
from pig_core.practice.model import Experiment, Quantity
from pig_core.practice.reading import HOW_TO_WRITE, Reading, read
from pig_core.practice.trials import Trials, simulate

TOO_ROUGH = "If you rounded, keep more digits. Or type it as a fraction."
NO_PERCENT_SIGN = (
    "A probability is a number from 0 to 1. For a percentage, add the % sign. "
    "For a fraction, say out of how many."
)


class WrongAnswer(NamedTuple):
    """The number that a wrong idea leads to."""

    value: Fraction
    idea: WrongIdea


class Option(NamedTuple):
    """One of a question's choices."""

    text: str
    right: bool = False
    idea: WrongIdea | None = None  # that choosing it shows
    value: Fraction | None = None  # that it stands for


class Verdict(NamedTuple):
    """What an answer is worth. The reply to a wrong one never gives the right one."""

    right: bool
    reply: str
    mistake: WrongIdea | None = None


@dataclass(frozen=True, kw_only=True)
class Question:
    """What is asked about an experiment, with its picture and the wrong answers to expect."""

    ask: str  # Markdown
    experiment: Experiment
    figures: tuple[Figure, ...]
    event: str  # what a simulation counts, in a few words
    working: str
    hint: str  # for a wrong answer that shows no known idea
    quantity: Quantity = "probability"
    wrong_answers: tuple[WrongAnswer, ...] = ()
    too_high: WrongIdea | None = None  # what any other answer shows, if it is above the right one
    too_low: WrongIdea | None = None
    options: tuple[Option, ...] = ()
    assumes: str = ""  # what a simulation takes for granted, which the question does not say
    price: int | None = None  # of a game, in points
    skill: str = ""
    level: int = 0
    seed: int = 0

    @cached_property
    def answer(self) -> Fraction:
        """The exact value that a simulation estimates."""
        return self.experiment.exact()

    @property
    def choices(self) -> tuple[str, ...]:
        """What there is to choose from: nothing, if the answer is typed."""
        return tuple(option.text for option in self.options)

    @property
    def answer_words(self) -> str:
        """The right answer, as a key gives it."""
        chosen = (option.text for option in self.options if option.right)
        return next(chosen, numerals.in_full(self.answer, self.quantity))

    @property
    def wrong_words(self) -> list[tuple[str, WrongIdea]]:
        """Each known wrong answer as it might be typed or chosen, with its idea."""
        in_decimals = not self.experiment.stages[0].countable
        typed = [
            (numerals.written(value, self.quantity, in_decimals), idea)
            for value, idea in self.wrong_answers
        ]
        return typed + [(option.text, option.idea) for option in self.options if option.idea]

    @property
    def tells_ideas_apart(self) -> bool:
        """Whether no two of the right and the known wrong answers can be rounded alike."""
        values = [self.answer, *(wrong.value for wrong in self.wrong_answers)]
        roughest = [
            numerals.roundings(value, numerals.fewest_places(value, self.quantity))
            for value in values
        ]
        return all(one.isdisjoint(other) for one, other in combinations(roughest, 2))

    def simulate(self, trials: int, seed: int) -> Trials:
        """Run this question's experiment."""
        return simulate(self.experiment, trials, seed)

    def number(self, typed: str) -> Fraction | None:
        """The number that an answer means, if it means one."""
        return self._chosen(typed).value if self.options else self._read(typed).value

    def judge(self, typed: str) -> Verdict:
        """Mark a typed answer, or the text of a choice.

        An `InputError` says why it cannot be marked, and should cost no attempt.
        """
        if self.options:
            chosen = self._chosen(typed)
            return Verdict(True, "Right!") if chosen.right else self._wrong(chosen.idea)
        reading = self._read(typed)
        if self._matches(reading, self.answer):
            return Verdict(True, "Right!")
        for value, idea in self.wrong_answers:
            if self._matches(reading, value):
                return self._wrong(idea)
        if self.quantity == "probability" and not 0 <= reading.value <= 1:
            return self._wrong(ideas.OFF_THE_SCALE)
        # Rough wrong answers are asked for more digits too, or being asked would be a clue.
        known = [self.answer, *(wrong.value for wrong in self.wrong_answers)]
        certain = self.quantity == "probability" and reading.value in (0, 1)
        if reading.form == "percent" and (10 * reading.value).denominator == 1:
            reading = reading._replace(places=1)  # 40% is as rough as 0.4
        if not certain and any(map(reading.stands_for, known)):
            raise InputError(TOO_ROUGH)
        return self._wrong(self.too_high if reading.value > self.answer else self.too_low)

    def judge_saved(self, typed: str) -> Verdict:
        """Mark an answer from saved work. It never raises: what cannot be read is wrong."""
        try:
            return self.judge(typed)
        except InputError as error:
            return Verdict(False, str(error))

    def _wrong(self, idea: WrongIdea | None) -> Verdict:
        return Verdict(False, idea.hint if idea else self.hint, idea)

    def _chosen(self, text: str) -> Option:
        for option in self.options:
            if option.text.casefold().split() == text.casefold().split():
                return option
        raise InputError("Pick one of the choices.")

    def _matches(self, reading: Reading, value: Fraction) -> bool:
        fine_enough = (reading.places or 0) >= numerals.fewest_places(value, self.quantity)
        return reading.value == value or (fine_enough and reading.stands_for(value))

    def _read(self, typed: str) -> Reading:
        """Read an answer, and refuse one that is not the kind of number asked for."""
        device = self.experiment.stages[0]
        names = " ".join([self.event, device.noun, device.go]).lower().split()
        reading = read(typed, self.quantity, [name for name in names if name.isalpha()])
        if self.quantity == "probability":
            expected = any(self._matches(reading, value) for value, _ in self.wrong_answers)
            if reading.form == "plain" and reading.value > 1 and not expected:
                raise InputError(NO_PERCENT_SIGN)
        elif self.quantity == "count" and reading.out_of == self.experiment.times:
            return Reading(reading.value * self.experiment.times, 0)  # "75 out of 200"
        elif reading.form == "percent" or (self.quantity == "count" and 0 < reading.value < 1):
            raise InputError(f"That looks like a probability. {HOW_TO_WRITE[self.quantity]}")
        return reading
