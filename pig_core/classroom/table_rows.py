"""Shared tables as rows. A table's seed is read here and in `tables`, and goes no further."""

import secrets
import time
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, bindparam, select

from pig_core.classroom import changes, codes
from pig_core.classroom.schema import tables
from pig_core.table.shared import SharedTable

SEED_BYTES = 32

_THIS_TABLE = tables.c.code == bindparam("table")
_ROWS = select(
    *tables.c["code", "state", "alias", "count", "waiting_since", "used", "room", "deal", "number"]
)
BY_CODE, _SEED = _ROWS.where(_THIS_TABLE), select(tables.c.seed).where(_THIS_TABLE)
_SAVE = tables.update().where(_THIS_TABLE).values(count=tables.c.count + 1)


class StoredTable(NamedTuple):
    code: str
    table: SharedTable
    stamp: str
    waiting_since: float  # for whoever is `awaited`
    used: float
    room: str | None  # the class, if it was dealt
    deal: int
    number: int  # among the tables of that deal, from 1


def new_seed() -> str:
    """A random seed, too long to be worked out from the throws."""
    return secrets.token_hex(SEED_BYTES)


def insert(
    db: Connection,
    table: SharedTable,
    address_hash: str = "",
    dealt: tuple[str | None, int, int] = (None, 0, 0),
) -> str:
    """Store a new table and return its code. `dealt` is its room, its deal and its number."""
    while find(db, code := codes.new_code(codes.TABLE_LENGTH)):
        pass
    (room, deal, number), now = dealt, time.time()
    row = {"code": code, "seed": new_seed(), "state": msgspec.json.encode(table)}
    place = {"address_hash": address_hash, "room": room, "deal": deal, "number": number}
    db.execute(tables.insert(), {**row, **place, "waiting_since": now, "used": now})
    return code


def find(db: Connection, code: str) -> StoredTable | None:
    found = db.execute(BY_CODE, {"table": code}).first()
    return row_of(*found) if found else None


def where(db: Connection, *conditions: ColumnElement[bool]) -> list[StoredTable]:
    rows = db.execute(_ROWS.where(*conditions).order_by(tables.c.deal, tables.c.number))
    return [row_of(*row) for row in rows]


def row_of(code: str, state: bytes, alias: str, count: int, *rest: Any) -> StoredTable:
    """The table whose columns `BY_CODE` has selected."""
    return StoredTable(code, decode(state), changes.stamp_of(alias, count), *rest)


def seed(db: Connection, code: str) -> int:
    return int(db.execute(_SEED, {"table": code}).scalar_one(), 16)


def save(db: Connection, row: StoredTable, table: SharedTable, plays_on: bool = True) -> None:
    """Store a table, after any moves that are now the computers', so no game waits on one."""
    if plays_on and table.awaits_computer:
        table = table.after_computers(seed(db, row.code))
    if table == (before := row.table):
        return
    now = time.time()
    waits_on = (table.move_id, table.awaited) == (before.move_id, before.awaited)
    since = row.waiting_since if waits_on and table.match else now
    state = msgspec.json.encode(table)
    db.execute(_SAVE, {"table": row.code, "state": state, "waiting_since": since, "used": now})


@lru_cache(512)
def decode(state: bytes) -> SharedTable:
    return msgspec.json.decode(state, type=SharedTable)
