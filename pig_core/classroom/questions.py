"""Ask the class: the teacher's own questions that a class has been asked, and its answers.

`Plan.asking` is the number of the one that is open. No number is used twice in a class, so an
answer that comes late cannot be taken for an answer to the next question.
"""

import time
from collections import defaultdict
from dataclasses import replace
from statistics import mode
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from pig_core.classroom import access, saved_questions
from pig_core.classroom.access import Key, Room
from pig_core.classroom.database import Repository, put
from pig_core.classroom.own_question import OwnQuestion
from pig_core.classroom.schema import answers, questions, students
from pig_core.errors import NotAllowedError, TooLargeError

MAX_ASKED = 1_000  # in each class
CLOSED = "Your teacher had closed the question, so that answer was too late to count."
NOT_SHARED = "You have not agreed to share your writing, so that answer stays with you."

# Whether writing is on the projector. It is "new" until the teacher next shows the answers.
Display = Literal["new", "shown", "hidden"]


class Answer(NamedTuple):
    text: str  # the writing, the choice, or the number as a fraction, decimal or percentage
    number: float | None  # its value, if the question asks for one
    display: Display


class Asked(NamedTuple):
    """A question that a class was asked."""

    number: int
    question: OwnQuestion
    at: float
    shows_answers: bool  # on the projector
    answers: dict[int, Answer]  # by student

    def grouped(self) -> dict[str, list[int]]:
        """The students who gave each answer, in the order of the choices, or else of size.

        Equal numbers are one answer, written as most of them typed it.
        """
        same: dict[str | float, list[int]] = {choice: [] for choice in self.question.choices}
        for student, one in sorted(self.answers.items(), key=lambda pair: pair[1].number or 0):
            same.setdefault(one.text if one.number is None else one.number, []).append(student)
        return {
            mode(self.answers[student].text for student in some) if some else str(answer): some
            for answer, some in same.items()
        }


class Questions(Repository):
    # The teacher

    def ask(self, key: Key, question: OwnQuestion, save_with: str | None = None) -> None:
        """Put a question on every screen, in place of any other, unless it is there already.

        It is also saved, if `save_with` is a lesson or, for none, an empty string.
        """
        with self._transaction() as db:
            room = access.authorise(db, key)
            if save_with is not None:
                saved_questions.save(db, key, question, save_with)
            if any(one.question == question for one in _read(db, room.code, room.plan.asking)):
                return
            last = db.scalar(select(func.max(questions.c.number)).filter_by(code=room.code)) or 0
            if last >= MAX_ASKED:
                raise TooLargeError(f"A class can be asked {MAX_ASKED:,} questions at most.")
            row = {"number": last + 1, "question": question.to_json(), "at": time.time()}
            db.execute(questions.insert().values(code=room.code, **row))
            _open(db, room, last + 1)

    def close(self, key: Key, number: int) -> None:
        """Take a question off the screens, unless another has taken its place."""
        with self._transaction() as db:
            room = access.authorise(db, key)
            if room.plan.asking == number:
                access.save_plan(db, room.code, replace(room.plan, asking=0), leads=True)

    def reopen(self, key: Key, number: int) -> None:
        """Put an earlier question back on every screen, with the answers that it has."""
        with self._transaction() as db:
            room = access.authorise(db, key)
            _open(db, room, _one(db, room.code, number).number)

    def show_answers(self, key: Key, number: int, shows: bool = True) -> None:
        """Put the answers so far on the projector, but for any that are hidden, or take all off."""
        with self._transaction() as db:
            code = access.authorise(db, key).code
            this = questions.update().filter_by(code=code, number=number)
            db.execute(this.values(shows_answers=shows))
            if shows:
                theirs = answers.c.student.in_(select(students.c.id).filter_by(code=code))
                new = answers.update().filter_by(question=number, display="new").where(theirs)
                db.execute(new.values(display="shown"))

    def set_hidden(self, key: Key, number: int, student: int, is_hidden: bool) -> None:
        """Keep a student's answer off the projector, however they change it, or let it back on."""
        with self._transaction() as db:
            access.authorise_for_student(db, key, student)
            theirs = answers.update().filter_by(question=number, student=student)
            db.execute(theirs.values(display="hidden" if is_hidden else "shown"))

    def one(self, key: Key, number: int) -> Asked:
        with self._transaction(writes=False) as db:
            return _one(db, access.authorise(db, key).code, number)

    def latest(self, key: Key) -> Asked | None:
        """The question that was asked last, if any."""
        with self._transaction(writes=False) as db:
            code = access.authorise(db, key).code
            last = db.scalar(select(func.max(questions.c.number)).filter_by(code=code))
            return _one(db, code, last) if last else None

    def of_class(self, key: Key) -> list[Asked]:
        """The questions that have an answer or are open, oldest first."""
        with self._transaction(writes=False) as db:
            room = access.authorise(db, key)
            asked = _read(db, room.code)
        return [one for one in asked if one.answers or one.number == room.plan.asking]

    # A student

    def mine(self, code: str, token: str, number: int) -> tuple[OwnQuestion, str]:
        """A question, and this student's answer to it, or an empty string."""
        with self._transaction(writes=False) as db:
            student = access.member(db, code, token).number
            asked = _one(db, code, number, students.c.id == student)
        return asked.question, asked.answers[student].text if asked.answers else ""

    def answer(self, code: str, token: str, number: int, typed: str) -> None:
        """Answer the question that is open, in place of any earlier answer."""
        with self._transaction() as db:
            me = access.member(db, code, token)
            asked = _one(db, code, number, students.c.id == me.number)
            valid, before = asked.question.read(typed), asked.answers.get(me.number)
            if before and before.text == valid.text:
                return
            if me.room.plan.asking != number:
                raise NotAllowedError(CLOSED)
            if not may_answer(asked.question, me.consent):
                raise NotAllowedError(NOT_SHARED)
            display = "hidden" if before and before.display == "hidden" else "new"
            row = {"student": me.number, "question": number, "at": time.time()}
            put(db, answers, **row, **valid._asdict(), display=display)


def may_answer(question: OwnQuestion, consent: access.Consent) -> bool:
    """Whether the class may keep a student's answer. Without consent, it keeps no writing."""
    return consent == "yes" or question.kind != "words"


def _open(db: Connection, room: Room, number: int) -> None:
    access.save_plan(db, room.code, replace(room.plan, asking=number, paused=False), leads=True)


def _one(db: Connection, code: str, number: int, *whose: ColumnElement[bool]) -> Asked:
    if not (found := _read(db, code, number, *whose)):
        raise NotAllowedError("That question is no longer in this class.")
    return found[0]


def _read(
    db: Connection, code: str, number: int | None = None, *whose: ColumnElement[bool]
) -> list[Asked]:
    """A class's questions, or the one with this number."""
    asked = select(questions).filter_by(code=code).order_by(questions.c.number)
    given = select(answers).join(students).where(students.c.code == code, *whose)
    if number is not None:
        asked, given = asked.filter_by(number=number), given.where(answers.c.question == number)
    answered: dict[int, dict[int, Answer]] = defaultdict(dict)
    for row in db.execute(given.order_by(students.c.id)):
        answered[row.question][row.student] = Answer(row.text, row.number, row.display)
    return [
        Asked(n, OwnQuestion.from_json(question), at, shows_answers, answered[n])
        for _, n, question, at, shows_answers in db.execute(asked)
    ]
