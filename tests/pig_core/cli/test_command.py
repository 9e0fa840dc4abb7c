import re
import time
from datetime import date

import pytest

from pig_core import PigError, Rules
from tests.pig_core.classroom.school import by_link


def test_classes_are_listed_with_the_empty_ones_out_of_the_way(db, run):
    assert "There are no classes" in run("classes")
    assert not db.database.path.parent.exists()
    used, empty = (db.room(db.create(Rules())).code for _ in range(2))
    db.sign_ins.walk_in(used, "token")
    said = run("classes")
    assert re.findall(r"^(\w{6}) +(\d+) ", said, re.MULTILINE) == [(empty, "0"), (used, "1")]
    assert str(db.database.path) in said
    assert str(date.fromtimestamp(time.time() + 550 * 86_400)) in said


@pytest.mark.parametrize("address", ["school.test/pig/", "http://school.test/pig/class?code=X"])
def test_a_new_link_opens_the_same_class_and_stops_the_old_one(db, run, address):
    old = db.create(Rules())
    code = db.room(old).code
    name = db.sign_ins.walk_in(code, "token").nickname
    said = run("classes", "link", code.lower(), "--address", address)
    link = re.search(r" http://school.test/pig/lead#link=(\S+)", said)[1]
    assert db.students(by_link(db, link)) == [name]
    assert db.sign_ins.member(code, "token").nickname == name
    with pytest.raises(PigError, match="not one of yours"):
        db.room(old)


def link_in(said):
    return re.search(r" http://localhost:8501/lead#link=(\S+)", said)[1]


def test_a_link_with_no_code_opens_every_class_once_and_shuts_nobody_out(db, run):
    with pytest.raises(SystemExit, match="There are no classes"):
        run("classes", "link")
    keys = [db.create(Rules()) for _ in range(3)]
    link = link_in(run("classes", "link"))
    assert sorted(db.teachers.accept("mine", link)) == sorted(key.code for key in keys)
    assert all(db.room(key) and db.room(key._replace(secret="mine"), "owner") for key in keys)
    with pytest.raises(PigError, match="does not open"):
        db.teachers.accept("whoever finds it in the history", link)


def test_a_link_runs_out_in_an_hour(db, run, monkeypatch):
    code = db.create(Rules()).code
    links = [link_in(run("classes", "link", *words)) for words in ([code], [])]
    later = time.time() + 3601
    monkeypatch.setattr(time, "time", lambda: later)
    for link in links:
        with pytest.raises(PigError, match="does not open"):
            db.teachers.accept("mine", link)


def test_an_empty_code_is_not_taken_for_every_class(db, run):
    db.create(Rules())
    with pytest.raises(SystemExit, match="There is no class"):
        run("classes", "link", "")


def test_deleting_asks_first(db, run):
    key = db.create(Rules())
    code = db.room(key).code
    db.sign_ins.walk_in(code, "token")
    for typed in ("", "\n", "no\n"):
        with pytest.raises(SystemExit, match="Nothing was deleted"):
            run("classes", "delete", code, typed=typed)
    assert db.room(key)
    assert "with 1 student" in run("classes", "delete", code, typed="Yes\n")
    with pytest.raises(PigError, match="has ended"):
        db.sign_ins.member(code, "token")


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


def test_every_command_names_the_class_in_safe_text(db, run, tmp_path):
    code, file = db.create(Rules(), name="7A\x1b[2J\nMaths").code, str(tmp_path / "backup.db")
    run("classes", "backup", file)
    for words in ([], ["link", code], ["delete", code, "--yes"], ["restore", file, "--yes"]):
        assert "7A [2J Maths" in run("classes", *words)
