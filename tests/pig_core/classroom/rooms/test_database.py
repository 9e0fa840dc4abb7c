"""The file that holds the rooms: older versions, newer ones, and damage."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from pig_core import PigError, Rules
from pig_core.classroom.rooms import report, schema
from pig_core.classroom.rooms.endings import NotFoundError
from pig_core.classroom.rooms.store import Rooms
from pig_core.errors import StorageError
from tests.fixtures import FIXTURES

KEY, CODE = "fixture key", "TBHHFK"


def restore(path, version, then=""):
    with closing(sqlite3.connect(path)) as db:
        db.executescript((FIXTURES / f"rooms-{version}.sql").read_text("utf-8") + then)
    return Rooms(path)


def query(path, text):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(text).fetchall()


@pytest.mark.parametrize("version", range(1, schema.SCHEMA_VERSION + 1))
def test_every_version_opens_whole(path, version):
    db = restore(path, version)
    room = db.room(KEY)
    assert (room.plan.activity, room.plan.rules) == ("class", Rules("big-pig"))
    assert room.plan.locked
    name = db.member(CODE, "fixture token").nickname
    assert db.member(CODE, "fixture token").consent == "unasked"
    assert db.stale([db.member(CODE, "fixture token").stamp, db.work.stamp(KEY)]) == set()
    assert [row[1:] for row in report.rows(db, KEY) if row[0] == name] == [
        ("joined", "", "", ""),
        ("stand-up game", "", "score", 16),
        ("guess in /turns, Pig to 100", "", "choice", 18),
        ("guess in /turns, Pig to 100", "", "wording", "18"),
        ("rolls of 6-sided dice", "", "counts 3", 2),
        ("rolls of 6-sided dice", "", "order", "3 3"),
        ("kept work", "", f"turns-in-{CODE}-guess-pig-100-6-1", "18"),
    ]
    assert db.stale([room.stamp, db.game_stamp(CODE)]) == set()
    db.delete(KEY)
    for table in ("students", "changes", "table_games", *schema.A_STUDENTS_TABLES):
        assert query(path, f"SELECT * FROM {table}") == []


def test_the_latest_fixture_has_todays_tables(path, tmp_path):
    db = restore(path, schema.SCHEMA_VERSION)
    Rooms(tmp_path / "new").create(Rules())
    tables = "SELECT sql FROM sqlite_master ORDER BY name"
    assert query(path, tables) == query(tmp_path / "new", tables)
    for status in ("left", "removed", "cleared", "moved"):
        with pytest.raises(PigError, match=status):
            db.member(CODE, f"{status} token")
    with pytest.raises(PigError, match="was deleted"):
        db.room("deleted key")
    assert db.marks.my_feedback(CODE, "returned token")["risk"].ticked
    assert db.marks.my_placing(CODE, "returned token").place == 1


@pytest.mark.parametrize("version", range(1, schema.SCHEMA_VERSION + 1))
def test_a_class_of_every_version_can_be_dealt_into_tables(path, tmp_path, version):
    db = restore(path, version)
    db.deals.deal(KEY)
    sitting = db.tables.sitting(db.deals.my_table(CODE, "fixture token"), "fixture token")
    assert set(sitting.table.match.game.players) == set(db.students(KEY))
    Rooms(tmp_path / "new").create(Rules())
    tables = "SELECT sql FROM sqlite_master WHERE name LIKE 'table%' ORDER BY name"
    assert query(path, tables) == query(tmp_path / "new", tables)


def test_tables_saved_by_version_4_play_on_with_the_same_dice(path, monkeypatch):
    db = restore(path, 4)
    [(then,)] = query(path, "SELECT max(used) FROM tables")
    monkeypatch.setattr(time, "time", lambda: then)
    table = db.tables.sitting("8M6HTYQ", "friend token").table
    assert table.match.game.players == ("Lucky Lemur", "Bold Seal", "Fox")
    assert table.match.game.position == ((8, 10, 0), 0, 0, 0)
    db.tables.move("8M6HTYQ", "host token", False, table.place)
    assert db.tables.sitting("8M6HTYQ", "host token").table.match.throws[-1] == (1,)
    (dealt,) = db.deals.tables(KEY)
    assert [one.game.winner for one in dealt.games] == [1, None]


def test_a_student_removed_under_version_1_is_no_longer_named(path):
    db = restore(path, 1, "UPDATE students SET status = 'removed' WHERE id = 1;")
    assert (db.game(CODE).rounds[0].sat, db.game(CODE).rounds[0].total) == ({}, 16)
    assert json.dumps("Swift Zebra").encode() not in path.read_bytes()
    with pytest.raises(PigError, match="removed"):
        db.join(CODE, "fixture token")


def test_a_migration_that_fails_changes_nothing(path):
    db = restore(path, 1, "CREATE TABLE attempts (in_the_way);")
    before = path.read_bytes()
    with pytest.raises(StorageError):
        db.room(KEY)
    assert path.read_bytes() == before


def test_a_damaged_game_spoils_only_itself(path):
    db = restore(path, 1, "UPDATE rooms SET game = X'7B';")
    assert len(db.students(KEY)) == 2
    with pytest.raises(StorageError, match="damaged"):
        db.game(CODE)


def test_a_newer_file_is_left_alone(path):
    db = restore(path, 1, f"PRAGMA user_version = {schema.SCHEMA_VERSION + 1};")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer"):
        db.create(Rules())
    assert path.read_bytes() == before


def test_a_file_cut_short_is_named_and_left_alone(path):
    db = restore(path, 2)
    path.write_bytes(half := path.read_bytes()[:10_000])
    with pytest.raises(StorageError, match="damaged") as fault:
        db.create(Rules())
    assert str(path) in str(fault.value)
    assert path.read_bytes() == half


def test_looking_for_a_folder_that_is_away_puts_nothing_in_its_place(tmp_path):
    db = Rooms(tmp_path / "data" / "rooms.sqlite3")
    key = db.create(Rules())
    (tmp_path / "data").rename(tmp_path / "away")
    with pytest.raises(NotFoundError):
        db.room(key)
    assert not (tmp_path / "data").exists()
    (tmp_path / "away").rename(tmp_path / "data")
    assert db.room(key)
