"""A student's mark for the game that they invented."""

from collections.abc import Mapping
from typing import NamedTuple

from pages.marks import scoring, status
from pages.marks.scoring import Points
from pages.marks.status import LessonStatus, Timing
from pig_core.classroom import rubric
from pig_core.classroom.access import Student
from pig_core.classroom.hand_in import is_same_work
from pig_core.classroom.inventions import Invention
from pig_core.classroom.marks import Feedback, Writing
from pig_core.classroom.plan import INVENT, Plan

ClassFeedback = Mapping[tuple[int, str, Writing], Feedback]


class GameMark(NamedTuple):
    game: Invention | None
    feedback: Feedback  # on its explanation
    counts: bool  # in the class's one mark
    timing: Timing | None  # if it has a due date

    @property
    def scores(self) -> rubric.Scores:
        """The scores on the rubric, which there are none of until it is marked."""
        return self.game.scores(self.feedback.score) if self.game else {}

    @property
    def points(self) -> Points:
        if not self.counts:
            return Points()
        is_unmarked = self.game is not None and not self.scores
        return Points(sum(self.scores.values()), rubric.OUT_OF, is_unmarked)

    @property
    def needs_marking(self) -> bool:
        """Whether it is handed in and unmarked, or more than its name has changed since."""
        if (game := self.game) is None:
            return False
        marked = game.marked if self.scores else None
        return marked is None or not is_same_work(marked.project, game.work.project)

    @property
    def status(self) -> LessonStatus:
        if self.game is None:
            return LessonStatus("Not handed in", "none")
        if not self.scores:
            return LessonStatus("To mark", "waiting")
        if self.game.changes:
            return LessonStatus("Changed since marked", "waiting")
        return LessonStatus("Marked", "done")


def counts(plan: Plan, feedback: ClassFeedback) -> bool:
    """Whether games are in the mark. Like writing, they are once set and once one is marked."""
    return rubric.EXPLANATION in scoring.counted_tasks(plan, INVENT, feedback)


def of(
    student: Student, game: Invention | None, plan: Plan, feedback: ClassFeedback, counts: bool
) -> GameMark:
    deadline = plan.deadline(INVENT) if student.consent == "yes" else None
    timing = status.timing(deadline, game.first_at if game else None) if deadline else None
    given = feedback.get((student.number, INVENT, "explanation"), Feedback())
    return GameMark(game, given, counts, timing)
