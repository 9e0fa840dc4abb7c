"""Rate limits, kept in the database so that they hold across server processes and restarts.

A caller who goes past one is refused for a while. A whole school can share one address, so past
its limit each try from an address just takes longer. Only one that guesses at cards is refused.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from pig_core.classroom.database import Database, hashed
from pig_core.classroom.schema import attempts
from pig_core.errors import NotAllowedError

WINDOW, DELAY = 60.0, 2.0  # seconds

_IS_RECENT = func.abs(attempts.c.at - bindparam("now")) < WINDOW
_TRIES = select(func.count()).where(
    attempts.c.who_hash == bindparam("who"), attempts.c.kind == bindparam("kind"), _IS_RECENT
)


class Caller(NamedTuple):
    session: str
    address: str


@dataclass(frozen=True)
class RateLimit:
    """The number of tries of one kind that are allowed in any `WINDOW`."""

    kind: str
    per_session: int
    per_address: int
    refuses_address: bool = False

    def delay(self, database: Database, caller: Caller) -> float:
        """The seconds that this caller must wait before trying."""
        with database.transaction(writes=False) as db:
            return self._delay(db, caller)

    def count(self, database: Database, caller: Caller) -> None:
        with database.transaction() as db:
            self._count(db, caller)

    @contextmanager
    def count_failure(self, database: Database, caller: Caller) -> Iterator[None]:
        """Count a try before it is made, and take it back if it works.

        So tries that are made at the same moment cannot all slip under the limit.
        """
        with database.transaction() as db:
            self._delay(db, caller)
            at = self._count(db, caller)
        yield
        with database.transaction() as db:
            theirs = attempts.c.who_hash.in_(_hashes(caller)), attempts.c.kind == self.kind
            db.execute(attempts.delete().where(*theirs, attempts.c.at == at))

    def _delay(self, db: Connection, caller: Caller) -> float:
        asking = {"kind": self.kind, "now": time.time()}
        by_session, by_address = (
            db.execute(_TRIES, asking | {"who": who}).scalar_one() for who in _hashes(caller)
        )
        is_flood = self.refuses_address and by_address >= self.per_address
        if by_session >= self.per_session or is_flood:
            raise NotAllowedError(f"That is a lot of {self.kind}. Wait a minute, then try again.")
        return DELAY if by_address >= self.per_address else 0

    def _count(self, db: Connection, caller: Caller) -> float:
        """Record a try, erase those too old to matter, and return its time."""
        now = time.time()
        db.execute(attempts.delete().where(~_IS_RECENT), {"now": now})
        rows = [{"who_hash": who, "kind": self.kind, "at": now} for who in _hashes(caller)]
        db.execute(attempts.insert(), rows)
        return now


WRONG_CODES = RateLimit("wrong codes", per_session=8, per_address=40)
WRONG_CARDS = RateLimit("wrong codes for cards", 8, per_address=120, refuses_address=True)
WRONG_PASSWORDS = RateLimit("wrong passwords", per_session=5, per_address=10)
WRONG_KEYS = RateLimit("wrong keys", per_session=5, per_address=10)
NEW_CLASSES = RateLimit("new classes", per_session=10, per_address=30)
NEW_TABLES = RateLimit("new tables", per_session=6, per_address=60)
JOINS = RateLimit("joins", per_session=10, per_address=300)


def _hashes(caller: Caller) -> tuple[str, str]:
    return hashed(f"session {caller.session}"), hashed(f"address {caller.address}")
