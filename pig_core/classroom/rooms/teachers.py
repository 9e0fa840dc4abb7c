"""Teachers: the one key that signs each in, and the links that add a class to theirs."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, or_, select

from pig_core.classroom.rooms import access, codes
from pig_core.classroom.rooms.access import Role, Room
from pig_core.classroom.rooms.database import Database, hashed, put
from pig_core.classroom.rooms.endings import NotFoundError
from pig_core.classroom.rooms.schema import grants, invitations, rooms, teachers


class Granted(NamedTuple):
    room: Room
    role: Role


class Teachers:
    def __init__(self, database: Database) -> None:
        self._transaction = database.transaction

    def classes(self, secret: str) -> list[Granted]:
        """The classes that a sign-in key opens, by name."""
        query = access.GRANTED.order_by(rooms.c.name, rooms.c.code)
        with self._transaction(writes=False) as db:
            rows = db.execute(query, {"key_hash": hashed(secret), "now": time.time()})
            return [Granted(access.room_in(row), row.role) for row in rows]

    def accept(self, secret: str, invitation: str) -> list[str]:
        """Add the classes of a link to a teacher's, and give their codes."""
        is_it = invitations.c.secret_hash == hashed(invitation)
        stands = or_(invitations.c.expires.is_(None), invitations.c.expires > time.time())
        with self._transaction() as db:
            if not (found := db.execute(select(invitations).where(is_it, stands)).all()):
                raise NotFoundError(
                    "That link does not open any class here. It may have run out or been replaced."
                )
            for one in found:
                grant(db, secret, one.code, one.role, one.expires if one.role == "cover" else None)
            db.execute(invitations.delete().where(is_it, invitations.c.single_use))
        return [one.code for one in found]


def grant(db: Connection, secret: str, code: str, role: Role, expires: float | None = None) -> None:
    """Let the holder of a sign-in key run a class. An owner stays one."""
    key_hash = hashed(secret)
    teacher = db.scalar(select(teachers.c.id).where(teachers.c.key_hash == key_hash))
    if teacher is None:
        teacher = db.scalar(teachers.insert().values(key_hash=key_hash).returning(teachers.c.id))
    held = select(grants.c.role).where(grants.c.teacher == teacher, grants.c.code == code)
    if db.scalar(held) != "owner":
        put(db, grants, teacher=teacher, code=code, role=role, expires=expires)


def invite(db: Connection, code: str, role: Role, expires: float, single_use: bool) -> str:
    """Make the secret of a link to a class."""
    secret = codes.new_secret()
    row = {"role": role, "expires": expires, "single_use": single_use}
    db.execute(invitations.insert().values(secret_hash=hashed(secret), code=code, **row))
    return secret
