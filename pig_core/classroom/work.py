"""Students' work. While a student is signed in, their class has the one copy of it.

An item is a name and a JSON text. Lesson work is named by a `WorkKey`.
"""

import time
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from pig_core.classroom import access, changes, invention_items
from pig_core.classroom.access import THIS_SIGN_IN, AnyRow, Key, SignedOutError, this_sign_in
from pig_core.classroom.database import Repository
from pig_core.classroom.plan import INVENT
from pig_core.classroom.schema import sign_ins, students, work
from pig_core.classroom.work_key import PRACTICE, key_named, lesson_of
from pig_core.errors import TooLargeError

MAX_ITEMS, MAX_CHARACTERS = 5_000, 2_000_000  # for each student
STRATEGIES = "strategies"  # the one item, other than lesson work, that a teacher reads
FINAL = ("guess", "again", "first-try", "first-check")  # parts whose first answer stands
QUIZ_ANSWER = "quiz-answer"  # the part that only the server writes
# The parts of a led lesson that are kept even for a student who has not agreed to share.
WITHOUT_CONSENT = ("guess", "again", "trials", "goal", "dealt", "dealt-verdict", "revealed")
NOTE_USE_EVERY = 3600  # seconds

Changes = Mapping[str, str | None]  # by name. None deletes an item


class Item(NamedTuple):
    student: int
    name: str
    text: str
    at: float  # when it last changed


class StudentWork(NamedTuple):
    """All of one student's work."""

    texts: dict[str, str]
    revision: int
    last_press: str  # this device's last one whose effects are in the texts
    changed_elsewhere: frozenset[str]  # the names of those that it has yet to see


class SaveResult(NamedTuple):
    """The result of storing a device's changes."""

    revision: int  # of the student's work now
    withheld: frozenset[str]  # the names of those that the student has not agreed to share
    overruled: bool  # the class kept its own text for one, or has had changes from elsewhere


_THEIRS = work.c.student == bindparam("student")
_THIS_ITEM = (work.c.student == bindparam("whose")) & (work.c.name == bindparam("which"))
_TEXTS = select(*work.c["name", "text", "revision", "token_hash"]).where(_THEIRS)
_LAST_WRITE = select(work.c.revision, work.c.token_hash).where(_THIS_ITEM)
_DELETE, _UPDATE = work.delete().where(_THIS_ITEM), work.update().where(_THIS_ITEM)
_INSERT = work.insert()
_SIZE = select(func.count(), func.sum(func.length(work.c.name) + func.length(work.c.text)))
_SIZE = _SIZE.where(_THEIRS)
_UPDATE_STUDENT = students.update().where(students.c.id == bindparam("student"))
_UPDATE_SIGN_IN = sign_ins.update().where(THIS_SIGN_IN)


class KeptWork(Repository):
    # A student

    def open(self, code: str, token: str) -> StudentWork:
        """Read all of a student's work. What their device sends from now on counts as later."""
        with self._transaction() as db:
            row = access.sign_in_row(db, code, token)
            items = db.execute(_TEXTS, {"student": access.member_in(row).number}).all()
            if row.seen != row.revision:
                db.execute(_UPDATE_SIGN_IN, this_sign_in(code, token) | {"seen": row.revision})
        texts = {item.name: item.text for item in items}
        elsewhere = frozenset(item.name for item in items if _is_from_elsewhere(item, row))
        return StudentWork(texts, row.revision, row.last_press, elsewhere)

    def keep(self, code: str, token: str, items: Changes, last_press: str = "") -> SaveResult:
        """Store a device's changes, all or none, with the last of the presses that made them.

        They may come after the period has ended. So one does not replace what the student has
        since done elsewhere, and none replaces a `FINAL` answer.
        """
        with self._transaction() as db:
            row = access.sign_in_row(db, code, token)
            if (why := access.sign_out_reason(row)) in ("removed", "replaced"):
                raise SignedOutError(why)
            shared = {name: text for name, text in items.items() if _is_shared(row, name)}
            due = {name: text for name, text in shared.items() if not _is_settled(db, row, name)}
            revision, is_behind = row.revision + bool(due), row.seen != row.revision
            if due:
                _write(db, row, due, revision)
                seen = {"seen": row.seen if is_behind else revision}
                acknowledged = {"last_press": last_press or row.last_press}
                db.execute(_UPDATE_SIGN_IN, this_sign_in(code, token) | seen | acknowledged)
        return SaveResult(revision, frozenset(items.keys() - shared), is_behind or due != shared)

    def deal(self, code: str, token: str, name: str, choose: Callable[[list[str]], str]) -> str:
        """The student's item of this name. If they have none, `choose` makes it from the others'.

        Students who ask at the same moment are served one after another.
        """
        query = select(work.c.student, work.c.text).join(students)
        query = query.where(students.c.code == code, work.c.name == name)
        with self._transaction() as db:
            row = access.sign_in_row(db, code, token)
            dealt: dict[int, str] = dict(db.execute(query).all())
            if (me := access.member_in(row).number) not in dealt:
                dealt[me] = choose(list(dealt.values()))
                _write(db, row, {name: dealt[me]}, row.revision)
            return dealt[me]

    def record(self, code: str, token: str, name: str, text: str) -> None:
        """Store an item that no device may send, such as a quiz's answer. The first text stands."""
        with self._transaction() as db:
            row = access.sign_in_row(db, code, token)
            this = {"whose": access.member_in(row).number, "which": name}
            if db.execute(_LAST_WRITE, this).first() is None:
                _write(db, row, {name: text}, row.revision + 1)

    def consent(self, code: str, token: str, agrees: bool) -> None:
        """Record the answer of a student who was asked. A yes stands, since work is then sent."""
        with self._transaction() as db:
            student = access.member(db, code, token).number
            undecided = _UPDATE_STUDENT.where(students.c.consent != "yes")
            db.execute(undecided, {"student": student, "consent": "yes" if agrees else "no"})
            changes.notify(db, student)

    # The teacher

    def of_class(self, key: Key, lesson: str = "") -> list[Item]:
        """Everyone's work on one lesson and in practice, or else all, with their strategies."""
        everything = (work.c.lesson != "") | (work.c.name == STRATEGIES)
        query = select(*work.c["student", "name", "text", "at"]).join(students)
        query = query.where(work.c.lesson.in_([lesson, PRACTICE]) if lesson else everything)
        with self._transaction(writes=False) as db:
            query = query.where(students.c.code == access.authorise(db, key).code)
            rows = db.execute(query.order_by(work.c.student, work.c.name)).all()
        return list(map(Item._make, rows))

    def one_item(self, key: Key, name: str) -> dict[int, str]:
        """The text of one item, by student, for those who have it."""
        query = select(work.c.student, work.c.text).join(students).where(work.c.name == name)
        with self._transaction(writes=False) as db:
            query = query.where(students.c.code == access.authorise(db, key).code)
            return dict(db.execute(query).all())

    def is_begun(self, key: Key, lessons: Collection[str]) -> bool:
        """Whether anyone has any work on one of these lessons or quizzes, or the project."""
        drafts = [invention_items.DRAFT] * (INVENT in lessons)
        begun = work.c.lesson.in_(lessons) | work.c.name.in_(drafts)
        query = select(work.c.name).join(students).where(begun).limit(1)
        with self._transaction(writes=False) as db:
            query = query.where(students.c.code == access.authorise(db, key).code)
            return db.scalar(query) is not None

    def erase(self, key: Key, quiz: str) -> None:
        """Erase everyone's answers to a quiz, so that it is as if it had not been given."""
        with self._transaction() as db:
            code = access.authorise(db, key, "owner").code
            everyone = select(students.c.id).where(students.c.code == code)
            db.execute(work.delete().where(work.c.lesson == quiz, work.c.student.in_(everyone)))
            revised = students.update().values(revision=students.c.revision + 1)
            db.execute(revised.where(students.c.code == code))
            for part in changes.PARTS:
                changes.increment(db, code, part)

    def stamp(self, key: Key) -> str:
        """A text that changes whenever `of_class` would. Take it first, to miss no change."""
        with self._transaction(writes=False) as db:
            return changes.stamp(db, access.authorise(db, key).code, "work")


def _is_shared(sign_in: AnyRow, name: str) -> bool:
    if sign_in.consent == "yes":
        return True
    key, room = key_named(name), access.room_in(sign_in)
    led = room.plan.activity
    return key is not None and key.lesson == led and key.part in WITHOUT_CONSENT


def _is_settled(db: Connection, sign_in: AnyRow, name: str) -> bool:
    """Whether the class has a text for this item that this device may not replace."""
    if (key := key_named(name)) and key.part == QUIZ_ANSWER:
        return True
    is_final = key is not None and key.part in FINAL
    if not is_final and sign_in.seen == sign_in.revision:
        return False
    last = db.execute(_LAST_WRITE, {"whose": sign_in.student, "which": name}).first()
    return last is not None and (is_final or _is_from_elsewhere(last, sign_in))


def _is_from_elsewhere(item: AnyRow, sign_in: AnyRow) -> bool:
    """Whether another device has changed an item since this one last read the student's work."""
    return bool(item.revision > sign_in.seen and item.token_hash != sign_in.token_hash)


def _write(db: Connection, sign_in: AnyRow, items: Changes, revision: int) -> None:
    student, now = {"student": sign_in.student}, time.time()
    written = {"at": now, "revision": revision, "token_hash": sign_in.token_hash}
    for name, text in items.items():
        this = {"whose": sign_in.student, "which": name}
        if text is None:
            db.execute(_DELETE, this)
        elif not db.execute(_UPDATE, this | written | {"text": text}).rowcount:
            row = {"name": name, "lesson": lesson_of(name), "text": text}
            db.execute(_INSERT, student | row | written)
    if any(items.values()):
        count, characters = db.execute(_SIZE, student).one()
        if count > MAX_ITEMS or characters > MAX_CHARACTERS:
            raise TooLargeError("You have sent all that this class has room for.")
    db.execute(_UPDATE_STUDENT, student | {"revision": revision})
    changes.increment(db, sign_in.code, "work")
    changes.notify(db, sign_in.student, but=sign_in.token_hash)
    if abs(now - sign_in.used) > NOTE_USE_EVERY:
        access.update_room(db, sign_in.code)
