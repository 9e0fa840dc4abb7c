"""What whoever looks after the server can do to a room, knowing only its code."""

import time
from datetime import date
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import func, select

from pig_core.classroom.rooms import changes, endings, expiry, teachers
from pig_core.classroom.rooms.database import Database
from pig_core.classroom.rooms.schema import grants, invitations, rooms, students
from pig_core.errors import InputError


class Summary(NamedTuple):
    code: str
    students: int
    used: float
    kept_until: date


class Admin:
    def __init__(self, path: Path) -> None:
        self.path, self.database = path, Database(path)
        self._transaction = self.database.transaction

    def classes(self) -> list[Summary]:
        """Empty ones first, so that a flood of them cannot scroll the real ones out of sight."""
        size = func.count(students.c.id)
        query = select(rooms.c.code, size, rooms.c.used, rooms.c.idle).outerjoin(students)
        query = query.group_by(rooms.c.code).order_by(size > 0, rooms.c.used)
        with self._transaction(writes=False) as db:
            rows = db.execute(query).all()
        return [
            Summary(code, n, used, expiry.term_after(idle).until) for code, n, used, idle in rows
        ]

    def find(self, code: str) -> Summary:
        for one in self.classes():
            if one.code == code:
                return one
        raise InputError(f"There is no class {code} in {self.path}. `pig-lab classes` lists them.")

    def replace_key(self, code: str) -> str:
        """Shut out everyone who can run a class, and give the secret of a link that lets one in."""
        found = self.find(code)
        with self._transaction() as db:
            for table in (grants, invitations):
                db.execute(table.delete().where(table.c.code == found.code))
            changes.count(db, found.code, "plan")
            return teachers.invite(db, found.code, "owner", time.time() + endings.DAY, True)

    def delete(self, code: str) -> None:
        found = self.find(code)
        with self._transaction() as db:
            endings.delete_room(db, found.code)
