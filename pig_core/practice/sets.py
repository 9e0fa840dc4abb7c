"""Sets of questions, in versions that ask the same things with other numbers."""

from collections.abc import Sequence

from pig_core.errors import InputError, whole_number
from pig_core.practice.draws import Draws
from pig_core.practice.questions import Question
from pig_core.practice.skills import LEVELS, question

MOST_QUESTIONS = 40
MOST_VERSIONS = 6
TRIES = 12  # at an answer that no neighbour has


def versions(
    skills: Sequence[str], level: int | None, seed: int, count: int, how_many: int = 1
) -> list[list[Question]]:
    """Versions of a set of `count` questions, which are shared among the skills in order.

    With no `level`, the questions go through the skills in turn, and get harder. Asking for more
    versions leaves the first ones as they were.
    """
    if not skills:
        raise InputError("Choose at least one skill.")
    count = whole_number(count, "The number of questions", 1, MOST_QUESTIONS)
    how_many = whole_number(how_many, "The number of versions", 1, MOST_VERSIONS)
    draws = Draws(f"set {whole_number(seed, 'A seed', 0)}")
    in_turn = [skills[at % len(skills)] for at in range(count)]
    if level is None:
        plan = [(one, LEVELS[len(LEVELS) * at // count]) for at, one in enumerate(in_turn)]
    else:
        plan = [(one, level) for one in sorted(in_turn, key=skills.index)]
    made: list[list[Question]] = []
    for _ in range(how_many):
        version: list[Question] = []
        for at, (skill, hardness) in enumerate(plan):
            neighbours = [earlier[at] for earlier in made] + version[-2:]
            version.append(_unlike(neighbours, skill, hardness, draws))
        made.append(version)
    return made


def _unlike(neighbours: Sequence[Question], skill: str, level: int, draws: Draws) -> Question:
    """A question whose answer cannot be copied from its neighbours, if one is soon found."""
    taken = {one.answer for one in neighbours}
    for _ in range(TRIES):
        found = question(skill, level, draws.number(0, 2**31 - 1))
        if found.answer not in taken:
            break
    return found
