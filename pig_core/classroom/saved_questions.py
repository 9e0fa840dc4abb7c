"""The questions that a teacher has saved to ask later, each with a lesson or with none.

One is stored with the class in which it was saved, and so is backed up with it. It is offered in
every class that the teacher owns.
"""

import time
from typing import NamedTuple

from sqlalchemy import Connection, Select, select

from pig_core.classroom import access
from pig_core.classroom.access import Key
from pig_core.classroom.database import Repository, hashed
from pig_core.classroom.own_question import OwnQuestion
from pig_core.classroom.schema import grants, rooms, saved_questions, teachers
from pig_core.errors import TooLargeError

MAX_SAVED = 300  # for each teacher


class Saved(NamedTuple):
    lesson: str  # or empty, for none
    question: OwnQuestion


class SavedQuestions(Repository):
    def offered(self, key: Key) -> list[Saved]:
        """The questions to offer in a class, oldest first. Cover gets those of its own teacher."""
        with self._transaction(writes=False) as db:
            code = access.authorise(db, key).code
            mine = db.scalars(_owned(key.secret)).all()
            return _saved_in(db, list(mine) if code in mine else _sister_classes(db, code))

    def save(self, key: Key, question: OwnQuestion, lesson: str) -> None:
        with self._transaction() as db:
            save(db, key, question, lesson)

    def delete(self, key: Key, question: OwnQuestion, lesson: str) -> None:
        """Delete a saved question from all the teacher's classes. Any answers to it stay."""
        with self._transaction() as db:
            access.authorise(db, key, "owner")
            this = saved_questions.delete().filter_by(lesson=lesson, question=question.to_json())
            db.execute(this.where(saved_questions.c.code.in_(_owned(key.secret))))


def save(db: Connection, key: Key, question: OwnQuestion, lesson: str) -> None:
    """Save a question with this class, even if another has it, as that one may expire first."""
    code = access.authorise(db, key, "owner").code
    held = _saved_in(db, list(db.scalars(_owned(key.secret))))
    if len(held) >= MAX_SAVED and Saved(lesson, question) not in held:
        raise TooLargeError(f"You can save {MAX_SAVED} questions at most. Delete one first.")
    row = {"code": code, "lesson": lesson, "question": question.to_json(), "at": time.time()}
    db.execute(saved_questions.insert().prefix_with("OR IGNORE"), row)
    access.update_room(db, code)


def hand_on(db: Connection, key: Key) -> None:
    """Move a class's saved questions to the last used of its teacher's others, if they have any."""
    others = _owned(key.secret).join(rooms).where(grants.c.code != key.code)
    if heir := db.scalar(others.order_by(grants.c.origin == "terminal", rooms.c.used.desc())):
        move = saved_questions.update().prefix_with("OR IGNORE").filter_by(code=key.code)
        db.execute(move.values(code=heir))


def _owned(secret: str) -> Select[str]:
    """A query for the codes of the classes that a teacher owns."""
    theirs = (teachers.c.key_hash == hashed(secret)) & (grants.c.role == "owner")
    return select(grants.c.code).join(teachers).where(theirs)


def _sister_classes(db: Connection, code: str) -> list[str]:
    """A class, and its teacher's others. The terminal's link to every class does not count."""
    owns = (grants.c.role == "owner") & (grants.c.origin != "terminal")
    owners = db.scalars(select(grants.c.teacher).where(owns, grants.c.code == code)).all()
    return [code, *db.scalars(select(grants.c.code).where(owns, grants.c.teacher.in_(owners)))]


def _saved_in(db: Connection, codes: list[str]) -> list[Saved]:
    query = select(*saved_questions.c["lesson", "question"]).order_by(saved_questions.c.at)
    rows = db.execute(query.where(saved_questions.c.code.in_(codes)))
    return list(dict.fromkeys(Saved(lesson, OwnQuestion.from_json(text)) for lesson, text in rows))
