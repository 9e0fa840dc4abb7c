"""The server administrator's operations on a room, which need only its code."""

import time
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from pig_core.classroom import access, expiry, teachers
from pig_core.classroom.codes import new_secret
from pig_core.classroom.database import Database
from pig_core.classroom.schema import grants, invitations, rooms, students
from pig_core.errors import InputError

LINK_MINUTES = 60


class Summary(NamedTuple):
    code: str
    name: str
    students: int
    used: float
    kept_until: date


class Admin:
    def __init__(self, path: Path) -> None:
        self.path, self.database = path, Database(path)
        self._transaction = self.database.transaction

    def classes(self) -> list[Summary]:
        """Every class, empty ones first, so that a flood cannot scroll real ones out of sight."""
        size = func.count(students.c.id)
        query = select(rooms.c.code, rooms.c.name, size, rooms.c.used, rooms.c.idle)
        query = query.outerjoin(students).group_by(rooms.c.code).order_by(size > 0, rooms.c.used)
        with self._transaction(writes=False) as db:
            rows = db.execute(query).all()
        return [
            Summary(code, name, n, used, expiry.retention_after(idle).until)
            for code, name, n, used, idle in rows
        ]

    @property
    def no_classes(self) -> str:
        """The message for a database with no classes."""
        return f"There are no classes in {self.path}. PIG_LAB_DATA names the data folder."

    def find(self, code: str) -> Summary:
        for one in self.classes():
            if one.code == code:
                return one
        raise InputError(f"There is no class {code} in {self.path}. `pig-lab classes` lists them.")

    def link_to_one(self, code: str) -> str:
        """Shut out everyone who can run a class, and give the secret of a link that lets one in."""
        found = self.find(code)
        with self._transaction() as db:
            for table in (grants, invitations):
                db.execute(table.delete().where(table.c.code == found.code))
            return _invite(db, [found.code], "direct")

    def link_to_all(self) -> str:
        """Make the secret of a link to every class. It shuts nobody out."""
        if not self.classes():
            raise InputError(self.no_classes)
        with self._transaction() as db:
            return _invite(db, db.scalars(select(rooms.c.code)).all(), "terminal")

    def delete(self, code: str) -> None:
        found = self.find(code)
        with self._transaction() as db:
            access.delete_room(db, found.code)


def _invite(db: Connection, classes: Sequence[str], origin: teachers.Origin) -> str:
    secret, expires = new_secret(), time.time() + LINK_MINUTES * 60
    for code in classes:
        teachers.invite(db, code, "owner", expires, single_use=True, secret=secret, origin=origin)
    return secret
