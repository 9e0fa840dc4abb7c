"""Teachers: the one key that signs each in, and the links that add a class to theirs."""

import re
import time
from typing import Literal, NamedTuple

from sqlalchemy import Connection, or_, select

from pig_core.classroom.rooms import access, codes
from pig_core.classroom.rooms.access import Key, Role, Room
from pig_core.classroom.rooms.database import Database, hashed, put
from pig_core.classroom.rooms.endings import NotFoundError
from pig_core.classroom.rooms.schema import grants, invitations, rooms, teachers
from pig_core.errors import NotAllowedError

USUAL_ADDRESS = "http://localhost:8501"
LINK_FRAGMENT = "link"  # a link's secret follows "#link=", which a browser sends to no server
REPLACED = "That sign-in key was replaced. Sign in with the new one."

Standing = Literal["known", "replaced", "unknown"]  # what a data folder makes of a sign-in key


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

    def role(self, key: Key) -> Role | None:
        """What a sign-in key's holder is to a class, if anything."""
        return next(
            (role for room, role in self.classes(key.secret) if room.code == key.code), None
        )

    def standing(self, secret: str) -> Standing:
        query = select(teachers.c.replaced).where(teachers.c.key_hash == hashed(secret))
        with self._transaction(writes=False) as db:
            is_replaced = db.scalar(query)
        return "unknown" if is_replaced is None else "replaced" if is_replaced else "known"

    def replace_key(self, old: str, new: str) -> None:
        """Move a teacher to a new key, and make it the only way in to the classes that they own.

        Whoever saw the old key could have made a cover link, and whoever opened a private link has
        a key of their own. So those stop too.
        """
        with self._transaction() as db:
            teacher = _number(db, old)
            owned = select(grants.c.code).where(
                grants.c.teacher == teacher, grants.c.role == "owner"
            )
            mine = db.scalars(owned).all()
            db.execute(invitations.delete().where(invitations.c.code.in_(mine)))
            db.execute(grants.delete().where(grants.c.code.in_(mine), grants.c.teacher != teacher))
            db.execute(teachers.update().where(teachers.c.id == teacher), {"key_hash": hashed(new)})
            db.execute(teachers.insert().values(key_hash=hashed(old), replaced=True))

    def accept(self, secret: str, invitation: str) -> list[str]:
        """Add the classes of a link to a teacher's, and give their codes."""
        is_it = invitations.c.secret_hash == hashed(invitation)
        stands = or_(invitations.c.expires.is_(None), invitations.c.expires > time.time())
        with self._transaction() as db:
            if not (found := db.execute(select(invitations).where(is_it, stands)).all()):
                raise NotFoundError(
                    "That link does not open any class here. It may have run out, been used or "
                    "been withdrawn. Ask for a new one."
                )
            for one in found:
                grant(db, secret, one.code, one.role, one.expires if one.role == "cover" else None)
            db.execute(invitations.delete().where(is_it, invitations.c.single_use))
        return [one.code for one in found]


def grant(db: Connection, secret: str, code: str, role: Role, expires: float | None = None) -> None:
    """Let the holder of a sign-in key run a class. An owner stays one."""
    teacher = _number(db, secret)
    held = select(grants.c.role).where(grants.c.teacher == teacher, grants.c.code == code)
    if db.scalar(held) != "owner":
        put(db, grants, teacher=teacher, code=code, role=role, expires=expires)


def _number(db: Connection, secret: str) -> int:
    """The id of the teacher who has a sign-in key. A key that is new makes a new teacher."""
    key_hash = hashed(secret)
    found = db.execute(select(teachers).where(teachers.c.key_hash == key_hash)).first()
    if found is None:
        found = db.execute(teachers.insert().values(key_hash=key_hash).returning(teachers)).one()
    if found.replaced:
        raise NotAllowedError(REPLACED)
    return int(found.id)


def invite(
    db: Connection, code: str, role: Role, expires: float, single_use: bool, secret: str = ""
) -> str:
    """Make the secret of a link to a class, or add the class to the link that has `secret`."""
    secret = secret or codes.new_secret()
    row = {"role": role, "expires": expires, "single_use": single_use}
    db.execute(invitations.insert().values(secret_hash=hashed(secret), code=code, **row))
    return secret


def link_to(address: str, secret: str) -> str:
    """The link that carries a secret, for the app at this address."""
    return f"{address}/lead#{LINK_FRAGMENT}={secret}"


def secret_in(link: str) -> str:
    """The secret in a pasted link, or in a private link of an older version. Empty if none."""
    found = re.search(rf"(?:#{LINK_FRAGMENT}|[?&]key)=([\w-]+)", link[:500])
    return found[1] if found else ""
