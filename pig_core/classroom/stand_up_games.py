"""A class's stand-up game as it is stored, and each student's score for the marks."""

from collections.abc import Callable
from functools import lru_cache

import msgspec
from sqlalchemy import Connection, bindparam, select

from pig_core.classroom import access, changes
from pig_core.classroom.schema import rooms, students
from pig_core.table.stand_up import StandUp

_GAME = select(rooms.c.game).where(rooms.c.code == bindparam("code"))


def nicknames_here(db: Connection, code: str) -> tuple[str, ...]:
    return tuple(one.nickname for one in access.everyone(db, code) if one.status == "here")


def current(db: Connection, code: str) -> StandUp | None:
    """The game on the board. Until it is over, whoever is in the room is playing."""
    saved = db.scalar(_GAME, {"code": code})
    return _with_present(saved, nicknames_here(db, code)) if saved else None


def scores(db: Connection, code: str) -> dict[str, int]:
    """Each student's score in their last finished game, or so far, if none has finished yet."""
    query = select(*students.c["nickname", "stand_up_score"]).filter_by(code=code)
    rows = db.execute(query.where(students.c.stand_up_score.is_not(None))).all()
    finished: dict[str, int] = dict(rows)
    return game.scores if not finished and (game := current(db, code)) else finished


def save(db: Connection, code: str, game: StandUp) -> None:
    access.update_room(db, code, game=msgspec.json.encode(game))
    if game.over and (final := game.scores):
        update = students.update().filter_by(code=code, nickname=bindparam("player"))
        db.execute(update, [{"player": name, "stand_up_score": final[name]} for name in final])


def note_left(db: Connection, code: str) -> None:
    """End the round, if all who are still in the room have sat."""
    game = current(db, code)
    if game and game.current and not game.standing and len(game.away) < len(game.names):
        save(db, code, game.end_round())
        changes.increment(db, code, "game")


def edit(db: Connection, code: str, change: Callable[[StandUp], StandUp]) -> None:
    """Change the game other than by a move, such as by erasing a nickname."""
    if saved := db.scalar(_GAME, {"code": code}):
        access.update_room(db, code, game=msgspec.json.encode(change(_decode(saved))))
    note_left(db, code)


@lru_cache(16)
def _decode(saved: bytes) -> StandUp:
    return msgspec.json.decode(saved, type=StandUp)


@lru_cache(16)
def _with_present(saved: bytes, names: tuple[str, ...]) -> StandUp:
    return _decode(saved).with_present(names)
