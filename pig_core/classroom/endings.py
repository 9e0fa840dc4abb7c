"""Deleting rooms, and remembering that it was done.

So a browser can be told that its class has ended, and is never told so merely because the server
was started with another data folder.
"""

import time
from typing import Literal

from sqlalchemy import Connection, select

from pig_core.classroom.schema import ended_rooms, rooms
from pig_core.errors import NotAllowedError

DAY = 86_400  # seconds
KEPT_FOR_DAYS = 550  # since its last use

Reason = Literal["deleted", "expired"]


class NotFoundError(NotAllowedError):
    """This data folder has never heard of a key or a student. Another folder may have."""


def delete_room(db: Connection, code: str, reason: Reason = "deleted") -> None:
    db.execute(ended_rooms.insert().values(code=code, reason=reason, at=time.time()))
    db.execute(rooms.delete().where(rooms.c.code == code))


def has_ended(db: Connection, code: str) -> bool:
    return db.scalar(select(ended_rooms.c.code).where(ended_rooms.c.code == code)) is not None
