"""Sending to a class, its stand-up game, its stamps, and its nicknames."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest

from pig_core import PigError, Rules
from pig_core.classroom import codes, report
from pig_core.classroom.store import Rooms
from pig_core.table.stand_up import StandUp
from tests.pig_core.classroom.school import join


@pytest.fixture
def path(tmp_path):
    return tmp_path / "made" / "on first use" / "rooms.sqlite3"


@pytest.fixture
def opened(path):
    db = Rooms(path)
    key = db.create(Rules())
    return db, key, key.code


def test_a_student_who_comes_back_is_the_same_student(opened):
    db, key, code = opened
    first = join(db, code, "token")
    db.change(key, lambda plan: replace(plan, locked=True))
    assert join(db, code, "token").nickname == first.nickname
    with pytest.raises(PigError, match="locked"):
        join(db, code, "another")
    assert db.students(key) == [first.nickname]


def test_sending_twice_counts_once(opened):
    db, key, code = opened
    name = join(db, code, "token").nickname
    for value in "12":
        db.share(code, "token", "rolls", value)
    assert db.shares(key) == [(name, "rolls", "", "2")]


def test_a_sit_after_the_roll_counts_for_nothing(opened):
    db, key, code = opened
    early, late = (join(db, code, token).nickname for token in ("early", "late"))
    db.play(key, lambda _: StandUp(Rules()))
    db.play(key, lambda game: game.roll((5,)))
    seen = db.game(code).edits
    assert [db.sit(code, "early", seen) for _ in range(2)] == [True, True]
    db.play(key, lambda game: game.roll((6,)))
    assert not db.sit(code, "late", seen)
    assert db.game(code).standing == [late]
    assert db.sit(code, "late", db.game(code).edits)
    assert {row[0]: row[-1] for row in report.rows(db, key)} == {early: 5, late: 11}


def test_sixty_writers_at_once(opened, path):
    db, key, code = opened
    join(db, code, "stays standing")
    db.play(key, lambda _: StandUp(Rules()).roll((5,)))
    gate = Barrier(60)

    def student(number):
        own = Rooms(path) if number % 2 else db  # half have their own connection
        token = str(number)
        gate.wait()
        name = join(own, code, token).nickname
        own.share(code, token, "guess", token)
        assert own.sit(code, token, 1)
        return name, "guess", "", token

    with ThreadPoolExecutor(60) as pool:
        confirmed = set(pool.map(student, range(60)))
    assert set(db.shares(key)) == confirmed
    assert len(db.game(code).rounds[0].sat) == 60


def test_a_stamp_lasts_until_there_is_something_new_to_see(opened, path):
    db, key, code = opened
    elsewhere = Rooms(path)
    stamps = plan, game = db.room(key).stamp, db.game_stamp(code)
    join(db, code, "token")
    db.share(code, "token", "guess", "1")
    assert elsewhere.stale([*stamps, code, f"{code}-0"]) == {code, f"{code}-0"}
    db.play(key, lambda _: StandUp(Rules()))
    assert elsewhere.stale(stamps) == {game}
    db.delete(key)
    assert elsewhere.stale(stamps) == {plan, game}


def test_a_removed_student_leaves_no_trace_and_the_game_goes_on(opened, path):
    db, key, code = opened
    sat, left, kept = (join(db, code, token) for token in ("sat", "left", "kept"))
    db.play(key, lambda _: StandUp(Rules()).roll((5,)))
    db.play(key, lambda game: game.sit([sat.nickname]).roll((3,)).end_round().roll((2,)))
    seen = db.game(code).edits
    db.sign_ins.sign_out(code, "left")
    db.register.remove(key, [sat.number, left.number])
    assert [one.nickname.encode() in path.read_bytes() for one in (sat, left, kept)] == [
        False,
        False,
        True,
    ]
    assert db.sit(code, "kept", seen)
    assert {row[0]: row[-1] for row in report.rows(db, key)} == {kept.nickname: 10}


def test_a_removal_reaches_no_other_class_and_no_later_student(opened):
    db, key, code = opened
    first = join(db, code, "token")
    db.register.remove(db.create(Rules()), [first.number])
    assert db.sign_ins.member(code, "token") == first
    db.register.remove(key, [first.number])
    again = join(db, code, "token")
    db.register.remove(key, [first.number])
    assert db.students(key) == [again.nickname]


def test_nicknames_never_run_out_and_removing_frees_them(opened, monkeypatch):
    db, key, code = opened
    monkeypatch.setattr(codes, "NICKNAMES", ["Bold Otter"])
    first = join(db, code, "first")
    db.sign_ins.sign_out(code, "first")
    assert join(db, code, "second").nickname == "Bold Otter 2"
    db.register.remove(key, [first.number])
    assert join(db, code, "third").nickname == "Bold Otter"


def test_a_code_that_has_ended_is_not_given_out_again(opened, monkeypatch):
    db, key, code = opened
    db.delete(key)
    monkeypatch.setattr(codes, "new_code", iter([code, "BBBBBB"]).__next__)
    assert db.create(Rules(), key.secret).code == "BBBBBB"


def test_a_code_may_be_typed_loosely():
    assert codes.tidy_code(" bcd-346 ") == "BCD346"
