"""The two sums that a student does about their own die, as practice questions.

So they are read and judged just as those are, with replies to the wrong answers to expect.
"""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from cachetools.func import lru_cache

from pig_core.errors import InputError
from pig_core.invention import ideas
from pig_core.practice import Question, Verdict, WrongIdea
from pig_core.practice.ideas import OPPOSITE
from pig_core.practice.model import Device, Experiment, Outcome
from pig_core.practice.numerals import written
from pig_core.practice.questions import WrongAnswer
from pig_core.rules import Rules
from pig_core.words import plural

MOST_TRIES = 3


class Tries(NamedTuple):
    """What a student typed for one of the sums, oldest first."""

    question: Question
    typed: tuple[str, ...]

    @property
    def verdicts(self) -> list[Verdict]:
        return [self.question.judge_saved(text) for text in self.typed]

    @property
    def is_right(self) -> bool:
        return any(verdict.right for verdict in self.verdicts)

    @property
    def is_over(self) -> bool:
        return self.is_right or len(self.typed) >= MOST_TRIES

    def with_try(self, text: str) -> tuple[str, ...]:
        """These tries and one more. An `InputError` says why that one does not count."""
        self.question.judge(text)
        if text.strip() in self.typed:
            raise InputError("You have tried that one. Try another answer.")
        return (*self.typed, text.strip())


@lru_cache(256)
def risk_question(rules: Rules) -> Question:
    """The probability that one roll pigs out, wipes included."""
    device, odds = _device(rules), rules.odds
    parts, total = _parts(rules), device.total
    bad, wipes = int(odds.risk * total), int(odds.wipe * total)
    bad_faces = sum(not face.value for face in device.outcomes)
    count = f"{bad - wipes} + {wipes} = {bad}" if 0 < wipes < bad else bad
    return Question(
        ask=f"You {device.go} your {device.noun} **once**. What is the **probability** that you "
        f"**pig out**?{' A wipe counts as a pig out too.' * bool(wipes)}",
        experiment=Experiment.of([device], lambda face: not face.value),
        figures=(),
        event="pig out",
        working=f"There are {total} {parts}, and {count} of them {'pigs' if bad == 1 else 'pig'} "
        f"out{' or wipe' * bool(wipes)}{'s' * (wipes == bad == 1)}. "
        f"So the probability is {bad} in {total}, or {bad}/{total}.",
        hint=f"How many {parts} are there in all? How many of them end your turn?",
        wrong_answers=_expected(
            odds.risk,
            {
                ideas.WIPE_LEFT_OUT: [odds.risk - odds.wipe],
                ideas.SIZES_IGNORED: [Fraction(bad_faces, rules.sides), Fraction(bad_faces, total)],
                ideas.BAD_AGAINST_SAFE: [odds.risk / (1 - odds.risk)],
                OPPOSITE: [1 - odds.risk],
                ideas.ONE_BAD_FACE: [Fraction(1, total)],
            },
        ),
    )


@lru_cache(256)
def worth_question(rules: Rules) -> Question:
    """The mean points that one roll adds, with a pig out counted as 0."""
    device, odds = _device(rules), rules.odds
    parts, total, worth = _parts(rules), device.total, odds.mean_gain
    numbers = [face.value for face in device.outcomes if face.value]
    points, safe = int(worth * total), int((1 - odds.risk) * total)
    counts = {gain: int(chance * total) for gain, chance in odds.gains.items()}
    terms = [f"{n}\xa0×\xa0{gain}" if n > 1 else str(gain) for gain, n in counts.items()]
    adding = "" if terms == [str(points)] else f"{' + '.join(terms)} = "
    losing = "a pig out or a wipe" if odds.wipe else "a pig out"
    mean = written(worth, "points", in_decimals=True)
    quotient = f"{'=' if Fraction(mean) == worth else '≈'} {mean}"
    return Question(
        ask=f"**How many points** does **one {device.go}** give you, **on average**? "
        f"Count {losing} as 0 points.",
        experiment=Experiment.of([device], lambda face: face.value),
        figures=(),
        event="points",
        quantity="points",
        working=f"If each of the {total} {parts} came up once, you would get {adding}"
        f"{plural(points, 'point')}. So one {device.go} is worth "
        f"{points:,} ÷ {total:,} {quotient}. That is its expected value.",
        hint=f"Imagine that each of the {total} {parts} comes up once. "
        f"How many points do you get in all? Share them between the {total} {device.go}s.",
        wrong_answers=_expected(
            worth,
            {
                ideas.PIG_OUTS_LEFT_OUT: [Fraction(points, safe)],
                ideas.PLAIN_MEAN: [Fraction(sum(numbers), n) for n in (len(numbers), rules.sides)],
                ideas.NOT_DIVIDED: [Fraction(points)],
                ideas.SHARED_BY_FACES: [Fraction(points, rules.sides)],
                ideas.NUMBERS_COUNTED_ONCE: [Fraction(sum(numbers), total)],
            },
        ),
    )


def _device(rules: Rules) -> Device:
    """The die or the spinner, with 0 as the value of each face that ends the turn."""
    sizes = enumerate(rules.weights or [1] * rules.sides, 1)
    faces = (Outcome(str(rules.label(face)), size, rules.effect(face).gain) for face, size in sizes)
    if rules.weights:
        return Device("spinner", "spinner", tuple(faces))
    return Device("die", "die", tuple(faces))


def _parts(rules: Rules) -> str:
    return "equal slices" if rules.weights else "faces"


def _expected(
    right: Fraction, wrong: Mapping[WrongIdea, Iterable[Fraction]]
) -> tuple[WrongAnswer, ...]:
    """The wrong answers that this die can show, each with the first idea that leads to it."""
    found: dict[Fraction, WrongIdea] = {}
    for idea, values in wrong.items():
        for value in values:
            found.setdefault(value, idea)
    return tuple(WrongAnswer(value, idea) for value, idea in found.items() if value != right)
