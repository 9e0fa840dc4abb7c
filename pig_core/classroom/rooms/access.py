"""Who is asking: the room that a teacher's key opens, and the student that a token names.

Everything that reads or changes a room starts here. Only the hashes of keys and tokens are stored.
"""

import time
from sqlite3 import Connection
from typing import Literal, NamedTuple

import msgspec

from pig_core.classroom.rooms import changes, endings
from pig_core.classroom.rooms.database import hashed
from pig_core.classroom.rooms.plan import LEADS_FOR_HOURS, Plan
from pig_core.errors import NotAllowedError

# Whether a student's work is kept with the class. Only those who joined before that was
# promised are "unasked", or can say "no".
Consent = Literal["yes", "no", "unasked"]

WHY_OUT = {
    "left": "You have left the class.",
    "removed": "Your teacher has removed you from the class.",
    "cleared": "Your teacher has cleared the class list. If it is your class, join again.",
    "moved": "Your place in the class has moved to another device. To move it back, ask your "
    "teacher for a return code.",
    "ended": "That class has ended.",
}


class Room(NamedTuple):
    code: str
    plan: Plan
    stamp: str  # current until the plan changes, or someone is removed
    lapsed: bool  # the teacher has not led for hours


class Student(NamedTuple):
    """As the teacher sees them."""

    number: int  # never used again, as a nickname may be
    nickname: str
    status: Literal["here", "left"]
    consent: Consent


class Member(NamedTuple):
    """A student, as their own browser sees them."""

    room: Room
    number: int
    nickname: str
    consent: Consent
    stamp: str  # current until the room's is not, or there is news for this student


def find_room(db: Connection, column: Literal["code", "key_hash"], value: str) -> Room | None:
    row = db.execute(f"SELECT code, plan, led FROM rooms WHERE {column} = ?", [value]).fetchone()
    if row is None:
        return None
    code, plan, led = row
    lapsed = time.time() - led > LEADS_FOR_HOURS * 3600
    return Room(code, msgspec.json.decode(plan, type=Plan), changes.stamp(db, code, "plan"), lapsed)


def owned(db: Connection, key: str) -> Room:
    if room := find_room(db, "key_hash", hashed(key)):
        return room
    raise endings.why_key_fails(db, key)


def member(db: Connection, code: str, token: str) -> Member:
    """A stranger gets the same answer whether or not the room exists, so this tests no code."""
    row = db.execute(
        "SELECT status, id, nickname, consent FROM students WHERE code = ? AND token_hash = ?",
        [code, hashed(token)],
    ).fetchone()
    status = row[0] if row else "ended" if endings.has_ended(db, code) else ""
    if status in WHY_OUT:
        raise NotAllowedError(f"{WHY_OUT[status]} Your own work is still here.")
    if not status or (room := find_room(db, "code", code)) is None:
        raise endings.NotFoundError("Your class cannot be found just now.")
    if room.lapsed:
        room = room._replace(plan=room.plan.unattended())
    _, number, nickname, consent = row
    return Member(room, number, nickname, consent, changes.stamp(db, code, number))


def everyone(db: Connection, code: str) -> list[Student]:
    """With those who have left, in the order that they joined."""
    rows = db.execute(
        "SELECT id, nickname, status, consent FROM students "
        "WHERE code = ? AND nickname NOT NULL ORDER BY id",
        [code],
    )
    return [Student(*row) for row in rows]


def room_with(db: Connection, key: str, number: int) -> Room:
    """The key's room, provided that this student is one of its own."""
    room = owned(db, key)
    query = "SELECT 1 FROM students WHERE code = ? AND id = ? AND nickname NOT NULL"
    if db.execute(query, [room.code, number]).fetchone() is None:
        raise NotAllowedError("That student is no longer in this class.")
    return room


def note_use(db: Connection, code: str) -> None:
    """A room is kept for so long after this."""
    db.execute("UPDATE rooms SET used = ? WHERE code = ?", [time.time(), code])


def save_plan(db: Connection, code: str, plan: Plan) -> None:
    db.execute("UPDATE rooms SET plan = ? WHERE code = ?", [msgspec.json.encode(plan), code])
    note_use(db, code)
    changes.count(db, code, "plan")


def note_lead(db: Connection, code: str) -> None:
    db.execute("UPDATE rooms SET led = ? WHERE code = ?", [time.time(), code])
