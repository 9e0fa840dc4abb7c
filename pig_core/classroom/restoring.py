"""Putting a backup's classes back as they were, in one transaction. Other classes are left alone.

A class that is still here keeps today's name, teachers, links, cards and sign-ins. So nobody is
shut out in mid-lesson, and no key or card that has been replaced works again.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, select
from sqlalchemy.exc import IntegrityError

from pig_core.classroom import access, changes, class_names, files, schema, teachers
from pig_core.classroom.access import Key
from pig_core.classroom.backups import CLASS_TABLES, DAMAGED, Backup, only, rows_of
from pig_core.classroom.database import Database, contents
from pig_core.classroom.schema import (
    Rows,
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
            for table in (rooms, grants, invitations, sign_ins, students)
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
                access.authorise(db, Key(secret, code), "owner")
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
    today = {(one["code"], one["identity"]): one for one in kept[students]}
    same = {one["id"]: today.get((one["code"], one["identity"])) for one in backup.rows[students]}
    numbers = _student_numbers(db, same)
    rows = {table: _renumbered(table, backup.rows[table], numbers) for table in CLASS_TABLES}
    rows[students] = list(map(_student, rows[students], same.values()))
    called = {one["code"]: one["name"] for one in kept[rooms]}
    rows[rooms] = [one | {"name": called.get(one["code"], one["name"])} for one in rows[rooms]]
    added = [one for one in rows[sign_ins] if one["code"] not in here]
    rows[sign_ins] = added + _todays_sign_ins(kept, rows)
    return rows | {grants: kept[grants], invitations: kept[invitations], schema.changes: []}


def _student(saved: dict[str, Any], today: dict[str, Any] | None) -> dict[str, Any]:
    if today is None:
        return saved
    revision = max(saved["revision"], today["revision"]) + 1  # so that open pages read it again
    same = {name: today[name] for name in ("card", "return_hash", "consent")}
    return saved | same | {"revision": revision}


def _student_numbers(db: Connection, same: Mapping[int, dict[str, Any] | None]) -> dict[int, int]:
    """The number here for each number in a backup, given the `same` student's row here, if any.

    The others get numbers that nobody here has had: their own if possible, since a browser of
    version 4 knows its student by number.
    """
    new = [number for number, today in same.items() if today is None]
    shift = max(0, schema.highest_id(db, students) + 1 - min(new, default=0))
    return {number: today["id"] if today else number + shift for number, today in same.items()}


def _todays_sign_ins(kept: Mapping[Table, Rows], restored: Mapping[Table, Rows]) -> Rows:
    """Today's sign-ins. One whose student an earlier restore took away gets them back."""
    numbers = {one["id"] for one in restored[students]}
    returning = numbers - {one["id"] for one in kept[students]}
    held = {(one["code"], one["token_hash"]): one["student"] for one in restored[sign_ins]}

    def student(sign_in: dict[str, Any]) -> int | None:
        if sign_in["student"] is None:
            then = held.get((sign_in["code"], sign_in["token_hash"]))
            return then if then in returning else None
        return sign_in["student"] if sign_in["student"] in numbers else None

    return [one | {"student": student(one)} for one in kept[sign_ins]]


def _renumbered(table: Table, rows: Rows, numbers: Mapping[int, int]) -> Rows:
    columns = [one for one in table.c if one is students.c.id or one.references(students.c.id)]
    return [row | {one.name: numbers.get(row[one.name]) for one in columns} for row in rows]


def _insert(db: Connection, table: Table, rows: Rows) -> None:
    """Insert rows under new aliases, so that every open page is drawn again."""
    if rows:
        db.execute(table.insert(), [{n: row[n] for n in row if n != "alias"} for row in rows])


def _let_teachers_in(db: Connection, backup: Backup, codes: set[str], secret: str | None) -> None:
    if secret is not None:
        for code, name, *_ in (one for one in backup.classes if one.code in codes):
            access.update_room(
                db, code, name=class_names.distinct(name, class_names.taken(db, secret))
            )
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
