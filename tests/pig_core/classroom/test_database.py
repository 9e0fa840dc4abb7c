"""The file that holds the classes: who can read it, power cuts, upgrades, and damage."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from pig_core import Rules
from pig_core.classroom import migration, schema
from pig_core.classroom.access import NotFoundError
from pig_core.classroom.store import Rooms
from pig_core.errors import StorageError
from tests.pig_core.classroom.school import ESSAY, by_link, query, released

KEY, CODE = "fixture key", "TBHHFK"


def open_to_others(folder):
    return [one.name for one in (folder, *folder.rglob("*")) if one.stat().st_mode & 0o077]


@pytest.fixture
def careless_umask():
    before = os.umask(0)
    yield
    os.umask(before)


@pytest.mark.usefixtures("careless_umask")
def test_a_new_folder_and_its_files_are_private(tmp_path):
    Rooms(tmp_path / "data" / "rooms.sqlite3").create(Rules())
    assert open_to_others(tmp_path / "data") == []


@pytest.mark.usefixtures("careless_umask")
def test_an_existing_folder_and_its_files_become_private(path):
    db = released(path, "rooms-4")
    path.with_name("last-address.txt").touch()
    path.parent.chmod(0o755)
    assert len(open_to_others(path.parent)) == 3
    db.game(CODE)
    assert open_to_others(path.parent) == []


@pytest.mark.skipif(not shutil.which("strace"), reason="It watches the calls with strace.")
def test_every_change_to_a_file_is_synced_before_a_write_is_confirmed(key, path):
    writer = f"""
import os, pathlib
from pig_core.classroom.store import Rooms
Rooms(pathlib.Path({str(path)!r})).work.keep({key.code!r}, "ann", {{"record": "1"}})
os._exit(0)
"""
    calls = "trace=pwrite64,ftruncate,unlink,unlinkat,fsync,fdatasync"
    command = ["strace", "-y", "-e", calls, sys.executable, "-c", writer]
    trace = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    last = {}
    for call, file in re.findall(rf'^(\w+)\(.*?[<"]({path.parent}[^>"]*)', trace, re.MULTILINE):
        last[str(path.parent) if call.startswith("unlink") else file] = call
    assert str(path) in last
    assert {file: call for file, call in last.items() if "sync" not in call} == {}


def test_a_copy_is_taken_before_an_upgrade_and_at_no_other_time(path):
    db = released(path, "term-4")
    before = path.read_bytes()
    db.create(Rules())
    Rooms(path).create(Rules())
    (copy,) = path.with_name("copies").iterdir()
    assert copy.read_bytes() == before


@pytest.mark.parametrize("fault", ["the last step fails", "the copy cannot be kept"])
def test_an_upgrade_that_fails_changes_nothing(path, monkeypatch, fault):
    db = released(path, "rooms-1")
    if fault == "the last step fails":
        monkeypatch.setattr(migration, "_insert", lambda db, *_: db.exec_driver_sql("oops"))
    else:
        path.with_name("copies").touch()
    before = path.read_bytes()
    with pytest.raises(StorageError):
        db.game(CODE)
    assert path.read_bytes() == before


def test_a_damaged_game_spoils_only_itself(path):
    db = released(path, "rooms-1", "UPDATE rooms SET game = X'7B';")
    assert len(db.everyone(by_link(db, KEY))) == 2
    with pytest.raises(StorageError, match="damaged"):
        db.game(CODE)


def test_a_newer_file_is_left_alone(path):
    db = released(path, "rooms-1", f"PRAGMA user_version = {schema.VERSION + 1};")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer"):
        db.create(Rules())
    assert path.read_bytes() == before


def test_a_file_cut_short_is_named_and_left_alone(path):
    db = released(path, "rooms-2")
    path.write_bytes(half := path.read_bytes()[:10_000])
    with pytest.raises(StorageError, match="damaged") as fault:
        db.create(Rules())
    assert str(path) in str(fault.value)
    assert path.read_bytes() == half


@pytest.mark.parametrize(
    ("fault", "words"), [("max_page_count = 1", "disk is full"), ("query_only = 1", "readonly")]
)
def test_a_disk_that_cannot_be_written(db, code, fault, words):
    with db.database.transaction(writes=False) as connection:
        connection.exec_driver_sql(f"PRAGMA {fault}")
    with pytest.raises(StorageError, match=words):
        db.work.keep(code, "ann", {ESSAY: "x" * 90_000})
    assert db.work.open(code, "ann").texts == {ESSAY: '"ann wrote this"'}


def test_what_was_confirmed_survives_a_kill(code, path):
    writer = f"""
from pathlib import Path
from pig_core.classroom.store import Rooms
db = Rooms(Path({str(path)!r}))
for number in range(10_000):
    db.work.keep({code!r}, "ann", {{str(number): "x" * 100}})
    print(number, flush=True)
"""
    with subprocess.Popen(
        [sys.executable, "-c", writer], stdout=subprocess.PIPE, text=True
    ) as process:
        confirmed = [process.stdout.readline().strip() for _ in range(40)]
        process.kill()
        confirmed += process.stdout.read().split()
    assert set(confirmed) <= Rooms(path).work.open(code, "ann").texts.keys()
    assert query(path, "PRAGMA integrity_check") == [("ok",)]


def test_looking_for_a_folder_that_is_away_puts_nothing_in_its_place(tmp_path):
    db = Rooms(tmp_path / "data" / "rooms.sqlite3")
    key = db.create(Rules())
    (tmp_path / "data").rename(tmp_path / "away")
    with pytest.raises(NotFoundError):
        db.room(key)
    assert not (tmp_path / "data").exists()
    (tmp_path / "away").rename(tmp_path / "data")
    assert db.room(key)
