"""The words on Show me's stage."""

from collections.abc import Sequence
from fractions import Fraction
from textwrap import shorten

from pig_core.practice import Question, Trials, numerals
from pig_core.words import plural

LONGEST_ANSWER, LONGEST_FRACTION = 40, 12  # characters that fit a phone: alone, or with a decimal


def task(question: Question, count: int) -> str:
    if question.quantity == "points":
        return f"Play it {count:,} times. What is the mean prize?"
    return f"Try it {count:,} times. How often do we get {question.event}?"


def pile_names(question: Question, scores: Sequence[int]) -> list[str]:
    if question.quantity == "points":
        return [plural(score, "point") for score in scores]
    return ["✓ Yes", "✗ No"]


def trial(question: Question, trials: Trials, at: int) -> str:
    """What one trial came to. A drop's outcome is named, since its picture may not say it."""
    score = int(trials.scores[at])
    if question.quantity == "points":
        return f"Wins {plural(score, 'point')}"
    device = question.experiment.stages[-1]
    name = f": {device.outcomes[trials.outcomes[at, -1]].name}" if device.kind == "pin" else ""
    return f"{'✓ Yes' if score else '✗ No'}{name}"


def estimate(question: Question, total: int, count: int) -> str:
    """The simulation's answer so far, as a calculation."""
    if not count:
        return "Simulated:"
    mean, times = Fraction(total, count), question.experiment.times
    if question.quantity == "count":
        return f"Simulated: {total:,} in {count:,} is about {round(mean * times):,} in {times:,}"
    places, unit = (2, " points") if question.quantity == "points" else (3, "")
    return f"Simulated: {total:,}{unit} ÷ {count:,} {_comes_to(mean, places)}"


def outcome(question: Question, trials: Trials) -> str:
    """The whole simulation, for a screen reader."""
    total, count = int(trials.scores.sum()), len(trials.scores)
    counted = "" if question.quantity == "points" else f"{total:,} tries gave {question.event}. "
    return counted + estimate(question, total, count)


def said(question: Question, text: str, meant: Fraction | None) -> str:
    """The student's answer, with the decimal that it comes to if that is not plain."""
    words = f"You said: {shorten(text, LONGEST_ANSWER, placeholder='…')}"
    if meant is None:
        return words
    if question.choices:
        return f"You said: {other_estimate(text, meant)}"
    is_plain = text.replace(",", ".").replace(".", "").isdecimal() or len(text) > LONGEST_FRACTION
    return words if is_plain else f"{words} {_comes_to(meant)}"


def other_estimate(whose: str, value: Fraction) -> str:
    return f"{whose} estimate {_comes_to(value)}"


def price(points: int) -> str:
    return f"A go costs {plural(points, 'point')}"


def exact(question: Question) -> str:
    """The value that the simulation estimates. One that it had to assume is not called exact."""
    name = "Exact" if not question.assumes else "True" if question.choices else "From the table"
    return f"{name}: {numerals.in_full(question.answer, question.quantity)}"


def note(question: Question, trials: Trials, is_over: bool) -> str:
    """What the dots are, and anything that the simulation had to assume."""
    experiment = question.experiment
    parts = ["Each dot is one simulated try."]
    if experiment.given:
        made, start = trials.tries.sum(), "the streak" if experiment.put_back else "that pick"
        parts.append(f"We made {made:,} tries, and kept those that began with {start}.")
    if question.assumes:
        parts.append(question.assumes)
    if is_over:
        parts.append("A simulation lands near the answer, but seldom on it.")
    elif question.price is not None:
        parts.append("A small gap may be luck, so run it again.")
    return " ".join(parts)


def _comes_to(value: Fraction, places: int = 3) -> str:
    sign = "=" if numerals.rounded(value, places) == value else "≈"
    return f"{sign} {numerals.decimal(value, places)}"
