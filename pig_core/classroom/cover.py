"""Cover links. A class has at most one, which lets a colleague run it until a set time."""

import time

from sqlalchemy import select

from pig_core.classroom import access, teachers
from pig_core.classroom.access import Key
from pig_core.classroom.database import Database
from pig_core.classroom.schema import invitations
from pig_core.errors import InputError

LONGEST_DAYS = 31  # after today


class Cover:
    def __init__(self, database: Database) -> None:
        self._transaction = database.transaction

    def invite(self, key: Key, until: float) -> str:
        """Make the secret of a class's cover link, and withdraw any earlier one."""
        if not 0 < (until - time.time()) / 86_400 <= LONGEST_DAYS + 2:  # with today, in any zone
            raise InputError(f"A cover link must end within the next {LONGEST_DAYS} days.")
        with self._transaction() as db:
            code = access.owned(db, key, "owner").code
            teachers.withdraw_cover(db, code)
            return teachers.invite(db, code, "cover", until, single_use=False)

    def until(self, key: Key) -> float | None:
        """When a class's cover link runs out, if it has one that works."""
        works = (invitations.c.role == "cover") & (invitations.c.expires > time.time())
        with self._transaction(writes=False) as db:
            is_its = invitations.c.code == access.owned(db, key).code
            until: float | None = db.scalar(select(invitations.c.expires).where(is_its, works))
        return until

    def withdraw(self, key: Key) -> None:
        """Stop a class's cover link, and shut out whoever has opened it."""
        with self._transaction() as db:
            teachers.withdraw_cover(db, access.owned(db, key, "owner").code)
