"""Rate limits, kept in the database so that they hold across server processes and restarts.

A caller who goes past one is refused for a while. A whole school can share one address, so an
address is never refused: past its limit, each try from it just takes longer.
"""

import time
from dataclasses import dataclass
from typing import NamedTuple

from pig_core.classroom.rooms.database import Database, hashed
from pig_core.errors import NotAllowedError

WINDOW, DELAY = 60.0, 2.0  # seconds


class Caller(NamedTuple):
    session: str
    address: str


@dataclass(frozen=True)
class RateLimit:
    """How many of something are allowed in any `WINDOW`."""

    kind: str
    per_session: int
    per_address: int

    def delay(self, database: Database, caller: Caller) -> float:
        """The seconds that this caller must wait before trying."""
        query = "SELECT count(*) FROM attempts WHERE who_hash = ? AND kind = ? AND abs(at - ?) < ?"
        with database.transaction(writes=False) as db:
            by_session, by_address = (
                db.execute(query, [who, self.kind, time.time(), WINDOW]).fetchone()[0]
                for who in _hashes(caller)
            )
        if by_session >= self.per_session:
            raise NotAllowedError(f"That is a lot of {self.kind}. Wait a minute, then try again.")
        return DELAY if by_address >= self.per_address else 0

    def count(self, database: Database, caller: Caller) -> None:
        """Note one more, and erase whatever is too old to matter."""
        with database.transaction() as db:
            now = time.time()
            db.execute("DELETE FROM attempts WHERE abs(at - ?) >= ?", [now, WINDOW])
            rows = [(who, self.kind, now) for who in _hashes(caller)]
            db.executemany("INSERT INTO attempts VALUES (?, ?, ?)", rows)


WRONG_CODES = RateLimit("wrong codes", per_session=8, per_address=40)
WRONG_PASSWORDS = RateLimit("wrong passwords", per_session=5, per_address=10)
NEW_CLASSES = RateLimit("new classes", per_session=10, per_address=30)
NEW_TABLES = RateLimit("new tables", per_session=6, per_address=60)
JOINS = RateLimit("joins", per_session=10, per_address=300)


def _hashes(caller: Caller) -> tuple[str, str]:
    return hashed(f"session {caller.session}"), hashed(f"address {caller.address}")
