"""A class's live stand-up game, as it is stored."""

from dataclasses import replace
from functools import lru_cache

import msgspec
from sqlalchemy import Connection, bindparam, select

from pig_core.classroom.rooms import access
from pig_core.classroom.rooms.schema import rooms
from pig_core.table.stand_up import StandUp

_GAME = select(rooms.c.game).where(rooms.c.code == bindparam("code"))


def nicknames_here(db: Connection, code: str) -> tuple[str, ...]:
    return tuple(one.nickname for one in access.everyone(db, code) if one.status == "here")


def current(db: Connection, code: str) -> StandUp | None:
    """The game, with whoever is in the room now as its players, so that latecomers join in."""
    saved = db.scalar(_GAME, {"code": code})
    return _replayed(saved, nicknames_here(db, code)) if saved else None


def save(db: Connection, code: str, game: StandUp) -> None:
    access.update_room(db, code, game=msgspec.json.encode(game))


@lru_cache(16)
def _replayed(saved: bytes, names: tuple[str, ...]) -> StandUp:
    return replace(msgspec.json.decode(saved, type=StandUp), names=names)
