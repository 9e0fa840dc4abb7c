"""The count of each room's changes, by which any server process can tell that a page is stale.

A stamp is a random alias and a count. Anyone may ask whether one is current, since the alias has
nothing to do with the room's code. A shared table has an alias and a count in its own row.
"""

import json
from collections.abc import Collection
from sqlite3 import Connection
from typing import Literal, get_args

Part = Literal["plan", "game", "work"]
PARTS: tuple[Part, ...] = get_args(Part)

NEVER_CURRENT = "never-current"


def begin(db: Connection, code: str, *parts: Part | int) -> None:
    """A student's number is a part too, so that news for one of them disturbs no other."""
    db.executemany("INSERT INTO changes (code, part) VALUES (?, ?)", [(code, one) for one in parts])


def count(db: Connection, code: str, part: Part | int) -> None:
    """A change of plan is news for every student."""
    db.execute(
        "UPDATE changes SET count = count + 1 "
        "WHERE code = :code AND (part = :part OR :part = 'plan' AND part GLOB '[0-9]*')",
        {"code": code, "part": part},
    )


def stamp(db: Connection, code: str, part: Part | int) -> str:
    query = "SELECT alias || '-' || count FROM changes WHERE code = ? AND part = ?"
    (found,) = db.execute(query, [code, part]).fetchone() or [NEVER_CURRENT]
    return str(found)


def stale(db: Connection, stamps: Collection[str]) -> set[str]:
    aliases = json.dumps([one.partition("-")[0] for one in stamps])
    query = (
        "SELECT alias || '-' || count FROM changes "
        "WHERE alias IN (SELECT value FROM json_each(:aliases)) "
        "UNION ALL SELECT alias || '-' || count FROM tables "
        "WHERE alias IN (SELECT value FROM json_each(:aliases))"
    )
    return set(stamps) - {current for (current,) in db.execute(query, {"aliases": aliases})}
