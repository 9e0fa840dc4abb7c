"""How to teach one lesson or activity, before it is given a place in a route."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pages.lessons.kit.lesson import Exercise, Wording, WrongIdea
from pig_core import Rules, words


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
    live: str  # what changes in a live class
    worksheet: str  # its template, in `sheets/`
    wording: Wording | None = None  # of a lesson, whose worksheet has a key


def dice_for_pairs(rules: Rules) -> str:
    return f"{words.dice(rules).capitalize()} with {rules.sides} sides for each pair"
