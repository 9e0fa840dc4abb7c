"""The server's record of a student in a lesson: when they first finished, and any peek.

Neither is a part of their work, so no edit, file or device of theirs can change it.
"""

import time
from collections.abc import Collection
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from pig_core.classroom import access, changes
from pig_core.classroom.access import Key, Member
from pig_core.classroom.database import Repository, put
from pig_core.classroom.schema import conduct, students, work

# They left and came back while the reveal was held; or, while out, opened the answer or the plans.
Peek = Literal["", "left", "answer", "plans"]

PEEK_MINUTES = 30  # a longer absence is no peek, and the device may have changed hands
PLANS = "teacher"  # the address of the page that has every lesson's key


class Conduct(NamedTuple):
    finished_at: float | None = None
    left_at: float | None = None  # when they last signed out while its reveal was held
    peek: Peek = ""


class ConductBook(Repository):
    def of_class(self, key: Key) -> dict[tuple[int, str], Conduct]:
        """The class's records, by student and lesson."""
        with self._transaction(writes=False) as db:
            return _read(db, students.c.code == access.authorise(db, key).code)

    def note_finished(self, code: str, token: str, lesson: str) -> None:
        """Record that a lesson was finished when its work last changed. The first time stands."""
        with self._transaction() as db:
            student = access.member(db, code, token).number
            if (before := _one(db, student, lesson)).finished_at is None:
                theirs = (work.c.student == student, work.c.lesson == lesson)
                at = db.scalar(select(func.max(work.c.at)).where(*theirs))
                _save(db, code, student, lesson, before._replace(finished_at=at))

    def note_opened(self, code: str, token: str, pages: Collection[str]) -> None:
        """Record that a student had these pages' answers on screen while they were signed out.

        That counts against a lesson only if it is held, or is set and they have not finished it.
        """
        with self._transaction() as db:
            member = access.member(db, code, token)
            plan = member.room.plan
            for lesson in {plan.held_lesson, *plan.lessons} - {""}:
                before = _one(db, member.number, lesson)
                matters = lesson == plan.held_lesson or before.finished_at is None
                if matters and (lesson in pages or PLANS in pages):
                    peek: Peek = "answer" if lesson in pages else "plans"
                    _save(db, code, member.number, lesson, before._replace(peek=peek))


def note_leaving(db: Connection, member: Member) -> None:
    """Record that a student has signed themselves out, if a reveal is being held."""
    if lesson := member.room.plan.held_lesson:
        noted = _one(db, member.number, lesson)._replace(left_at=time.time())
        _save(db, member.room.code, member.number, lesson, noted)


def note_return(db: Connection, member: Member) -> None:
    """Mark a student who signs in again while the reveal that they left is still held."""
    if lesson := member.room.plan.held_lesson:
        before = _one(db, member.number, lesson)
        if before.left_at and was_brief(before.left_at) and not before.peek:
            _save(db, member.room.code, member.number, lesson, before._replace(peek="left"))


def was_brief(left_at: float) -> bool:
    """Whether someone who signed out then has been gone no longer than a peek takes."""
    return 0 <= time.time() - left_at <= PEEK_MINUTES * 60


def _read(db: Connection, *whose: ColumnElement[bool]) -> dict[tuple[int, str], Conduct]:
    rows = db.execute(select(conduct).join(students).where(*whose))
    return {(student, lesson): Conduct(*notes) for student, lesson, *notes in rows}


def _one(db: Connection, student: int, lesson: str) -> Conduct:
    return _read(db, students.c.id == student).get((student, lesson), Conduct())


def _save(db: Connection, code: str, student: int, lesson: str, notes: Conduct) -> None:
    put(db, conduct, student=student, lesson=lesson, **notes._asdict())
    changes.increment(db, code, "work")
