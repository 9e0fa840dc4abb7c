"""What Show me's trials add up to: piles of dots, and bars on one scale."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

import numpy as np

from pages.practice.answers import Answers
from pages.practice.show_me import devices, wording
from pages.ui.components.stage.reel import Reel, ReelFrame
from pig_core.errors import InputError
from pig_core.practice import Question, Trials, numerals
from pig_core.practice.model import Quantity

TRIALS = 1_000
POUR_FRAMES = 70


class Bar(NamedTuple):
    """A figure to set beside the result."""

    words: str
    share: float | None  # of the scale, if it is a number
    tone: str


def piles(question: Question) -> list[int]:
    """The score of each pile: every prize, or else 1 for the event and 0 for the rest."""
    return sorted(set(question.experiment.scores)) if question.quantity == "points" else [1, 0]


def tallest(trials: Trials) -> int:
    return int(np.unique(trials.scores, return_counts=True)[1].max())


def top_of_scale(question: Question) -> int:
    """The most that an answer could be. A prize is rounded up to a multiple of 5."""
    if question.quantity == "points":
        return 5 * ceil(max(piles(question)) / 5)
    return question.experiment.times


def ticks(quantity: Quantity, top: int) -> list[tuple[float, str]]:
    """Marks at equal steps along the scale: each one's share of it, and its number."""
    steps = 4 if quantity == "probability" else next(n for n in (4, 5, 3, 2, 1) if top % n == 0)
    return [(at / steps, numerals.decimal(Fraction(top * at, steps))) for at in range(steps + 1)]


def bars(answers: Answers) -> list[Bar]:
    """The student's latest answer, any other estimate or price, and at last the exact answer."""
    question, said = answers.question, answers.typed[-1]
    top = top_of_scale(question)

    def bar(words: str, value: Fraction | int | None, tone: str) -> Bar:
        if value is None:
            return Bar(words, None, tone)
        beyond = "" if 0 <= value <= top else " (off the scale)"
        return Bar(words + beyond, float(min(max(value / top, 0), 1)), tone)

    try:
        meant = question.number(said)
    except InputError:
        meant = None
    found = [bar(wording.said(question, said, meant), meant, "seat0")]
    found += [
        bar(wording.other_estimate(option.text, option.value), option.value, "seat1")
        for option in question.options
        if option.value is not None and option.text != said
    ]
    if question.price is not None:
        found.append(bar(wording.price(question.price), question.price, "seat1"))
    if answers.is_over:
        found.append(bar(wording.exact(question), question.answer, "exact"))
    return found


def reel(question: Question, trials: Trials, run: str, watched: int) -> Reel:
    """The first few trials one by one, and then the rest in a pour that gathers speed."""
    scores, top = piles(question), top_of_scale(question)

    def trial(at: int) -> dict[str, object]:
        return {
            "goes": devices.goes(question.experiment, trials, at),
            "pile": scores.index(trials.scores[at]),
            "words": wording.trial(question, trials, at),
            "number": at,
        }

    def tally(count: int) -> dict[str, object]:
        so_far = trials.scores[:count]
        return {
            "piles": [int((so_far == score).sum()) for score in scores],
            "words": wording.estimate(question, int(so_far.sum()), count),
            "share": round(trials.estimates[count - 1] / top, 4) if count else None,
            "last": trial(count - 1) if count else None,
        }

    poured = {
        watched + (TRIALS - watched) * step**2 // POUR_FRAMES**2 for step in range(POUR_FRAMES + 1)
    }
    frames = [
        ReelFrame(count, tally(count), trial(count - 1) if 0 < count <= watched else None)
        for count in sorted({*range(watched), *poured})
    ]
    return Reel(run, frames, poured=False, autoplay=True)
