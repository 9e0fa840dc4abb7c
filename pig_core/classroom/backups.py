"""Backups of classes: making one, and checking one. A backup is a whole database, as bytes."""

import sqlite3
import time
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, Table, select
from sqlalchemy.exc import SQLAlchemyError

from pig_core.classroom import access, migration, schema
from pig_core.classroom.database import Database, connect, contents, hashed
from pig_core.classroom.schema import Rows, grants, rooms, students, tables, teachers, work
from pig_core.errors import InputError, NotAllowedError

NOT_A_BACKUP = "This is not a Pig Lab backup. Choose a file whose name ends in .sqlite3."
DAMAGED = "This backup is damaged, or was changed after it was made. Try another."
NEWER = "This backup comes from a newer Pig Lab. Update this one first."


def _belongs_to_a_class(table: Table) -> bool:
    parents = {one.column.table for one in table.foreign_keys} - {table}
    return table is rooms or any(map(_belongs_to_a_class, parents))


CLASS_TABLES = [one for one in schema.metadata.sorted_tables if _belongs_to_a_class(one)]


class SavedClass(NamedTuple):
    code: str
    name: str
    students: int
    used: float  # when it was last used or worked in, before the backup was made


@dataclass(frozen=True)
class Backup:
    """The rows of a backup that has been checked, in today's tables."""

    rows: dict[Table, Rows]

    @property
    def codes(self) -> list[str]:
        return [room["code"] for room in self.rows[rooms]]

    @property
    def classes(self) -> list[SavedClass]:
        sizes = Counter(student["code"] for student in self.rows[students])
        code_of = {student["id"]: student["code"] for student in self.rows[students]}
        used = {room["code"]: room["used"] for room in self.rows[rooms]}
        for item in self.rows[work]:
            code = code_of[item["student"]]
            used[code] = max(used[code], item["at"])
        names = {room["code"]: room["name"] for room in self.rows[rooms]}
        return [SavedClass(code, name, sizes[code], used[code]) for code, name in names.items()]


def file_name() -> str:
    return time.strftime("pig-lab-backup-%Y-%m-%d-%H%M%S.sqlite3")


def of_everything(database: Database) -> bytes:
    """The whole database, as it was at one instant."""
    with database.transaction(writes=False) as db:
        data = contents(db)
    with _opened(data) as db:
        if not _is_sound(db):
            raise database.damaged()
    return data


def of_teacher(database: Database, secret: str) -> bytes:
    """The classes that a teacher owns, with nothing of anyone else's."""
    theirs = select(grants.c.code).join(teachers).where(teachers.c.key_hash == hashed(secret))
    with _opened(data := of_everything(database)) as db:
        if not (codes := db.scalars(theirs.where(grants.c.role == "owner")).all()):
            raise NotAllowedError("Only a class's own teacher can back it up.")
    return only(codes, data)


def only(codes: Collection[str], data: bytes) -> bytes:
    """A database of today's version, cut down to some of its classes."""
    with _opened(data) as db:
        db.exec_driver_sql("PRAGMA foreign_keys = ON")
        db.execute(rooms.delete().where(rooms.c.code.not_in(codes)))
        db.execute(tables.delete().where(tables.c.room.is_(None)))
        db.execute(teachers.delete().where(teachers.c.id.not_in(select(grants.c.teacher))))
        for table in set(schema.metadata.sorted_tables) - {teachers, *CLASS_TABLES}:
            db.execute(table.delete())
        db.exec_driver_sql("VACUUM")
        return contents(db)


def read(data: bytes) -> Backup:
    """Check a backup of any released version, or say what is wrong with it."""
    if not data:
        raise InputError("This file is empty, so that backup did not work. Try another.")
    if not data.startswith(b"SQLite format 3\0"):
        raise InputError(NOT_A_BACKUP)
    try:
        backup = Backup(_upgraded_rows(data))
        _check_rows(backup)
    except InputError:
        raise
    except (
        SQLAlchemyError,
        sqlite3.Error,
        msgspec.DecodeError,
        LookupError,
        TypeError,
        ValueError,
    ):
        raise InputError(DAMAGED) from None
    if not backup.codes:
        raise InputError("This backup has no classes in it.")
    return backup


def _upgraded_rows(data: bytes) -> dict[Table, Rows]:
    with _opened(data) as db:
        version = db.exec_driver_sql("PRAGMA user_version").scalar_one()
        parts = db.exec_driver_sql("SELECT type, name FROM sqlite_master").all()
        if version < 1 or ("table", rooms.name) not in parts:
            raise InputError(NOT_A_BACKUP)
        if version > schema.VERSION:
            raise InputError(NEWER)
        if {kind for kind, _ in parts} - {"table", "index"} or not _is_sound(db):
            raise InputError(DAMAGED)
        db.exec_driver_sql("BEGIN")
        if version < schema.VERSION:
            migration.migrate(db, version)
        db.exec_driver_sql("COMMIT")
        db.exec_driver_sql("PRAGMA foreign_keys = ON")
        db.execute(tables.delete().where(tables.c.room.is_(None)))
        return {table: rows_of(db, table) for table in (teachers, *CLASS_TABLES)}


def _check_rows(backup: Backup) -> None:
    """Check the rows by inserting them in empty tables, so none can refer to another class."""
    with closing(connect(":memory:")) as db:
        db.exec_driver_sql("PRAGMA foreign_keys = ON")
        schema.metadata.create_all(db)
        for table, rows in backup.rows.items():
            if rows:
                db.execute(table.insert(), rows)
        are_numbered = all(0 < student["id"] < 2**31 for student in backup.rows[students])
        are_dated = all(0 <= one.used < 2**35 for one in backup.classes)
        if not (
            are_numbered and are_dated and all(access.find_room(db, code) for code in backup.codes)
        ):
            raise InputError(DAMAGED)


def rows_of(db: Connection, table: Table, *where: Any) -> Rows:
    return list(map(dict, db.execute(select(table).where(*where)).mappings()))


@contextmanager
def _opened(data: bytes) -> Iterator[Connection]:
    with closing(connect(":memory:")) as db:
        db.connection.deserialize(data)
        yield db


def _is_sound(db: Connection) -> bool:
    try:
        return db.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok"
    except SQLAlchemyError:
        return False
