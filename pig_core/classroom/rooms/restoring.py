"""Putting a backup's classes back as they were, in one transaction. Other classes are left alone.

A class that is still here keeps today's teachers, links, cards and sign-ins. So nobody is shut out
in mid-lesson, and no key or card that has been replaced works again.
"""

from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, select
from sqlalchemy.exc import IntegrityError

from pig_core.classroom.rooms import access, changes, files, schema, teachers
from pig_core.classroom.rooms.access import Key
from pig_core.classroom.rooms.backups import CLASS_TABLES, DAMAGED, Backup, Rows, only, rows_of
from pig_core.classroom.rooms.database import Database, contents
from pig_core.classroom.rooms.schema import (
    ended_rooms,
    grants,
    invitations,
    rooms,
    sign_ins,
    students,
)
from pig_core.errors import InputError, NotAllowedError


def restore(database: Database, backup: Backup, secret: str | None = None) -> Path | None:
    """Restore a backup, and give the path of a copy of the classes that it replaced, if any.

    The teacher who has `secret` must own those, and becomes the one teacher of the others. Without
    a secret, this is the server's terminal, and they get the teachers that they had.
    """
    with database.transaction() as db:
        here, copy = _classes_to_replace(db, backup, secret), None
        if here:
            copy = files.keep_copy(database.path, "before-restore", only(here, contents(db)))
        kept = {
            table: rows_of(db, table, table.c.code.in_(here))
            for table in (grants, invitations, sign_ins, students)
        }
        for table in (rooms, ended_rooms):
            db.execute(table.delete().where(table.c.code.in_(backup.codes)))
        try:
            rows = _merged(db, backup, kept, here)
            for table in CLASS_TABLES:
                _insert(db, table, rows[table])
            _let_teachers_in(db, backup, set(backup.codes) - here, secret)
        except IntegrityError:
            raise InputError(DAMAGED) from None
        for code in backup.codes:
            changes.begin(db, code)
            access.update_room(db, code)
    return copy


def _classes_to_replace(db: Connection, backup: Backup, secret: str | None) -> set[str]:
    here = set(db.scalars(select(rooms.c.code))) & set(backup.codes)
    if secret is not None:
        for code in sorted(here):
            try:
                access.owned(db, Key(secret, code), "owner")
            except NotAllowedError:
                raise NotAllowedError(
                    f"This backup would replace class {code}, which is not yours. Its own teacher "
                    "can restore it, and so can whoever looks after Pig Lab."
                ) from None
    return here


def _merged(
    db: Connection, backup: Backup, kept: Mapping[Table, Rows], here: set[str]
) -> dict[Table, Rows]:
    """The backup's rows, with what is `kept` of the classes that were `here`."""
    numbers = _student_numbers(db, backup)
    rows = {table: _renumbered(table, backup.rows[table], numbers) for table in CLASS_TABLES}
    today = {(one["code"], one["id"]): one for one in kept[students]}
    rows[students] = [_student(one, today.get((one["code"], one["id"]))) for one in rows[students]]
    restored = {(one["code"], one["id"]) for one in rows[students]}
    rows[sign_ins] = [one for one in rows[sign_ins] if one["code"] not in here] + [
        one if (one["code"], one["student"]) in restored else one | {"student": None}
        for one in kept[sign_ins]
    ]
    return rows | {grants: kept[grants], invitations: kept[invitations], schema.changes: []}


def _student(saved: dict[str, Any], today: dict[str, Any] | None) -> dict[str, Any]:
    if today is None:
        return saved
    revision = max(saved["revision"], today["revision"]) + 1  # so that open pages read it again
    same = {name: today[name] for name in ("card", "return_hash", "consent")}
    return saved | same | {"revision": revision}


def _student_numbers(db: Connection, backup: Backup) -> dict[int, int]:
    """Each student's number, which changes only if a student of another class has it here."""
    taken = set(db.scalars(select(students.c.id)))
    saved = [student["id"] for student in backup.rows[students]]
    spare = count(max([0, *taken, *saved]) + 1)
    return {number: next(spare) if number in taken else number for number in saved}


def _renumbered(table: Table, rows: Rows, numbers: Mapping[int, int]) -> Rows:
    names = [one.name for one in table.c if one is students.c.id or one.references(students.c.id)]
    return [row | {name: numbers.get(row[name]) for name in names} for row in rows]


def _insert(db: Connection, table: Table, rows: Rows) -> None:
    """Insert rows under new aliases, so that every open page is drawn again."""
    if rows:
        db.execute(table.insert(), [{n: row[n] for n in row if n != "alias"} for row in rows])


def _let_teachers_in(db: Connection, backup: Backup, codes: set[str], secret: str | None) -> None:
    if secret is not None:
        for code in codes:
            teachers.grant(db, secret, code, "owner")
        return
    _insert(db, invitations, [one for one in backup.rows[invitations] if one["code"] in codes])
    for teacher in backup.rows[schema.teachers]:
        theirs = [g for g in backup.rows[grants] if g["teacher"] == teacher["id"]]
        theirs = [one for one in theirs if one["code"] in codes]
        if theirs and (number := _teacher_number(db, teacher)):
            _insert(db, grants, [one | {"teacher": number} for one in theirs])


def _teacher_number(db: Connection, saved: dict[str, Any]) -> int | None:
    """The number here of a backup's teacher, added if new. None if their key was replaced."""
    table = schema.teachers
    query = select(table.c.id).where(table.c.key_hash == saved["key_hash"])
    if db.scalar(query) is None:
        db.execute(table.insert(), {name: saved[name] for name in saved if name != "id"})
    number: int | None = db.scalar(query.where(~table.c.replaced))
    return number
