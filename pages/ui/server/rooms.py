"""The class rooms that this server process uses."""

from functools import cache

from pig_core.classroom.database import default_path
from pig_core.classroom.store import Rooms

_rooms_at = cache(Rooms)


def rooms() -> Rooms:
    return _rooms_at(default_path())
