"""How a student's one mark is made up. Predictions and the quiz before the unit never count."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pages.lessons.kit.entries import Entry
from pages.practice import after_lesson
from pig_core.classroom.marks import FULL_SCORE, WRITINGS, Feedback, Writing
from pig_core.classroom.plan import Plan, Task


class Points(NamedTuple):
    earned: int = 0
    out_of: int = 0
    unmarked: int = 0  # pieces of writing that count, and that the teacher has yet to score


def total(parts: Iterable[Points]) -> Points:
    return Points(*map(sum, zip(*parts, strict=True)))


def counted_tasks(
    plan: Plan, lesson: str, feedback: Mapping[tuple[int, str, Writing], Feedback]
) -> list[Task]:
    """The set tasks that earn marks. Writing does once the teacher has scored anyone's."""
    given = ((part, one) for (_, slug, part), one in feedback.items() if slug == lesson)
    scored = {part for part, one in given if one.score is not None}
    tasks = (task for task in plan.tasks_set(lesson) if task != "guess")
    return [task for task in tasks if task not in WRITINGS or task in scored]


def points(task: Task, entry: Entry | None, given: Mapping[Writing, Feedback]) -> Points:
    """A student's points for one task: from their first tries, or from the teacher's score."""
    if task == "explanation" or task == "ticket":
        score, written = given[task].score, bool(entry and entry.writing(task))
        return Points(score or 0, FULL_SCORE, written and score is None)
    if task == "check":
        return Points(int(bool(entry and entry.is_right_first_time)), 1)
    verdicts = entry.practice if entry else ()
    return Points(sum(one.right for one in verdicts if one), after_lesson.COUNT)
