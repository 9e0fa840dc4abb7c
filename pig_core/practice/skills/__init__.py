"""The skills, and the making of a question from a seed.

Saved work holds only seeds. So a change to what a recipe draws, or to which draws are kept,
would change questions that have been answered: the tests pin them.
"""

from dataclasses import replace

from pig_core.errors import InputError, whole_number
from pig_core.practice.draws import Draws
from pig_core.practice.questions import Question
from pig_core.practice.skills import (
    at_least_one,
    complement,
    expect,
    experiment,
    not_put_back,
    one_event,
    streak,
    tree,
    two_things,
    worth,
)
from pig_core.practice.skills.recipe import Skill

__all__ = ["LEVELS", "LEVEL_NAMES", "SKILLS", "Skill", "question"]

LEVEL_NAMES = {1: "Starter", 2: "Steady", 3: "Stretch"}
LEVELS = tuple(LEVEL_NAMES)
SKILLS: dict[str, Skill] = {
    skill.key: skill
    for skill in (
        one_event.SKILL,
        complement.SKILL,
        expect.SKILL,
        experiment.SKILL,
        streak.SKILL,
        two_things.SKILL,
        tree.SKILL,
        at_least_one.SKILL,
        not_put_back.SKILL,
        worth.SKILL,
    )
}
MOST_DRAFTS = 1000


def question(skill: str, level: int, seed: int) -> Question:
    """The question that a seed gives: its first draft in which no wrong idea can pass as right."""
    if skill not in SKILLS:
        raise InputError(f"There is no skill called {skill!r}. Choose from {', '.join(SKILLS)}.")
    level = whole_number(level, "A level", LEVELS[0], LEVELS[-1])
    seed = whole_number(seed, "A seed", 0)
    recipe, draws = SKILLS[skill].recipes[level - 1], Draws(f"{skill} {level} {seed}")
    for _ in range(MOST_DRAFTS):
        if (draft := recipe(draws)) and draft.tells_ideas_apart:
            return replace(draft, skill=skill, level=level, seed=seed)
    raise AssertionError(f"The recipe for {skill} at level {level} makes no usable question.")
