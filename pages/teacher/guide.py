"""How to teach one lesson or activity, before it is given a place in a route."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pages.lessons.kit.lesson import Exercise, Wording, WrongIdea
from pig_core import Rules, words

PERIOD = 45  # minutes

REVEAL = "Go to **Reveal** (with no live class, students press **Show the exact answer**)."


class Step(NamedTuple):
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
    starter: Step
    steps: Sequence[Step]
    extension: str
    challenge: str  # for those who finish early
    exit_ticket: Exercise
    wrong_ideas: Sequence[WrongIdea]
    live: str  # what changes in a live class, if it can be one
    worksheet: str  # its template, in `sheets/`
    wording: Wording | None = None  # of a lesson, whose worksheet has a key
    figures: Mapping[str, object] | None = None  # for any other worksheet that has one
    topics: Sequence[str] = ()  # as a syllabus would name them
    beforehand: str = ""  # what to set up before the day
    small_print: bool = False  # for a plan and a key that would not fit their pages otherwise
    minutes: int = PERIOD  # when it is taught alone

    @property
    def syllabus(self) -> str:
        named = ", ".join(self.topics)
        return named[:1].upper() + named[1:]


def dice_for_pairs(rules: Rules) -> str:
    return f"{words.dice(rules).capitalize()} with {rules.sides} sides for each pair"
