"""Deleting rooms and replacing keys, and remembering that it was done.

So a browser can be told that its class has ended, and is never told so merely because the server
was started with another data folder.
"""

import time
from sqlite3 import Connection
from typing import Literal

from pig_core.classroom.rooms import changes
from pig_core.classroom.rooms.database import hashed
from pig_core.errors import NotAllowedError, PigError

DAY = 86_400  # seconds
KEPT_FOR_DAYS, EMPTY_FOR_DAYS = 180, 21  # since its last use; the same, if nobody ever joined
REMEMBERED_FOR_DAYS = 365

Reason = Literal["deleted", "expired", "replaced"]
REASONS: dict[Reason, str] = {
    "deleted": "was deleted.",
    "expired": "was deleted, after a long time unused.",
    "replaced": "has a new private link. Ask whoever looks after Pig Lab for it.",
}


class NotFoundError(NotAllowedError):
    """This data folder has never heard of a key or a student. Another folder may have."""


class RetiredKeyError(NotAllowedError):
    """The key's class was deleted, or given a new key."""


def delete_room(db: Connection, code: str, reason: Reason = "deleted") -> None:
    _retire_key(db, code, reason)
    db.execute("DELETE FROM rooms WHERE code = ?", [code])


def delete_unused_rooms(db: Connection) -> None:
    now = time.time()
    unused = db.execute(
        "SELECT code FROM rooms WHERE used < ? AND (used < ? OR NOT EXISTS "
        "(SELECT 1 FROM students WHERE students.code = rooms.code))",
        [now - EMPTY_FOR_DAYS * DAY, now - KEPT_FOR_DAYS * DAY],
    )
    for (code,) in unused.fetchall():
        delete_room(db, code, "expired")
    db.execute("DELETE FROM retired_keys WHERE at < ?", [now - REMEMBERED_FOR_DAYS * DAY])


def replace_key(db: Connection, code: str, key: str) -> None:
    _retire_key(db, code, "replaced")
    row = (hashed(key), time.time(), code)
    db.execute("UPDATE rooms SET key_hash = ?, used = ? WHERE code = ?", row)
    changes.count(db, code, "plan")


def has_ended(db: Connection, code: str) -> bool:
    query = "SELECT 1 FROM retired_keys WHERE code = ? AND reason != 'replaced'"
    return db.execute(query, [code]).fetchone() is not None


def why_key_fails(db: Connection, key: str) -> PigError:
    query = "SELECT code, reason FROM retired_keys WHERE key_hash = ?"
    if row := db.execute(query, [hashed(key)]).fetchone():
        code, reason = row
        return RetiredKeyError(f"Class {code} {REASONS[reason]}")
    return NotFoundError(
        "That private link does not open any class here. Check that it is whole, and that Pig "
        "Lab was started with its usual data folder."
    )


def _retire_key(db: Connection, code: str, reason: Reason) -> None:
    db.execute(
        "INSERT OR REPLACE INTO retired_keys SELECT key_hash, code, ?, ? FROM rooms WHERE code = ?",
        [time.time(), reason, code],
    )
