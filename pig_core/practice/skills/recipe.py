"""What a skill is made of."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import prod
from typing import NamedTuple

from pig_core.practice.draws import Draws
from pig_core.practice.figures import on_branch
from pig_core.practice.ideas import WrongIdea
from pig_core.practice.model import Experiment
from pig_core.practice.numerals import decimal
from pig_core.practice.questions import Question, WrongAnswer

Recipe = Callable[[Draws], Question | None]  # None if its draws made a poor question


class Skill(NamedTuple):
    """One kind of question, with a recipe for each level.

    A recipe always asks in the same way, so that any two seeds are equally hard.
    """

    key: str
    title: str
    icon: str
    recipes: tuple[Recipe, Recipe, Recipe]


def wrong(found: Mapping[WrongIdea, Fraction | int | list[Fraction]]) -> tuple[WrongAnswer, ...]:
    """The wrong answers to expect, from the number or numbers that each idea leads to."""
    return tuple(
        WrongAnswer(Fraction(value), idea)
        for idea, values in found.items()
        for value in dict.fromkeys(values if isinstance(values, list) else [values])
    )


def along_paths(experiment: Experiment) -> str:
    """The working for a tree: multiply along each path that fits, and add the paths."""
    ways = [path.outcomes for path in experiment.paths() if path.score]
    products = " + ".join(
        " × ".join(on_branch(experiment, way[:at], outcome) for at, outcome in enumerate(way))
        for way in ways
    )
    method = "the path" if len(ways) == 1 else "each path that fits, and add"
    return f"Multiply along {method}: {products} = {like_branches(experiment, experiment.exact())}."


def like_branches(experiment: Experiment, chance: Fraction) -> str:
    """A path's probability as multiplying its branches gives it: not cancelled, or a decimal."""
    if not experiment.stages[0].countable:
        return decimal(chance)
    total = prod(experiment.branch([0] * at, 0)[1] for at in range(len(experiment.stages)))
    return f"{chance * total}/{total}"
