"""The count of each room's changes, by which any server process can tell that a page is stale.

A stamp is a random alias, a count and perhaps a deadline. Anyone may ask whether one is current,
since the alias has nothing to do with the room's code. A shared table has an alias and a count in
its own row.
"""

import time
from collections.abc import Collection
from typing import Literal, get_args

from sqlalchemy import Connection, bindparam, select, union_all

from pig_core.classroom.rooms.schema import changes, tables

Part = Literal["plan", "game", "work"]
PARTS: tuple[Part, ...] = get_args(Part)

NEVER_CURRENT = "never-current"

_IN_ROOM = changes.c.code == bindparam("room")
_THIS_PART = changes.c.part == bindparam("which")
_COUNT = changes.update().where(_IN_ROOM).values(count=changes.c.count + 1)
_COUNT_ONE = _COUNT.where(_THIS_PART)
_COUNT_PLAN = _COUNT.where(changes.c.part.not_in(["game", "work"]))
_STAMP = select(changes.c.alias, changes.c.count).where(_IN_ROOM, _THIS_PART)
_ALIASES = bindparam("aliases", expanding=True, type_=changes.c.alias.type)
_COUNTS = union_all(
    *(
        select(one.c.alias, one.c.count).where(one.c.alias.in_(_ALIASES))
        for one in (changes, tables)
    )
)


def begin(db: Connection, code: str, *parts: Part | int) -> None:
    """Start counting. A student's number is a part too, so that their news disturbs no other."""
    db.execute(changes.insert(), [{"code": code, "part": str(part)} for part in parts])


def count(db: Connection, code: str, part: Part | int) -> None:
    """Note a change. A change of plan is news for every student."""
    db.execute(_COUNT_PLAN if part == "plan" else _COUNT_ONE, {"room": code, "which": str(part)})


def stamp_of(alias: str, count: int, deadline: int = 0) -> str:
    return f"{alias}-{count}" + (f"@{deadline}" if deadline else "")


def stamp(db: Connection, code: str, part: Part | int) -> str:
    found = db.execute(_STAMP, {"room": code, "which": str(part)}).first()
    return stamp_of(*found) if found else NEVER_CURRENT


def stale(db: Connection, stamps: Collection[str]) -> set[str]:
    aliases = [one.partition("-")[0] for one in stamps]
    current = {stamp_of(*row) for row in db.execute(_COUNTS, {"aliases": aliases}).all()}
    return {one for one in stamps if not _is_current(one, current)}


def _is_current(stamp: str, current: set[str]) -> bool:
    counted, _, deadline = stamp.partition("@")
    return counted in current and not (deadline.isdecimal() and time.time() >= int(deadline))
