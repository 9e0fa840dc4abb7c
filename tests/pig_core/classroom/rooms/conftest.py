import time
from itertools import count

import pytest

from pig_core.classroom.rooms import table_rows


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
