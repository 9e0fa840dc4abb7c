"""Authorisation: the room that a teacher's key opens, and the student signed in at a device.

Everything that reads or changes a room starts here. Only the hashes of keys and tokens are stored.
"""

import math
import time
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import msgspec
from sqlalchemy import Connection, Row, bindparam, or_, select

from pig_core.classroom import changes, schema
from pig_core.classroom.database import hashed
from pig_core.classroom.plan import LEADS_FOR_HOURS, Plan
from pig_core.classroom.schema import ended_rooms, grants, rooms, sign_ins, students, teachers
from pig_core.errors import NotAllowedError

AnyRow = Row[*tuple[Any, ...]]
Role = Literal["owner", "cover"]

# Whether a student's work is kept with the class. Only those who joined before that was
# promised are "unasked", or can say "no".
Consent = Literal["yes", "no", "unasked"]

SignOutReason = Literal["switched", "period", "replaced", "removed", "deleted"]
SIGN_OUT_MESSAGES: dict[SignOutReason, str] = {
    "switched": "You are signed out. Your class keeps your work.",
    "period": "The period is over, so you are signed out. Your class keeps your work.",
    "replaced": "You have a new card, so you are signed out. Ask your teacher for it.",
    "removed": "Your teacher has taken that nickname off the class list.",
    "deleted": "That class has ended.",
}
NOT_YOURS = (
    "That class is not one of yours here. If it was, its cover link has ended, or it was given a "
    "new link."
)


class NotFoundError(NotAllowedError):
    """A key or a student is unknown in this data folder. Another folder may know it."""


class SignedOutError(NotAllowedError):
    """This device's sign-in is over."""

    def __init__(self, why: SignOutReason) -> None:
        super().__init__(SIGN_OUT_MESSAGES[why])


class Key(NamedTuple):
    """A teacher's sign-in key, and the class that they are asking about."""

    secret: str
    code: str


class Room(NamedTuple):
    """A class, as its teacher and its students see it."""

    code: str
    name: str
    plan: Plan
    stamp: str  # current until the plan changes, or someone is removed
    led: float  # when the teacher last moved the class on


class Student(NamedTuple):
    """A student, as the teacher sees them."""

    number: int  # never used again, as a nickname may be
    nickname: str
    status: Literal["here", "away"]  # whether a device of theirs is in use this period
    consent: Consent


class Member(NamedTuple):
    """A student as their own device sees them, without their real name."""

    room: Room
    number: int
    nickname: str
    consent: Consent
    stamp: str  # current until the room's is not, there is news for them, or the sign-in lapses
    revision: int  # of their work
    card: str  # their code, if they came without it, and otherwise empty
    card_hash: str
    own_device: bool
    active_until: float


_of_plan = schema.changes
_ROOM_COLUMNS = (
    *(rooms.c.code, rooms.c.name, rooms.c.plan, rooms.c.led),
    *(_of_plan.c.alias.label("plan_alias"), _of_plan.c.count.label("plan_count")),
)
_IS_ITS_PLAN = (_of_plan.c.code == rooms.c.code) & (_of_plan.c.part == "plan")
_ROOMS = select(*_ROOM_COLUMNS).join_from(rooms, _of_plan, _IS_ITS_PLAN)
_ROOM = _ROOMS.where(rooms.c.code == bindparam("code"))
GRANTED = (  # the rooms that a key opens now, each with its role
    _ROOMS.add_columns(grants.c.role)
    .join(grants, grants.c.code == rooms.c.code)
    .join(teachers)
    .where(teachers.c.key_hash == bindparam("key_hash"), ~teachers.c.replaced)
    .where(or_(grants.c.expires.is_(None), grants.c.expires > bindparam("now")))
)
_GRANT = GRANTED.where(rooms.c.code == bindparam("code"))

THIS_SIGN_IN = (sign_ins.c.code == bindparam("room")) & (sign_ins.c.token_hash == bindparam("hash"))
IS_ACTIVE = (sign_ins.c.ended == "") & (sign_ins.c.active_until > bindparam("now"))
_SIGN_IN = (
    select(*_ROOM_COLUMNS, rooms.c.used, *(one for one in sign_ins.c if one.name != "code"))
    .add_columns(sign_ins.c.count.label("news"))
    .add_columns(students.c.nickname, students.c.consent, students.c.revision, students.c.card)
    .select_from(sign_ins.join(rooms).join(_of_plan, _IS_ITS_PLAN))
    .outerjoin(students, students.c.id == sign_ins.c.student)
    .where(THIS_SIGN_IN)
)
_IS_HERE = select(sign_ins).where(sign_ins.c.student == students.c.id, IS_ACTIVE).exists()
_EVERYONE = (
    select(students.c.id, students.c.nickname, _IS_HERE, students.c.consent)
    .where(students.c.code == bindparam("code"))
    .order_by(students.c.id)
)
_UPDATE_ROOM = rooms.update().where(rooms.c.code == bindparam("room"))


@lru_cache(64)
def _plan(saved: bytes) -> Plan:
    return msgspec.json.decode(saved, type=Plan)


def plan_in_force(saved: bytes, led: float) -> Plan:
    """A room's stored plan, ended if its teacher has not led for too long."""
    has_lapsed = time.time() - led > LEADS_FOR_HOURS * 3600
    return _plan(saved).ended() if has_lapsed else _plan(saved)


def room_in(row: AnyRow) -> Room:
    """The room in a row of `GRANTED`, or of another query that begins as it does."""
    code, name, saved, led, alias, count = row[: len(_ROOM_COLUMNS)]
    return Room(code, name, plan_in_force(saved, led), changes.stamp_of(alias, count), led)


def find_room(db: Connection, code: str) -> Room | None:
    row = db.execute(_ROOM, {"code": code}).first()
    return room_in(row) if row else None


def authorise(db: Connection, key: Key, needs: Role = "cover") -> Room:
    """The room that a key opens, provided that its holder has at least this role."""
    asking = {"key_hash": hashed(key.secret), "code": key.code, "now": time.time()}
    if (row := db.execute(_GRANT, asking).first()) is None:
        deleted = was_deleted(db, key.code)
        raise NotFoundError("That class was deleted." if deleted else NOT_YOURS)
    if needs == "owner" and row.role != "owner":
        raise NotAllowedError("A cover link cannot do that. Ask the class's own teacher.")
    return room_in(row)


def this_sign_in(code: str, token: str) -> dict[str, Any]:
    """The parameters of `THIS_SIGN_IN`."""
    return {"room": code, "hash": hashed(token)}


def sign_in_row(db: Connection, code: str, token: str) -> AnyRow:
    """A sign-in, ended or not, with its student and room.

    A stranger gets the same answer whether or not the room exists, so this tests no code.
    """
    if row := db.execute(_SIGN_IN, this_sign_in(code, token)).first():
        return row
    if was_deleted(db, code):
        raise SignedOutError("deleted")
    raise NotFoundError("Your class cannot be found just now.")


def sign_out_reason(row: AnyRow) -> SignOutReason | None:
    """The reason why the sign-in in a `sign_in_row` is over, or None."""
    if row.student is None:
        return row.ended or "removed"
    has_lapsed = not row.own_device and (row.active_until or math.inf) <= time.time()
    return row.ended or ("period" if has_lapsed else None)


def member_in(row: AnyRow) -> Member:
    """The student in a `sign_in_row`, or a `SignedOutError`."""
    if why := sign_out_reason(row):
        raise SignedOutError(why)
    room, until = room_in(row), row.active_until or 0
    deadline = 0 if row.own_device else math.ceil(until)
    return Member(
        room,
        row.student,
        row.nickname,
        row.consent,
        changes.stamp_of(row.alias, row.news, deadline),
        row.revision,
        row.card if row.walked_in else "",
        hashed(row.card),
        row.own_device,
        until,
    )


def member(db: Connection, code: str, token: str) -> Member:
    return member_in(sign_in_row(db, code, token))


def everyone(db: Connection, code: str) -> list[Student]:
    """The class's students, here or away, in the order that they were added."""
    rows = db.execute(_EVERYONE, {"code": code, "now": time.time()}).all()
    return [Student(n, name, "here" if here else "away", said) for n, name, here, said in rows]


def authorise_for_student(db: Connection, key: Key, number: int, needs: Role = "cover") -> Room:
    """The room that a key opens, provided that this student is in it."""
    room = authorise(db, key, needs)
    if db.scalar(select(students.c.code).where(students.c.id == number)) != room.code:
        raise NotAllowedError("That student is no longer in this class.")
    return room


def update_room(db: Connection, code: str, **columns: object) -> None:
    """Change a room's columns, and restart the time for which it is kept."""
    db.execute(_UPDATE_ROOM, {"room": code, "used": time.time(), "idle": 0, **columns})


def save_plan(db: Connection, code: str, plan: Plan, leads: bool = False) -> None:
    """Replace the plan. If the teacher `leads`, students follow it for some hours from now."""
    if leads:
        now = time.time()
        update_room(db, code, plan=msgspec.json.encode(plan.led(now)), led=now)
    else:
        update_room(db, code, plan=msgspec.json.encode(plan))
    changes.increment(db, code, "plan")


def delete_room(db: Connection, code: str, why: Literal["deleted", "expired"] = "deleted") -> None:
    """Delete a room, and record that, so that a browser can tell it from a wrong data folder."""
    db.execute(ended_rooms.insert().values(code=code, reason=why, at=time.time()))
    db.execute(rooms.delete().where(rooms.c.code == code))


def was_deleted(db: Connection, code: str) -> bool:
    return db.scalar(select(ended_rooms.c.code).where(ended_rooms.c.code == code)) is not None
