"""The quizzes' results: the change for each student and each skill, and what to teach again."""

from collections import Counter
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from pages.lessons import COURSE
from pages.lessons.kit.lesson import Lesson
from pages.marks.gradebook import StudentMarks
from pages.quiz import answers
from pig_core.classroom.plan import QUIZ_AFTER, QUIZ_BEFORE, Plan
from pig_core.practice import SKILLS, Skill, WrongIdea

SECURE = 0.7  # the share of a class that must be right, or the skill is to be taught again


class Tally(NamedTuple):
    right: int
    answered: int

    @property
    def share(self) -> float | None:
        return self.right / self.answered if self.answered else None


class SkillResult(NamedTuple):
    skill: Skill
    before: Tally
    after: Tally
    change: int | None  # in the number who are right, of those who answered it both times
    mistake: tuple[WrongIdea, int] | None  # the commonest after the unit, and how many made it

    @property
    def needs_teaching(self) -> bool:
        return self.after.share is not None and self.after.share < SECURE

    @property
    def lesson(self) -> Lesson | None:
        """The first lesson that teaches the skill."""
        return next((one for one in COURSE if self.skill.key in one.teaching.skills), None)


class StudentResult(NamedTuple):
    before: int | None  # None if they have not begun it
    after: int | None
    change: int | None  # on the skills that they answered both times, if there are any


def of_student(row: StudentMarks) -> StudentResult:
    first, second = row.quizzes[QUIZ_BEFORE], row.quizzes[QUIZ_AFTER]
    before, after = (answers.score(one) if one else None for one in (first, second))
    changes = [
        second[key].verdict.right - first[key].verdict.right for key in first.keys() & second
    ]
    return StudentResult(before, after, sum(changes) if changes else None)


def has_finished_both(row: StudentMarks, plan: Plan) -> bool:
    return all(len(one) == len(answers.asked(plan).skills) for one in row.quizzes.values())


def of_skills(rows: Sequence[StudentMarks], plan: Plan) -> list[SkillResult]:
    return [_of_skill(rows, key) for key in answers.asked(plan).skills]


def _of_skill(rows: Sequence[StudentMarks], key: str) -> SkillResult:
    before, after = (
        {row.student.number: one.verdict for row in rows if (one := row.quizzes[quiz].get(key))}
        for quiz in (QUIZ_BEFORE, QUIZ_AFTER)
    )
    changes = [after[student].right - before[student].right for student in before.keys() & after]
    mistakes = Counter(one.mistake for one in after.values() if one.mistake)
    return SkillResult(
        SKILLS[key],
        Tally(sum(one.right for one in before.values()), len(before)),
        Tally(sum(one.right for one in after.values()), len(after)),
        sum(changes) if changes else None,
        next(iter(mistakes.most_common(1)), None),
    )


class ClassResult(NamedTuple):
    """The mean scores of the students who finished both quizzes."""

    students: int
    before: float
    after: float


def of_class(rows: Sequence[StudentMarks], plan: Plan) -> ClassResult | None:
    both = [of_student(row) for row in rows if has_finished_both(row, plan)]
    if not both:
        return None
    before, after = mean(one.before or 0 for one in both), mean(one.after or 0 for one in both)
    return ClassResult(len(both), before, after)
