"""Real processes that reach for the same rooms' file at the same moment."""

import multiprocessing
import sqlite3
from contextlib import closing, suppress

from pig_core import Rules
from pig_core.classroom.rooms import store
from pig_core.classroom.rooms.store import Rooms
from pig_core.errors import TooLargeError
from tests.fixtures import FIXTURES

PROCESSES, PLACES = 3, 20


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
    store.MAX_STUDENTS, rooms = PLACES, Rooms(path)
    for student in range(PLACES):
        with suppress(TooLargeError):
            rooms.join(code, f"{number} {student}")


def test_a_new_folder_is_made_once(tmp_path):
    at_once(start_a_class, path := tmp_path / "new" / "rooms.sqlite3")
    codes = {Rooms(path).room(f"key {number}").code for number in range(PROCESSES)}
    assert len(codes) == PROCESSES


def test_an_old_file_is_upgraded_once(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "rooms.sqlite3")) as db:
        db.executescript((FIXTURES / "rooms-1.sql").read_text("utf-8"))
        db.execute("UPDATE rooms SET used = strftime('%s')").connection.commit()
    at_once(start_a_class, path)
    assert len(Rooms(path).students("fixture key")) == 2


def test_a_class_is_full_at_its_limit_whichever_process_is_asked(tmp_path):
    rooms = Rooms(path := tmp_path / "rooms.sqlite3")
    key = rooms.create(Rules())
    at_once(crowd_in, path, rooms.room(key).code)
    assert len(set(rooms.students(key))) == len(rooms.students(key)) == PLACES
