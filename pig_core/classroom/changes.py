"""Change counters for each room, by which any server process can tell that a page is stale.

A stamp is a random alias, a count and perhaps a deadline. Anyone may ask whether one is current,
since the alias has nothing to do with the room's code. A sign-in and a shared table each have an
alias and a count in their own row, and the stamp of a sign-in that has ended is stale.
"""

import time
from collections.abc import Collection
from typing import Literal, get_args

from sqlalchemy import Connection, bindparam, select, union_all

from pig_core.classroom.schema import changes, sign_ins, tables

Part = Literal["plan", "game", "work"]
PARTS: tuple[Part, ...] = get_args(Part)

NEVER_CURRENT = "never-current"

_IN_ROOM = changes.c.code == bindparam("room")
_THIS_PART = changes.c.part == bindparam("which")
_COUNT = changes.update().where(_IN_ROOM, _THIS_PART).values(count=changes.c.count + 1)
_NOTIFY = sign_ins.update().values(count=sign_ins.c.count + 1)
_NOTIFY_CLASS = _NOTIFY.where(sign_ins.c.code == bindparam("room"), sign_ins.c.ended == "")
_NOTIFY_STUDENT = _NOTIFY.where(
    sign_ins.c.student == bindparam("whom"), sign_ins.c.token_hash != bindparam("but")
)
_STAMP = select(changes.c.alias, changes.c.count).where(_IN_ROOM, _THIS_PART)
_WATCHED = union_all(
    select(*changes.c["alias", "count"]),
    select(*tables.c["alias", "count"]),
    select(*sign_ins.c["alias", "count"]).where(sign_ins.c.ended == ""),
).subquery()
_COUNTS = select(_WATCHED).where(_WATCHED.c.alias.in_(bindparam("aliases", expanding=True)))


def begin(db: Connection, code: str) -> None:
    """Start counting a room's changes."""
    db.execute(changes.insert(), [{"code": code, "part": part} for part in PARTS])


def increment(db: Connection, code: str, part: Part) -> None:
    """Count a change to a part of a room. A change of plan also notifies every student."""
    db.execute(_COUNT, {"room": code, "which": part})
    if part == "plan":
        db.execute(_NOTIFY_CLASS, {"room": code})


def notify(db: Connection, student: int, but: str = "") -> None:
    """Mark a student's devices as stale, but for the one with this token's hash."""
    db.execute(_NOTIFY_STUDENT, {"whom": student, "but": but})


def stamp_of(alias: str, count: int, deadline: int = 0) -> str:
    return f"{alias}-{count}" + (f"@{deadline}" if deadline else "")


def stamp(db: Connection, code: str, part: Part) -> str:
    found = db.execute(_STAMP, {"room": code, "which": part}).first()
    return stamp_of(*found) if found else NEVER_CURRENT


def stale(db: Connection, stamps: Collection[str]) -> set[str]:
    aliases = [one.partition("-")[0] for one in stamps]
    current = {stamp_of(*row) for row in db.execute(_COUNTS, {"aliases": aliases}).all()}
    return {one for one in stamps if not _is_current(one, current)}


def _is_current(stamp: str, current: set[str]) -> bool:
    counted, _, deadline = stamp.partition("@")
    return counted in current and not (deadline.isdecimal() and time.time() >= int(deadline))
