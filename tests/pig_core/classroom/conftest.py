import time
from itertools import count

import pytest

from pig_core.classroom import table_rows
from pig_core.classroom.store import Rooms
from tests.pig_core.classroom.school import marked_class


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock, and gives a way to move it on by some seconds."""
    times = [time.time()]
    monkeypatch.setattr(time, "time", lambda: times[-1])
    return lambda seconds: times.append(times[-1] + seconds)


@pytest.fixture
def fixed_dice(monkeypatch):
    seeds = count(10**30)
    monkeypatch.setattr(table_rows, "new_seed", lambda: f"{next(seeds):x}")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rooms.sqlite3"


@pytest.fixture
def db(path):
    return Rooms(path)


@pytest.fixture
def key(db):
    """A teacher's key to a `marked_class`, whose students' tokens are "ann" and "bob"."""
    return marked_class(db)


@pytest.fixture
def code(key):
    return key.code
