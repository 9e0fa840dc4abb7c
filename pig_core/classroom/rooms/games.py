"""A class's stand-up games, as they are stored: the one on the board, and the last to finish."""

from collections.abc import Callable
from functools import lru_cache

import msgspec
from sqlalchemy import Connection, bindparam, select

from pig_core.classroom.rooms import access, changes
from pig_core.classroom.rooms.schema import rooms
from pig_core.table.stand_up import StandUp

_THIS_ROOM = rooms.c.code == bindparam("code")
_GAME = select(rooms.c.game).where(_THIS_ROOM)
_BOTH = select(rooms.c.game, rooms.c.finished_game).where(_THIS_ROOM)


def nicknames_here(db: Connection, code: str) -> tuple[str, ...]:
    return tuple(one.nickname for one in access.everyone(db, code) if one.status == "here")


def current(db: Connection, code: str) -> StandUp | None:
    """The game on the board. Until it is over, whoever is in the room is playing."""
    saved = db.scalar(_GAME, {"code": code})
    return _with_present(saved, nicknames_here(db, code)) if saved else None


def scores(db: Connection, code: str) -> dict[str, int]:
    """Each player's score in the last game to finish, or so far, if none has finished yet."""
    saved = db.execute(_BOTH, {"code": code}).one().finished_game
    game = _replayed(saved) if saved and _replayed(saved).over else current(db, code)
    return {name: game.score(name) for name in (*game.names, *game.absent)} if game else {}


def save(db: Connection, code: str, game: StandUp) -> None:
    saved = msgspec.json.encode(game)
    access.update_room(db, code, game=saved, **({"finished_game": saved} if game.over else {}))


def note_left(db: Connection, code: str) -> None:
    """End the round, if all who are still in the room have sat."""
    game = current(db, code)
    if game and game.current and not game.standing and len(game.away) < len(game.names):
        save(db, code, game.end_round())
        changes.count(db, code, "game")


def edit(db: Connection, code: str, change: Callable[[StandUp], StandUp]) -> None:
    """Make the same change to both games, such as erasing a nickname."""
    for column, saved in db.execute(_BOTH, {"code": code}).one()._asdict().items():
        if saved:
            access.update_room(db, code, **{column: msgspec.json.encode(change(_replayed(saved)))})
    note_left(db, code)


@lru_cache(16)
def _replayed(saved: bytes) -> StandUp:
    return msgspec.json.decode(saved, type=StandUp)


@lru_cache(16)
def _with_present(saved: bytes, names: tuple[str, ...]) -> StandUp:
    return _replayed(saved).with_present(names)
