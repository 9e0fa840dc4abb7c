"""Teachers: the one key that signs each in, and the links that add a class to theirs."""

import re
import time
from typing import Literal, NamedTuple, get_args

from sqlalchemy import ColumnElement, Connection, func, or_, select

from pig_core.classroom import access, class_names, codes
from pig_core.classroom.access import AnyRow, Key, NotFoundError, Role, Room
from pig_core.classroom.database import Repository, hashed, put
from pig_core.classroom.schema import grants, invitations, rooms, teachers
from pig_core.errors import InputError, NotAllowedError

USUAL_ADDRESS = "http://localhost:8501"
LINK_FRAGMENT = "link"  # a link's secret follows "#link=", which a browser sends to no server
MAX_COVER_DAYS = 31  # after today
REPLACED = "That sign-in key was replaced. Sign in with the new one."

KeyStatus = Literal["known", "replaced", "unknown"]  # what a data folder makes of a sign-in key

# How a teacher came by a class, from the least sure sign that it is theirs to the surest: its
# private link from an older version, the terminal's link to every class, that private link's key in
# a browser which had it before the upgrade, or anything else.
Origin = Literal["old link", "terminal", "old key", "direct"]
ORIGINS: tuple[Origin, ...] = get_args(Origin)
OLD: tuple[Origin, ...] = ("old link", "old key")


class Granted(NamedTuple):
    room: Room
    role: Role


class OldLink(NamedTuple):
    works: bool
    others: int  # who were let in by it


class Teachers(Repository):
    def classes(self, secret: str) -> list[Granted]:
        """The classes that a sign-in key opens, by name. Any that share one are told apart."""
        query = access.GRANTED.order_by(grants.c.role != "owner", grants.c.origin, rooms.c.code)
        with self._transaction(writes=False) as db:
            rows = db.execute(query, {"key_hash": hashed(secret), "now": time.time()})
            found: dict[str, Granted] = {}
            for row in rows:
                is_twin = row.role == "cover" and row.name.casefold() in found
                name = class_names.distinct(row.name + " (cover)" * is_twin, found)
                found[name.casefold()] = Granted(access.room_in(row)._replace(name=name), row.role)
        return sorted(found.values(), key=lambda one: class_names.sort_key(one.room.name))

    def role(self, key: Key) -> Role | None:
        """The role that a sign-in key's holder has in a class, if any."""
        return next(
            (role for room, role in self.classes(key.secret) if room.code == key.code), None
        )

    def key_status(self, secret: str) -> KeyStatus:
        query = select(teachers.c.replaced).where(teachers.c.key_hash == hashed(secret))
        with self._transaction(writes=False) as db:
            is_replaced = db.scalar(query)
        return "unknown" if is_replaced is None else "replaced" if is_replaced else "known"

    def replace_key(self, old: str, new: str) -> None:
        """Move a teacher to a new key, and stop their classes' cover links and old private links.

        Whoever saw the old key could have made a cover link. A class that the terminal added may be
        a colleague's, so none of its owners is shut out.
        """
        with self._transaction() as db:
            teacher = _teacher_id(db, old)
            for mine in db.execute(select(grants).filter_by(teacher=teacher, role="owner")).all():
                withdraw_cover(db, mine.code)
                if mine.origin != "terminal":
                    _stop_old_link(db, mine)
            db.execute(teachers.update().where(teachers.c.id == teacher), {"key_hash": hashed(new)})
            db.execute(teachers.insert().values(key_hash=hashed(old), replaced=True))

    def old_link(self, key: Key) -> OldLink:
        """The old link and its users, which `stop_old_link` would shut out."""
        with self._transaction(writes=False) as db:
            links, others = _old_link_conditions(_ownership(db, key))
            works, let_in = (db.scalar(select(func.count()).where(one)) for one in (links, others))
        return OldLink(bool(works), let_in or 0)

    def stop_old_link(self, key: Key) -> None:
        """Stop a class's private link from an older version, and shut out others who used it."""
        with self._transaction() as db:
            _stop_old_link(db, _ownership(db, key))

    def accept(self, secret: str, invitation: str, was_stored: bool = False) -> list[str]:
        """Add the classes of a link to a teacher's, and give their codes.

        It `was_stored` if an older version left it in their browser, as a class's key.
        """
        is_it = invitations.c.secret_hash == hashed(invitation)
        if not was_stored:
            is_it &= invitations.c.origin != "old key"
        stands = or_(invitations.c.expires.is_(None), invitations.c.expires > time.time())
        with self._transaction() as db:
            if not (found := db.execute(select(invitations).where(is_it, stands)).all()):
                raise NotFoundError(
                    "That link does not open any class here. It may have run out, been used or "
                    "been withdrawn. Ask for a new one."
                )
            for one in found:
                expires = one.expires if one.role == "cover" else None
                origin: Origin = "old key" if was_stored and one.origin in OLD else one.origin
                grant(db, secret, one.code, one.role, expires, origin)
            db.execute(invitations.delete().where(is_it, invitations.c.single_use))
        return [one.code for one in found]


class Cover(Repository):
    """Cover links. A class has at most one, which lets a colleague run it until a set time."""

    def invite(self, key: Key, until: float) -> str:
        """Make the secret of a class's cover link, and withdraw any earlier one."""
        if not 0 < (until - time.time()) / 86_400 <= MAX_COVER_DAYS + 2:  # with today, in any zone
            raise InputError(f"A cover link must end within the next {MAX_COVER_DAYS} days.")
        with self._transaction() as db:
            code = access.authorise(db, key, "owner").code
            withdraw_cover(db, code)
            return invite(db, code, "cover", until, single_use=False)

    def until(self, key: Key) -> float | None:
        """The time when a class's cover link runs out, if it has one that works."""
        works = (invitations.c.role == "cover") & (invitations.c.expires > time.time())
        with self._transaction(writes=False) as db:
            is_its = invitations.c.code == access.authorise(db, key).code
            until: float | None = db.scalar(select(invitations.c.expires).where(is_its, works))
        return until

    def withdraw(self, key: Key) -> None:
        with self._transaction() as db:
            withdraw_cover(db, access.authorise(db, key, "owner").code)


def grant(
    db: Connection,
    secret: str,
    code: str,
    role: Role,
    expires: float | None = None,
    origin: Origin = "direct",
) -> None:
    """Let the holder of a sign-in key run a class. An owner stays one, by their surest origin."""
    teacher = _teacher_id(db, secret)
    held = db.scalar(select(grants.c.origin).filter_by(teacher=teacher, code=code, role="owner"))
    if held is None or (role == "owner" and ORIGINS.index(origin) > ORIGINS.index(held)):
        put(db, grants, teacher=teacher, code=code, role=role, expires=expires, origin=origin)


def withdraw_cover(db: Connection, code: str) -> None:
    """Stop a class's cover link, and shut out whoever has opened it."""
    for table in (grants, invitations):
        db.execute(table.delete().where(table.c.code == code, table.c.role == "cover"))


def _ownership(db: Connection, key: Key) -> AnyRow:
    """An owner's grant."""
    code = access.authorise(db, key, "owner").code
    return db.execute(
        select(grants).filter_by(teacher=_teacher_id(db, key.secret), code=code)
    ).one()


def _old_link_conditions(mine: AnyRow) -> tuple[ColumnElement[bool], ColumnElement[bool]]:
    """The old invitation, and the others' grants from it, that the owner of a grant may stop."""
    origins = [one for one in OLD if ORIGINS.index(one) <= ORIGINS.index(mine.origin)]
    links, let_in = (
        (t.c.code == mine.code) & t.c.origin.in_(origins) for t in (invitations, grants)
    )
    return links, let_in & (grants.c.teacher != mine.teacher)


def _stop_old_link(db: Connection, mine: AnyRow) -> None:
    links, others = _old_link_conditions(mine)
    db.execute(grants.delete().where(others))
    if mine.origin in ("old key", "direct"):
        db.execute(invitations.delete().where(links))
    else:  # the class's own teacher may have yet to open the browser that has its key
        db.execute(invitations.update().where(links).values(origin="old key"))


def _teacher_id(db: Connection, secret: str) -> int:
    """The id of the teacher who has a sign-in key. A key that is new makes a new teacher."""
    key_hash = hashed(secret)
    found = db.execute(select(teachers).where(teachers.c.key_hash == key_hash)).first()
    if found is None:
        found = db.execute(teachers.insert().values(key_hash=key_hash).returning(teachers)).one()
    if found.replaced:
        raise NotAllowedError(REPLACED)
    return int(found.id)


def invite(
    db: Connection,
    code: str,
    role: Role,
    expires: float,
    single_use: bool,
    secret: str = "",
    origin: Origin = "direct",
) -> str:
    """Make the secret of a link to a class, or add the class to the link that has `secret`."""
    secret = secret or codes.new_secret()
    row = {"role": role, "expires": expires, "single_use": single_use, "origin": origin}
    db.execute(invitations.insert().values(secret_hash=hashed(secret), code=code, **row))
    return secret


def link_to(address: str, secret: str) -> str:
    """The link that carries a secret, for the app at this address."""
    return f"{address}/lead#{LINK_FRAGMENT}={secret}"


def secret_in(link: str) -> str:
    """The secret in a pasted link, or in a private link of an older version. Empty if none."""
    found = re.search(rf"(?:#{LINK_FRAGMENT}|[?&]key)=([\w-]+)", link[:500])
    return found[1] if found else ""
