import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest

from pig_core import PigError, Rules
from pig_core.classroom.rooms import access, codes, report, store
from pig_core.classroom.rooms.store import Rooms
from pig_core.errors import StorageError
from pig_core.table.stand_up import StandUp


@pytest.fixture
def path(tmp_path):
    return tmp_path / "made" / "on first use" / "rooms.sqlite3"


@pytest.fixture
def opened(path):
    db = Rooms(path)
    key = db.create(Rules())
    return db, key, db.room(key).code


def test_a_student_who_comes_back_is_the_same_student(opened):
    db, key, code = opened
    first = db.join(code, "token")
    db.change(key, lambda plan: replace(plan, locked=True))
    assert db.join(code, "token").nickname == first.nickname
    with pytest.raises(PigError, match="locked"):
        db.join(code, "another")
    assert db.students(key) == [first.nickname]


def test_sending_twice_counts_once(opened):
    db, key, code = opened
    name = db.join(code, "token").nickname
    for value in "12":
        db.share(code, "token", "rolls", value)
    assert db.shares(key) == [(name, "rolls", "", "2")]


@pytest.mark.parametrize(
    "action",
    [
        lambda db, key: db.room(key),
        lambda db, key: db.change(key, lambda plan: plan),
        lambda db, key: db.students(key),
        lambda db, key: db.everyone(key),
        lambda db, key: db.shares(key),
        lambda db, key: list(report.rows(db, key)),
        lambda db, key: db.remove(key, [1]),
        lambda db, key: db.play(key, lambda _: StandUp(Rules())),
        lambda db, key: db.delete(key),
    ],
)
def test_only_the_key_runs_a_room(opened, path, action):
    db, key, code = opened
    db.join(code, "a student's token")
    for wrong in (code, "", "a student's token", key[:-1], "' OR 1=1 --"):
        with pytest.raises(PigError, match="does not open"):
            action(db, wrong)
    assert key.encode() not in path.read_bytes()
    action(db, key)


def test_removing_and_deleting(opened, path):
    db, key, code = opened
    rude = db.join(code, "rude")
    db.join(code, "polite")
    for token in ("rude", "polite"):
        db.share(code, token, "guess", f"said by {token}")
    db.remove(key, [rude.number])
    assert [one.value for one in db.shares(key)] == ["said by polite"]
    with pytest.raises(PigError, match="removed"):
        db.join(code, "rude")
    db.delete(key)
    with pytest.raises(PigError, match="has ended"):
        db.member(code, "polite")
    assert b"said by" not in path.read_bytes()


def test_a_sit_after_the_roll_counts_for_nothing(opened):
    db, key, code = opened
    early, late = (db.join(code, token).nickname for token in ("early", "late"))
    db.play(key, lambda _: StandUp(Rules()))
    db.play(key, lambda game: game.roll((5,)))
    seen = db.game(code).edits
    assert [db.sit(code, "early", seen) for _ in range(2)] == [True, True]
    db.play(key, lambda game: game.roll((6,)))
    assert not db.sit(code, "late", seen)
    assert db.game(code).standing == [late]
    assert db.sit(code, "late", db.game(code).edits)
    assert {row[0]: row[-1] for row in report.rows(db, key)} == {early: 5, late: 11}


def test_a_full_room(opened):
    db, key, code = opened
    for number in range(store.MAX_STUDENTS):
        db.join(code, str(number))
    assert len(set(db.students(key))) == 250
    with pytest.raises(PigError, match="full"):
        db.join(code, "one more")


def test_sixty_writers_at_once(opened, path):
    db, key, code = opened
    db.join(code, "stays standing")
    db.play(key, lambda _: StandUp(Rules()).roll((5,)))
    gate = Barrier(60)

    def student(number):
        own = Rooms(path) if number % 2 else db  # half have their own connection
        token = str(number)
        gate.wait()
        name = own.join(code, token).nickname
        own.share(code, token, "guess", token)
        assert own.sit(code, token, 1)
        return name, "guess", "", token

    with ThreadPoolExecutor(60) as pool:
        confirmed = set(pool.map(student, range(60)))
    assert set(db.shares(key)) == confirmed
    assert len(db.game(code).rounds[0].sat) == 60


def test_what_was_confirmed_survives_a_kill(opened, path):
    _, key, code = opened
    writer = f"""
from pathlib import Path
from pig_core.classroom.rooms.store import Rooms
db = Rooms(Path({str(path)!r}))
for number in range(10_000):
    db.join({code!r}, str(number % 200))
    db.share({code!r}, str(number % 200), str(number), "x" * 5000)
    print(number, flush=True)
"""
    with subprocess.Popen(
        [sys.executable, "-c", writer], stdout=subprocess.PIPE, text=True
    ) as process:
        confirmed = [process.stdout.readline().strip() for _ in range(40)]
        process.kill()
        confirmed += process.stdout.read().split()
    assert set(confirmed) <= {one.topic for one in Rooms(path).shares(key)}
    assert sqlite3.connect(path).execute("PRAGMA integrity_check").fetchone() == ("ok",)


@pytest.mark.parametrize(
    ("fault", "words"), [("max_page_count = 1", "disk is full"), ("query_only = 1", "readonly")]
)
def test_a_disk_that_cannot_be_written(opened, fault, words):
    db, key, code = opened
    db.join(code, "token")
    with db._transaction(writes=False) as connection:
        connection.execute(f"PRAGMA {fault}")
    with pytest.raises(StorageError, match=words):
        db.share(code, "token", "rolls", "x" * 19_000)
    assert db.shares(key) == []


def test_a_student_who_leaves_stops_playing_and_can_come_back(opened):
    db, key, code = opened
    name = db.join(code, "token").nickname
    db.share(code, "token", "guess", "1")
    db.leave(code, "token")
    assert db.students(key) == []
    assert [row[:2] for row in report.rows(db, key)] == [(name, "joined"), (name, "guess")]
    db.change(key, lambda plan: replace(plan, locked=True))
    with pytest.raises(PigError, match="locked"):
        db.join(code, "token")
    db.change(key, lambda plan: replace(plan, locked=False))
    assert db.students(key) != [db.join(code, "token").nickname] == [name] == db.students(key)


def test_old_rooms_go_and_empty_ones_go_sooner(opened, monkeypatch):
    db, used, code = opened
    db.join(code, "token")
    empty, now = db.create(Rules()), time.time()
    for days, gone in [(22, empty), (181, used)]:
        assert db.room(gone)
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 86_400)
        db.create(Rules())
        with pytest.raises(PigError, match="deleted"):
            db.room(gone)


def test_a_forgotten_activity_lets_students_go(opened, monkeypatch):
    db, key, code = opened
    db.change(key, lambda plan: replace(plan, activity="turns"))
    assert db.join(code, "token").room.plan.activity == "turns"
    monkeypatch.setattr(access, "LEADS_FOR_HOURS", 0)
    assert db.member(code, "token").room.plan.activity == ""


def test_a_stamp_lasts_until_there_is_something_new_to_see(opened, path):
    db, key, code = opened
    elsewhere = Rooms(path)
    stamps = plan, game = db.room(key).stamp, db.game_stamp(code)
    db.join(code, "token")
    db.share(code, "token", "guess", "1")
    assert elsewhere.stale([*stamps, code, f"{code}-0"]) == {code, f"{code}-0"}
    db.play(key, lambda _: StandUp(Rules()))
    assert elsewhere.stale(stamps) == {game}
    db.delete(key)
    assert elsewhere.stale(stamps) == {plan, game}


def test_a_removed_student_leaves_no_trace_and_the_game_goes_on(opened, path):
    db, key, code = opened
    sat, left, kept = (db.join(code, token) for token in ("sat", "left", "kept"))
    db.play(key, lambda _: StandUp(Rules()).roll((5,)))
    db.play(key, lambda game: game.sit([sat.nickname]).roll((3,)).end_round().roll((2,)))
    seen = db.game(code).edits
    db.leave(code, "left")
    db.remove(key, [sat.number, left.number])
    assert [one.nickname.encode() in path.read_bytes() for one in (sat, left, kept)] == [
        False,
        False,
        True,
    ]
    assert db.sit(code, "kept", seen)
    assert {row[0]: row[-1] for row in report.rows(db, key)} == {kept.nickname: 10}


def test_a_removal_reaches_no_other_class_and_no_later_student(opened):
    db, key, code = opened
    first = db.join(code, "token")
    db.remove(db.create(Rules()), [first.number])
    assert db.member(code, "token") == first
    db.remove(key, [first.number], may_return=True)
    again = db.join(code, "token")
    db.remove(key, [first.number])
    assert db.students(key) == [again.nickname]


def test_nicknames_never_run_out_and_removing_frees_them(opened, monkeypatch):
    db, key, code = opened
    monkeypatch.setattr(codes, "NICKNAMES", ["Bold Otter"])
    first = db.join(code, "first")
    db.leave(code, "first")
    assert db.join(code, "second").nickname == "Bold Otter 2"
    db.remove(key, [first.number])
    assert db.join(code, "third").nickname == "Bold Otter"


def test_a_code_that_has_ended_is_not_given_out_again(opened, monkeypatch):
    db, key, code = opened
    db.delete(key)
    monkeypatch.setattr(codes, "new_code", iter([code, "BBBBBB"]).__next__)
    assert db.room(db.create(Rules())).code == "BBBBBB"


def test_a_code_may_be_typed_loosely():
    assert codes.tidy_code(" bcd-346 ") == "BCD346"
