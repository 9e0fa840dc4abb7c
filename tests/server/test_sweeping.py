"""A real server erases an unused class with nobody there."""

import time

from benchmarks.server import Server
from pig_core import Rules
from pig_core.classroom.store import Rooms
from tests.pig_core.classroom.school import DAY, query


def test_starting_is_enough(tmp_path):
    rooms = Rooms(path := tmp_path / "rooms.sqlite3")
    unused, kept = (rooms.create(Rules(), "a teacher") for _ in range(2))
    query(path, f"UPDATE rooms SET idle = {600 * DAY}, used = 0 WHERE code = '{unused.code}'")
    with Server(data=tmp_path):
        for _ in range(600):
            if len(left := rooms.teachers.classes("a teacher")) < 2:
                break
            time.sleep(0.1)
    assert [one.room.code for one in left] == [kept.code]
