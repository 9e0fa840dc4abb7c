"""Students' work, kept with their class: for marking, for handing in, and for getting it back.

It is a copy of some of the items that a student's browser saves, under the same names.
"""

import time
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from pig_core.classroom.rooms import access, changes
from pig_core.classroom.rooms.database import Database
from pig_core.errors import TooLargeError

MAX_ITEMS, MAX_CHARACTERS = 2_000, 500_000  # for each student


class Item(NamedTuple):
    student: int
    name: str
    text: str  # JSON
    at: float  # when it last changed


class KeptWork:
    def __init__(self, database: Database) -> None:
        self._transaction = database.transaction

    def keep(
        self, code: str, token: str, items: Mapping[str, str], final: Collection[str] = ()
    ) -> None:
        """All or none. An item replaces one of the same name, unless that name is `final`."""
        with self._transaction() as db:
            student = access.member(db, code, token).number
            for name, text in items.items():
                clash = "IGNORE" if name in final else "REPLACE"
                row = (student, name, text, time.time())
                db.execute(f"INSERT OR {clash} INTO work VALUES (?, ?, ?, ?)", row)
            count, characters = db.execute(
                "SELECT count(*), total(length(name) + length(text)) FROM work WHERE student = ?",
                [student],
            ).fetchone()
            if count > MAX_ITEMS or characters > MAX_CHARACTERS:
                raise TooLargeError("You have sent all that this class has room for.")
            changes.count(db, code, "work")
            access.note_use(db, code)

    def deal(self, code: str, token: str, name: str, choose: Callable[[list[str]], str]) -> str:
        """The student's item of this name. If they have none, `choose` makes it from the others'.

        Students who ask at the same moment are served one after another.
        """
        with self._transaction() as db:
            student = access.member(db, code, token).number
            query = (
                "SELECT student, text FROM work JOIN students ON student = id "
                "WHERE code = ? AND name = ?"
            )
            dealt: dict[int, str] = dict(db.execute(query, [code, name]))
            if student not in dealt:
                dealt[student] = choose(list(dealt.values()))
                row = (student, name, dealt[student], time.time())
                db.execute("INSERT INTO work VALUES (?, ?, ?, ?)", row)
                changes.count(db, code, "work")
            return dealt[student]

    def mine(self, code: str, token: str) -> dict[str, str]:
        with self._transaction(writes=False) as db:
            student = access.member(db, code, token).number
            return dict(db.execute("SELECT name, text FROM work WHERE student = ?", [student]))

    def consent(self, code: str, token: str, agrees: bool) -> None:
        """The answer of a student who was asked. A yes stands, since their work is then sent."""
        with self._transaction() as db:
            student = access.member(db, code, token).number
            query = "UPDATE students SET consent = ? WHERE id = ? AND consent != 'yes'"
            db.execute(query, ["yes" if agrees else "no", student])
            changes.count(db, code, student)

    def of_class(self, key: str, beginning: str = "") -> list[Item]:
        """Everyone's items whose names have this beginning, in the order that students joined."""
        with self._transaction(writes=False) as db:
            rows = db.execute(
                "SELECT student, name, text, at FROM work JOIN students ON student = id "
                "WHERE code = :code AND substr(name, 1, length(:start)) = :start ORDER BY id, name",
                {"code": access.owned(db, key).code, "start": beginning},
            )
            return [Item(*row) for row in rows]

    def stamp(self, key: str) -> str:
        """It changes whenever `of_class` would. Take it first, so that no change is missed."""
        with self._transaction(writes=False) as db:
            return changes.stamp(db, access.owned(db, key).code, "work")
