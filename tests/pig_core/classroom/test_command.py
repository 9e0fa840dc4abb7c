import io
import re
import sys

import pytest

from pig_core import PigError, Rules, cli
from pig_core.classroom.rooms.store import Rooms


@pytest.fixture
def db(tmp_path, monkeypatch):
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path / "data"))
    return Rooms(tmp_path / "data" / "rooms.sqlite3")


@pytest.fixture
def passed_on(monkeypatch):
    """What Streamlit is asked to do. It is never started."""
    asked = []
    monkeypatch.setattr("streamlit.web.cli.main", lambda words, **_: asked.extend(words))
    return asked


@pytest.fixture
def run(db, passed_on, monkeypatch, capsys):
    def pig_lab(*words, typed=""):
        monkeypatch.setattr(sys, "argv", ["pig-lab", *words])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        cli.main()
        return capsys.readouterr().out

    return pig_lab


def test_classes_are_listed_with_the_empty_ones_out_of_the_way(db, run):
    assert "There are no classes" in run("classes")
    assert not db.database.path.parent.exists()
    used, empty = (db.room(db.create(Rules())).code for _ in range(2))
    db.join(used, "token")
    said = run("classes")
    assert re.findall(r"^(\w{6}) +(\d+) ", said, re.MULTILINE) == [(empty, "0"), (used, "1")]
    assert str(db.database.path) in said


@pytest.mark.parametrize("address", ["school.test/pig/", "http://school.test/pig/class?code=X"])
def test_a_new_link_opens_the_same_class_and_stops_the_old_one(db, run, address):
    old = db.create(Rules())
    code = db.room(old).code
    name = db.join(code, "token").nickname
    said = run("classes", "link", code.lower(), "--address", address)
    assert db.students(re.search(r" http://school.test/pig/class\?key=(\S+)", said)[1]) == [name]
    assert db.member(code, "token").nickname == name
    with pytest.raises(PigError, match="new private link"):
        db.room(old)


def test_deleting_asks_first(db, run):
    key = db.create(Rules())
    code = db.room(key).code
    db.join(code, "token")
    for typed in ("", "\n", "no\n"):
        with pytest.raises(SystemExit, match="Nothing was deleted"):
            run("classes", "delete", code, typed=typed)
    assert db.room(key)
    assert "with 1 student" in run("classes", "delete", code, typed="Yes\n")
    with pytest.raises(PigError, match="has ended"):
        db.member(code, "token")


@pytest.mark.parametrize("action", ["link", "delete"])
def test_a_wrong_code_gets_a_sentence(run, action):
    with pytest.raises(SystemExit, match="There is no class BBBBBB in"):
        run("classes", action, "bbb-bbb")


def test_a_damaged_file_gets_a_sentence(db, run, caplog):
    db.database.path.parent.mkdir()
    db.database.path.write_bytes(b"scribble" * 999)
    with pytest.raises(SystemExit, match="1"):
        run("classes")
    assert f"damaged: {db.database.path}" in caplog.text


def test_every_other_flag_goes_to_streamlit(run, passed_on):
    flags = ["--server.baseUrlPath", "classes"]
    run(*flags)
    assert passed_on[2:] == flags


def test_help_names_both_uses_and_starts_nothing(run, passed_on):
    assert "pig-lab classes --help" in run("--help")
    assert passed_on == []
