"""How to teach one lesson or activity, before it is given a place in a route."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pages.lessons.kit.lesson import Exercise, Wording, WrongIdea
from pig_core import Rules, words

PERIOD = 45  # minutes

REVEAL = "Go to **Reveal** (with no live class, students press **Show the exact answer**)."

# The US Common Core standards that the plans meet, each in a few words.
STANDARDS = {
    "7.SP.A.2": "how samples vary",
    "7.SP.C.5": "probability runs from 0 to 1",
    "7.SP.C.6": "probability as long-run frequency",
    "7.SP.C.7": "probability models against data",
    "7.SP.C.8": "compound events",
    "HSS-CP.A.2": "independence",
    "HSS-CP.A.3": "conditional probability",
    "HSS-CP.A.5": "independence in everyday words",
    "HSS-IC.A.1": "inference from a sample",
    "HSS-IC.A.2": "whether data fit a model",
    "HSS-IC.B.4": "a margin of error by simulation",
    "HSS-ID.A.4": "when a normal curve fits",
    "HSS-MD.A.1": "random variables",
    "HSS-MD.A.2": "expected value",
    "HSS-MD.A.3": "a distribution from theory",
    "HSS-MD.B.5": "weighing outcomes by expected value",
    "HSS-MD.B.7": "analysing strategies",
}


class TimedStep(NamedTuple):
    """A part of a period, such as its starter."""

    minutes: int
    name: str
    text: str  # in Markdown
    answer: str = ""  # folded away on screen, which a class may be able to see
    needs: str = ""


@dataclass(frozen=True)
class Guide:
    rules: Rules
    aims: Sequence[str]
    standards: Sequence[str]
    devices: str
    starter: TimedStep
    steps: Sequence[TimedStep]
    extension: str
    challenge: str  # for those who finish early
    exit_ticket: Exercise
    wrong_ideas: Sequence[WrongIdea]
    live: str  # what changes in a live class, if it can be one
    worksheet: str = ""  # its template, in `sheets/`
    wording: Wording | None = None  # of a lesson, whose worksheet has a key
    figures: Mapping[str, object] | None = None  # that its worksheet needs, which then has a key
    topics: Sequence[str] = ()  # as a syllabus would name them
    beforehand: str = ""  # what to set up before the day
    small_print: bool = False  # for a plan and a key that would not fit their pages otherwise
    minutes: int = PERIOD  # when it is taught alone

    @property
    def syllabus(self) -> str:
        named = ", ".join(self.topics)
        return named[:1].upper() + named[1:]


def dice_for_pairs(rules: Rules) -> str:
    if not rules.is_numbered:
        return f"A device for each pair, to {'spin' if rules.weights else 'roll'} in Play"
    return f"{words.dice(rules).capitalize()} with {rules.sides} sides for each pair"
