"""A class's register: its students, their real names and their cards."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from pig_core.classroom import access, changes, codes, deals, marks, merging, stand_up_games
from pig_core.classroom.access import Key
from pig_core.classroom.database import Repository
from pig_core.classroom.schema import inventions, sign_ins, students, work
from pig_core.classroom.work_key import NO_ATTEMPTS
from pig_core.errors import InputError, TooLargeError
from pig_core.table.stand_up import MAX_PLAYERS

MAX_STUDENTS, MAX_NAME = MAX_PLAYERS, 80


class Card(NamedTuple):
    student: int
    name: str
    nickname: str
    code: str
    lessons: int  # how many they have work in. A game that they handed in counts as one
    walked_in: bool  # they joined with the class's code
    stand_up_score: int | None


class Register(Repository):
    def add(self, key: Key, names: Sequence[str]) -> list[int]:
        """Put new students on the list, and give their numbers."""
        with self._transaction() as db:
            return enrol(db, access.authorise(db, key, "owner").code, names)

    def names(self, key: Key) -> dict[int, str]:
        """Each student's real name, which is empty if they have none yet."""
        with self._transaction(writes=False) as db:
            code = access.authorise(db, key).code
            query = select(students.c.id, students.c.name).where(students.c.code == code)
            return dict(db.execute(query).all())

    def rename(self, key: Key, student: int, name: str) -> None:
        with self._transaction() as db:
            access.update_room(db, access.authorise_for_student(db, key, student, "owner").code)
            db.execute(students.update().where(students.c.id == student).values(name=_tidy(name)))

    def cards(self, key: Key) -> list[Card]:
        """Everyone's card, in the order that they were added."""
        theirs = (work.c.student == students.c.id, work.c.lesson.not_in(["", *NO_ATTEMPTS]))
        lessons = select(func.count(work.c.lesson.distinct())).where(*theirs).scalar_subquery()
        games = select(func.count()).where(inventions.c.student == students.c.id).scalar_subquery()
        walked_in = exists().where(sign_ins.c.student == students.c.id, sign_ins.c.walked_in)
        query = select(*students.c["id", "name", "nickname", "card"], lessons + games, walked_in)
        with self._transaction(writes=False) as db:
            code = access.authorise(db, key, "owner").code
            rows = db.execute(query.where(students.c.code == code).order_by(students.c.id)).all()
            scores = stand_up_games.scores(db, code)
        return [Card._make((*row, scores.get(row.nickname))) for row in rows]

    def without_cards(self, key: Key) -> list[int]:
        """The students whose card has been neither printed nor used."""
        with self._transaction(writes=False) as db:
            code = access.authorise(db, key, "owner").code
            return list(db.scalars(select(students.c.id).filter_by(code=code, has_card=False)))

    def note_printed(self, key: Key, cards: Collection[Card]) -> None:
        printed = students.update().where(students.c.card.in_([one.code for one in cards]))
        with self._transaction() as db:
            code = access.authorise(db, key, "owner").code
            db.execute(printed.filter_by(code=code), {"has_card": True})

    def replace_card(self, key: Key, student: int) -> None:
        """Give a student a new code. The old one stops, and so does every sign-in of theirs."""
        with self._transaction() as db:
            access.authorise_for_student(db, key, student, "owner")
            card = codes.new_code(codes.CARD_LENGTH)
            new = {"card": card, "has_card": False, "return_hash": None}
            db.execute(students.update().where(students.c.id == student), new)
            db.execute(
                sign_ins.update().where(sign_ins.c.student == student), {"ended": "replaced"}
            )

    def merge(self, key: Key, staying: int, going: int) -> None:
        """Make two students one, with the nickname and card of the first and the work of both."""
        if staying == going:
            raise InputError("Choose two different students to merge.")
        with self._transaction() as db:
            access.authorise_for_student(db, key, going, "owner")
            merging.merge(
                db, access.authorise_for_student(db, key, staying, "owner").code, staying, going
            )

    def remove(self, key: Key, numbers: Collection[int]) -> None:
        """Take students off the list, and erase their nicknames and all that is kept about them."""
        with self._transaction() as db:
            code = access.authorise(db, key, "owner").code
            going = {one.number: one for one in access.everyone(db, code) if one.number in numbers}
            for number in going:
                deals.erase(db, number)
            theirs = sign_ins.c.student.in_(going)
            db.execute(sign_ins.update().where(theirs).values(ended="removed"))
            db.execute(students.delete().where(students.c.id.in_(going)))
            stand_up_games.edit(
                db, code, lambda game: game.without(one.nickname for one in going.values())
            )
            marks.erase_the_removed(db, code)
            for part in changes.PARTS:
                changes.increment(db, code, part)


def enrol(db: Connection, code: str, names: Sequence[str]) -> list[int]:
    """Add a student with a nickname and a card for each name, and give their numbers."""
    taken, numbers = {one.nickname for one in access.everyone(db, code)}, []
    require_capacity(len(taken), names)
    for name in names:
        taken.add(nickname := codes.new_nickname(taken))
        row = {"nickname": nickname, "name": _tidy(name), "card": codes.new_code(codes.CARD_LENGTH)}
        added = db.execute(students.insert().returning(students.c.id), {"code": code, **row})
        numbers.append(added.scalar_one())
    access.update_room(db, code)
    return numbers


def require_capacity(enrolled: int, names: Sequence[str]) -> None:
    """Refuse names that would not fit in a class of this size."""
    if enrolled + len(names) > MAX_STUDENTS:
        raise TooLargeError(
            f"A class holds {MAX_STUDENTS} students, and this would make {enrolled + len(names)}. "
            "Put some of them in another class."
        )
    for name in names:
        _tidy(name)


def _tidy(name: str) -> str:
    if len(name := " ".join(name.split())) > MAX_NAME:
        raise TooLargeError(
            f"A name can have {MAX_NAME} characters at most. Shorten “{name[:30]}…”"
        )
    return name
