"""A teacher's marks: scores and comments on writing, and a tournament's results.

A student can read the feedback on their own work and their own place.
"""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, Self, get_args

import msgspec
from sqlalchemy import ColumnElement, Connection, select

from pig_core.classroom import access, changes
from pig_core.classroom.access import Key
from pig_core.classroom.database import Repository, put
from pig_core.classroom.schema import feedback, rooms, shares, students
from pig_core.errors import InputError, NotAllowedError, TooLargeError
from pig_core.rules import Rules
from pig_core.simulation import Turn

MAX_COMMENT = 1_000  # characters
FULL_SCORE = 2  # for a piece of writing
ENTRY = "strategy"  # the topic under which a student shares their entry to the tournament
ENTRIES_CLOSED = "Entries are closed. You can enter when your teacher starts a new tournament."

# A tournament takes entries, is closed while it is worked out, and then stays as it was played.
Stage = Literal["open", "closed", "played"]
Writing = Literal["explanation", "ticket"]  # the parts of a lesson that a teacher marks
WRITINGS: tuple[Writing, ...] = get_args(Writing)


@dataclass(frozen=True)
class Feedback:
    """Feedback on a piece of a student's writing. They can edit that, so it is copied."""

    score: int | None = None
    comment: str = ""
    read: str = ""  # the writing as it was when the teacher last scored it or commented
    projected: str = ""  # and as it was when chosen for the projector, if it is chosen

    def is_out_of_date(self, writing: str) -> bool:
        return self.read.split() not in ([], writing.split())


@dataclass(frozen=True)
class Placing:
    nickname: str
    rule: str
    place: int
    tied: bool
    win_rate: float


@dataclass(frozen=True)
class Tournament:
    """An exact round robin, and one simulated game that decides between its top two."""

    rules: Rules
    placings: tuple[Placing, ...]  # best first
    finalists: tuple[str, ...] = ()  # by seat
    final: tuple[Turn, ...] = ()

    def placing(self, nickname: str) -> Placing | None:
        return next((one for one in self.placings if one.nickname == nickname), None)

    def without(self, nicknames: Collection[str]) -> Self:
        """The result without these entrants. The others keep their places."""
        placings = tuple(one for one in self.placings if one.nickname not in nicknames)
        if any(name in nicknames for name in self.finalists):
            return replace(self, placings=placings, finalists=(), final=())
        return replace(self, placings=placings)

    def renamed(self, old: str, new: str) -> Self:
        """The same result under another nickname. Someone who entered twice has two places."""
        placings = (replace(p, nickname=new) if p.nickname == old else p for p in self.placings)
        finalists = (new if name == old else name for name in self.finalists)
        return replace(self, placings=tuple(placings), finalists=tuple(finalists))


class MarkBook(Repository):
    # The teacher

    def feedback(self, key: Key) -> dict[tuple[int, str, Writing], Feedback]:
        """The class's feedback, by student, lesson and part."""
        with self._transaction(writes=False) as db:
            return _feedback(db, students.c.code == access.authorise(db, key).code)

    def give_feedback(
        self, key: Key, student: int, lesson: str, part: Writing = "explanation", **fields: Any
    ) -> None:
        """Change some fields of a `Feedback`, and leave the rest."""
        check_score(fields.get("score"))
        if len(fields.get("comment", "")) > MAX_COMMENT:
            raise TooLargeError(f"A comment can have {MAX_COMMENT:,} characters at most.")
        with self._transaction() as db:
            code = access.authorise_for_student(db, key, student).code
            save_feedback(db, student, lesson, part, **fields)
            access.update_room(db, code)

    def tournament(self, key: Key) -> Tournament | None:
        with self._transaction(writes=False) as db:
            return _tournament(db, access.authorise(db, key).code)

    def stage(self, key: Key) -> Stage:
        with self._transaction(writes=False) as db:
            return _stage(db, access.authorise(db, key).code)

    def open_entries(self, key: Key) -> None:
        """Begin a new tournament, with the same entries. The last result stays until it has one."""
        with self._transaction() as db:
            _set_stage(db, access.authorise(db, key).code, "open")

    def close_entries(self, key: Key) -> dict[str, str]:
        """Take no more entries, and give each nickname's rule."""
        with self._transaction() as db:
            code = access.authorise(db, key).code
            entries = _entries(db, students.c.code == code)
            if len(entries) >= 2 and _stage(db, code) == "open":
                _set_stage(db, code, "closed")
            elif len(entries) < 2 and _stage(db, code) == "closed":  # some have been removed since
                _set_stage(db, code, "open")
        if len(entries) < 2:
            raise InputError("A tournament needs at least two entries. Go back, and wait for more.")
        return entries

    def record(self, key: Key, tournament: Tournament) -> None:
        """Record a result, unless another tab has. Anyone removed while it ran is left out."""
        with self._transaction() as db:
            code = access.authorise(db, key).code
            if _stage(db, code) != "played":
                _record(db, code, tournament)
                _set_stage(db, code, "played")

    # A student

    def my_feedback(self, code: str, token: str) -> dict[tuple[str, Writing], Feedback]:
        """A student's own feedback, by lesson and part."""
        with self._transaction(writes=False) as db:
            found = _feedback(db, students.c.id == access.member(db, code, token).number)
        return {(lesson, part): one for (_, lesson, part), one in found.items()}

    def my_placing(self, code: str, token: str) -> Placing | None:
        with self._transaction(writes=False) as db:
            nickname, played = access.member(db, code, token).nickname, _tournament(db, code)
        return played.placing(nickname) if played else None

    def my_entry(self, code: str, token: str) -> tuple[str, Stage]:
        """The rule that a student has entered, or an empty string, and the tournament's stage."""
        with self._transaction(writes=False) as db:
            me = access.member(db, code, token)
            return _entries(db, students.c.id == me.number).get(me.nickname, ""), _stage(db, code)


def check_score(score: int | None) -> None:
    if score not in (None, *range(FULL_SCORE + 1)):
        raise InputError(f"Writing gets from 0 to {FULL_SCORE} marks.")


def save_feedback(
    db: Connection, student: int, lesson: str, part: Writing = "explanation", **fields: Any
) -> None:
    given = _feedback(db, students.c.id == student)
    after = replace(given.get((student, lesson, part), Feedback()), **fields)
    put(db, feedback, student=student, lesson=lesson, part=part, **asdict(after))
    changes.notify(db, student)


def require_open_entries(db: Connection, code: str) -> None:
    if _stage(db, code) != "open":
        raise NotAllowedError(ENTRIES_CLOSED)


def erase_the_removed(db: Connection, code: str) -> None:
    _record(db, code, _tournament(db, code))


def rename_entrant(db: Connection, code: str, old: str, new: str) -> None:
    if played := _tournament(db, code):
        _record(db, code, played.renamed(old, new))


def _feedback(
    db: Connection, whose: ColumnElement[bool]
) -> dict[tuple[int, str, Writing], Feedback]:
    rows = db.execute(select(feedback).join(students).where(whose).order_by(students.c.id))
    return {(student, lesson, part): Feedback(*rest) for student, lesson, part, *rest in rows}


def _stage(db: Connection, code: str) -> Stage:
    query = select(rooms.c.next_tournament, rooms.c.tournament.is_not(None))
    under_way, has_result = db.execute(query.where(rooms.c.code == code)).one()
    stage: Stage = under_way or ("played" if has_result else "open")
    return stage


def _set_stage(db: Connection, code: str, stage: Stage) -> None:
    access.update_room(db, code, next_tournament="" if stage == "played" else stage)
    changes.increment(db, code, "plan")


def _entries(db: Connection, whose: ColumnElement[bool]) -> dict[str, str]:
    query = select(students.c.nickname, shares.c.value).join_from(students, shares)
    rows = db.execute(query.where(whose, shares.c.topic == ENTRY).order_by(students.c.id))
    return {nickname: msgspec.json.decode(value, type=str) for nickname, value in rows}


def _tournament(db: Connection, code: str) -> Tournament | None:
    saved = db.scalar(select(rooms.c.tournament).where(rooms.c.code == code))
    return msgspec.json.decode(saved, type=Tournament) if saved else None


def _record(db: Connection, code: str, tournament: Tournament | None) -> None:
    saved = None
    if tournament:
        known = {student.nickname for student in access.everyone(db, code)}
        gone = {one.nickname for one in tournament.placings} - known
        saved = msgspec.json.encode(tournament.without(gone))
    access.update_room(db, code, tournament=saved)
