"""Shared tables as rows. A table's seed is read here and in `tables`, and goes no further."""

import secrets
import time
from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from pig_core.classroom.rooms import codes
from pig_core.table.shared import SharedTable

SEED_BYTES = 32


class Row(NamedTuple):
    code: str
    table: SharedTable
    stamp: str
    waiting_since: float  # for whoever is `awaited`
    used: float
    room: str | None  # the class, if it was dealt
    deal: int
    number: int  # among the tables of that deal, from 1


def new_seed() -> str:
    """Too long to be worked out from the throws."""
    return secrets.token_hex(SEED_BYTES)


def insert(
    db: Connection,
    table: SharedTable,
    address_hash: str = "",
    dealt: tuple[str | None, int, int] = (None, 0, 0),
) -> str:
    """Gives the new table's code. `dealt` is its room, its deal and its number."""
    while find(db, code := codes.new_code(codes.TABLE_LENGTH)):
        pass
    seed, now = new_seed(), time.time()
    db.execute(
        "INSERT INTO tables (code, seed, state, waiting_since, used, address_hash, room, deal, "
        "number) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [code, seed, msgspec.json.encode(table), now, now, address_hash, *dealt],
    )
    return code


def find(db: Connection, code: str) -> Row | None:
    return next(iter(select(db, "code = ?", code)), None)


def select(db: Connection, where: str, *values: object) -> list[Row]:
    rows = db.execute(
        "SELECT code, state, alias || '-' || count, waiting_since, used, room, deal, number "
        f"FROM tables WHERE {where} ORDER BY deal, number",
        values,
    )
    return [Row(code, replayed(state), *rest) for code, state, *rest in rows]


def seed(db: Connection, code: str) -> int:
    return int(db.execute("SELECT seed FROM tables WHERE code = ?", [code]).fetchone()[0], 16)


def save(db: Connection, row: Row, table: SharedTable, plays_on: bool = True) -> None:
    """With any moves that are now the computers' to make, so that no game waits on one."""
    before, table = row.table, table.after_computers(seed(db, row.code)) if plays_on else table
    if table == before:
        return
    now = time.time()
    waits_on = (table.place, table.awaited) == (before.place, before.awaited)
    since = row.waiting_since if waits_on and table.match else now
    db.execute(
        "UPDATE tables SET state = ?, count = count + 1, waiting_since = ?, used = ? "
        "WHERE code = ?",
        [msgspec.json.encode(table), since, now, row.code],
    )


@lru_cache(512)
def replayed(state: bytes) -> SharedTable:
    return msgspec.json.decode(state, type=SharedTable)
