"""The expiry of classes, and the sweep that erases those that nobody has used for long.

A computer's clock can be years out, so no age is read from it. Each sweep adds the time since the
last one to every class's `idle`, up to `LONGEST_STEP`. A clock that goes back takes time off.
"""

import time
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, case, func, select

from pig_core.classroom import access, backups, files
from pig_core.classroom.access import Key
from pig_core.classroom.database import Repository, contents
from pig_core.classroom.schema import (
    ended_rooms,
    grants,
    invitations,
    last_sweep,
    rooms,
    sign_ins,
)
from pig_core.classroom.work import NOTE_USE_EVERY
from pig_core.errors import StorageError

DAY = 86_400  # seconds
KEPT_FOR_DAYS = 550  # since its last use
WARNING_DAYS = 90
LONGEST_STEP = 30 * DAY
COPIES_FOR_DAYS = 90
RECORDS_FOR_DAYS = 400  # so that next year a device can still be told why it is out


class Retention(NamedTuple):
    """The date until which a class will be kept if nobody uses it."""

    until: date
    ends_soon: bool


def retention_after(idle: float) -> Retention:
    left = max(0, KEPT_FOR_DAYS * DAY - idle)
    return Retention(date.fromtimestamp(time.time() + left), left <= WARNING_DAYS * DAY)


class Expiry(Repository):
    def retention(self, key: Key) -> Retention:
        """A class's retention. Asking is not a use of it."""
        with self._transaction(writes=False) as db:
            query = select(rooms.c.idle).where(rooms.c.code == access.authorise(db, key).code)
            return retention_after(db.execute(query).scalar_one())

    def note_use(self, key: Key) -> None:
        """Restart a class's retention, for a use that changes nothing, such as reading marks."""
        with self._transaction(writes=False) as db:
            query = select(rooms.c.used).where(rooms.c.code == access.authorise(db, key).code)
            if abs(time.time() - db.execute(query).scalar_one()) < NOTE_USE_EVERY:
                return
        with suppress(StorageError), self._transaction() as db:  # a full disk can still be read
            access.update_room(db, key.code)

    def sweep(self) -> None:
        """Age the classes, and erase what is too old. Any process may call it, at any interval."""
        if not self._database.path.exists():
            return
        with self._transaction() as db:
            now = time.time()
            then, steady = db.execute(select(last_sweep)).first() or (now, 0)
            steady = steady + now - then if abs(now - then) <= LONGEST_STEP else 0
            db.execute(last_sweep.delete())
            db.execute(last_sweep.insert().values(at=now, steady=steady))
            _age_classes(db, then, now)
            _erase_unused_classes(db, self._database.path)
            if steady > LONGEST_STEP:  # so at least three readings agree
                _erase_old_records(db, before=now - RECORDS_FOR_DAYS * DAY)
                files.erase_copies(self._database.path, before=now - COPIES_FOR_DAYS * DAY)


def _age_classes(db: Connection, then: float, now: float) -> None:
    step = max(-LONGEST_STEP, min(now - then, LONGEST_STEP))
    idle = case(
        (rooms.c.used.between(now - step, now), now - rooms.c.used),
        (rooms.c.idle + step > 0, rooms.c.idle + step),
        else_=0,
    )
    db.execute(rooms.update().values(idle=idle))


def _erase_unused_classes(db: Connection, database: Path) -> None:
    """Erase the classes that are more than one step past their date, and keep a copy of them."""
    is_overdue = rooms.c.idle > KEPT_FOR_DAYS * DAY + LONGEST_STEP
    if unused := db.scalars(select(rooms.c.code).where(is_overdue)).all():
        files.keep_copy(database, "expired", backups.only(unused, contents(db)))
    for code in unused:
        access.delete_room(db, code, "expired")


def _erase_old_records(db: Connection, before: float) -> None:
    """Erase old sign-ins, links and cover that ran out, and the records of deleted classes."""
    has_lapsed = ~sign_ins.c.own_device & sign_ins.c.active_until.is_not(None)
    is_old = (sign_ins.c.began < before) & (func.coalesce(sign_ins.c.active_until, 0) < before)
    db.execute(sign_ins.delete().where(has_lapsed | (sign_ins.c.ended != ""), is_old))
    for when in (invitations.c.expires, grants.c.expires, ended_rooms.c.at):
        db.execute(when.table.delete().where(when < before))
