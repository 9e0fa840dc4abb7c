"""A student's status in a lesson, in a few words: their progress, lateness and peeking."""

from datetime import date
from typing import Literal, NamedTuple

from pages.lessons.kit import pace
from pages.lessons.kit.entries import Entry, Milestone
from pig_core.classroom.conduct import Peek
from pig_core.classroom.plan import Deadline, Plan
from pig_core.words import plural

QUIET_MINUTES = range(3, 45)  # with work to do. After longer, they have gone, and are not stuck
PEEKS: dict[Peek, str] = {
    "": "",
    "left": "Left and came back before the reveal",
    "answer": "Answer opened while signed out",
    "plans": "Plans opened while signed out",
}
MISSING = {  # by the step of a lesson, in the order to report them
    Milestone.EXPLAINED: "Nothing written yet",
    Milestone.CHECKED: "No check yet",
    Milestone.PRACTISED: "Practice not done",
    Milestone.TICKET: "No exit ticket yet",
    Milestone.EXPERIMENTED: "Experiment not done",
    Milestone.FOLLOWED_UP: "Second experiment not done",
    Milestone.PREDICTED: "No guess yet",
}


class LessonStatus(NamedTuple):
    text: str
    tone: Literal["stuck", "waiting", "working", "done", "none"]


def of_lesson(
    entry: Entry | None, plan: Plan | None, idle_minutes: int, shares_writing: bool
) -> LessonStatus:
    """A student's status. `plan` is given only if their class is on this lesson."""
    if entry:
        due = _next_to_do(entry, plan, shares_writing)
    elif plan:
        due = LessonStatus("No answer yet", "waiting")
    else:
        due = LessonStatus("Not started", "none")
    if due.tone in ("waiting", "working") and idle_minutes in QUIET_MINUTES:
        return LessonStatus(f"{due.text}. Quiet for {idle_minutes} min", "stuck")
    return due


def _next_to_do(entry: Entry, plan: Plan | None, shares_writing: bool) -> LessonStatus:
    steps, revealed = entry.steps, plan.revealed if plan else entry.revealed
    if not (steps.get(Milestone.PREDICTED, True) or revealed):
        return LessonStatus("No guess yet", "waiting")
    secret = entry.lesson.experiment.secret
    if secret and plan and plan.secret != "past":
        if secret.has_decided(entry.work):
            return LessonStatus("Decided", "done")
        return LessonStatus("Still deciding", "working")
    if plan and not plan.has_reached("explain"):
        if plan.step != "experiment" or entry.is_ready(pace.quota(entry.lesson, plan)):
            return LessonStatus("Ready", "done")
        if entry.trials:
            return LessonStatus("Experimenting", "working")
        return LessonStatus("No trials yet", "waiting")
    if not revealed:
        return LessonStatus("Experimenting", "working")
    if not shares_writing:
        return LessonStatus("The rest is private", "none")
    if entry.check is not None and not steps.get(Milestone.CHECKED, True):
        return LessonStatus("Check is wrong", "stuck")
    if missing := [text for step, text in MISSING.items() if not steps.get(step, True)]:
        return LessonStatus(missing[0], "waiting")
    if plan and plan.step == "again" and entry.second_guess is None:
        return LessonStatus("No second guess yet", "waiting")
    return LessonStatus("Done", "done")


class Timing(NamedTuple):
    """When a student finished a lesson, against when it was due."""

    due: date
    finished: date | None
    is_late: bool

    @property
    def is_open(self) -> bool:
        """Whether the lesson is unfinished, and there is still time."""
        return not (self.finished or self.is_late)

    @property
    def cells(self) -> dict[str, object]:
        """Its columns in the download."""
        finished = self.finished and self.finished.isoformat()
        return {"due": self.due.isoformat(), "finished on": finished, "late": int(self.is_late)}

    @property
    def text(self) -> str:
        """The lateness in words, such as "Finished 2 days late". Empty if they are not late."""
        if not (self.is_late and self.finished):
            return "Late" * self.is_late
        return f"Finished {plural((self.finished - self.due).days, 'day')} late"


def timing(deadline: Deadline, finished_at: float | None) -> Timing:
    finished = deadline.day_of(finished_at) if finished_at else None
    return Timing(deadline.ends.date(), finished, deadline.has_passed(finished_at))
