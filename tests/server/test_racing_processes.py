"""Real processes that reach for the same rooms' file at the same moment."""

import multiprocessing
import sys
from contextlib import suppress
from types import ModuleType

import pytest

from pig_core import Rules
from pig_core.classroom import backups, register, restoring
from pig_core.classroom.store import Rooms
from pig_core.errors import TooLargeError
from tests.pig_core.classroom.school import by_link, join, marked_class, query, released

PROCESSES, PLACES, BACKUPS = 3, 20, 40


@pytest.fixture(autouse=True)
def _no_main_script(monkeypatch):
    """A spawned process imports `__main__`, which an earlier `AppTest` leaves as the app."""
    monkeypatch.setitem(sys.modules, "__main__", ModuleType("__main__"))


def at_once(work, *arguments):
    """Each process is given its number, once all are ready."""
    context = multiprocessing.get_context("spawn")
    ready = context.Barrier(PROCESSES)
    racers = [
        context.Process(target=_race, args=[ready, work, number, *arguments])
        for number in range(PROCESSES)
    ]
    for racer in racers:
        racer.start()
    for racer in racers:
        racer.join()
    assert [racer.exitcode for racer in racers] == [0] * PROCESSES


def _race(ready, work, *arguments):
    ready.wait(60)
    work(*arguments)


def start_a_class(number, path):
    Rooms(path).create(Rules(), f"key {number}")


def crowd_in(number, path, code):
    register.MAX_STUDENTS, rooms = PLACES, Rooms(path)
    for student in range(PLACES):
        with suppress(TooLargeError):
            join(rooms, code, f"{number} {student}")


def back_up_or_write(number, path, code, done):
    """The first process makes backups and restores a class, while the others write flat out."""
    rooms, count = Rooms(path), 0
    if number == 0:
        try:
            for backup in range(BACKUPS):
                data = backups.of_everything(rooms.database)
                path.with_name(f"backup-{backup}").write_bytes(data)
            restoring.restore(rooms.database, backups.read(path.with_name("other").read_bytes()))
        finally:
            done.set()
    while not done.is_set():
        count += 1
        rooms.work.keep(code, str(number), {"first": str(count), "second": str(count)})
        assert rooms.work.open(code, str(number)).texts["first"] == str(count)


def test_a_new_folder_is_made_once(tmp_path):
    at_once(start_a_class, path := tmp_path / "new" / "rooms.sqlite3")
    codes = {Rooms(path).teachers.classes(f"key {n}")[0].room.code for n in range(PROCESSES)}
    assert len(codes) == PROCESSES


def test_an_old_file_is_upgraded_once(tmp_path):
    rooms = released(path := tmp_path / "rooms.sqlite3", "rooms-1")
    before = path.read_bytes()
    at_once(start_a_class, path)
    assert len(rooms.everyone(by_link(rooms, "fixture key"))) == 2
    assert [one.read_bytes() for one in (tmp_path / "copies").iterdir()] == [before]


def test_a_class_is_full_at_its_limit_whichever_process_is_asked(tmp_path):
    rooms = Rooms(path := tmp_path / "rooms.sqlite3")
    key = rooms.create(Rules())
    at_once(crowd_in, path, rooms.room(key).code)
    assert len(set(rooms.students(key))) == len(rooms.students(key)) == PLACES


def test_backups_under_load_are_whole_and_a_restore_disturbs_no_other_class(tmp_path):
    rooms = Rooms(path := tmp_path / "rooms.sqlite3")
    busy, other = marked_class(rooms, tokens=("1", "2")), marked_class(rooms)
    (tmp_path / "other").write_bytes(backups.of_teacher(rooms.database, other.secret))
    rooms.register.remove(other, [3, 4])
    at_once(back_up_or_write, path, busy.code, multiprocessing.get_context("spawn").Event())
    assert len(rooms.everyone(other)) == 2
    seen = set()
    for backup in (tmp_path / f"backup-{number}" for number in range(BACKUPS)):
        assert len(backups.read(backup.read_bytes()).codes) == 2
        first, second = (
            query(backup, f"SELECT student, text FROM work WHERE name = '{name}' ORDER BY student")
            for name in ("first", "second")
        )
        assert first == second
        seen.add(tuple(first))
    assert len(seen) > 1  # so there was a load
