"""Whether a student is late with a lesson, and whether they peeked, in a teacher's words."""

from datetime import date
from typing import NamedTuple

from pig_core.classroom.conduct import Peek
from pig_core.classroom.plan import Deadline
from pig_core.words import plural

PEEKS: dict[Peek, str] = {
    "": "",
    "left": "Left and came back before the reveal",
    "answer": "Answer opened while signed out",
    "plans": "Plans opened while signed out",
}


class Timing(NamedTuple):
    """One student against one due date."""

    due: date
    finished: date | None
    is_late: bool

    @property
    def text(self) -> str:
        """The lateness in words, such as "Finished 2 days late". Empty if they are not late."""
        if not (self.is_late and self.finished):
            return "Late" * self.is_late
        return f"Finished {plural((self.finished - self.due).days, 'day')} late"


def timing(deadline: Deadline, finished_at: float | None) -> Timing:
    finished = deadline.day_of(finished_at) if finished_at else None
    return Timing(deadline.ends.date(), finished, deadline.has_passed(finished_at))
