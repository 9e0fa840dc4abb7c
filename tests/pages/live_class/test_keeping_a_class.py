"""A class outlasts a wrong data folder, a damaged file and a double click."""

import sqlite3
from contextlib import closing

import pytest

from pages.ui.components.buttons import submit_button
from pages.ui.server.rooms import rooms
from pig_core import Rules
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import Teacher, nickname


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def teacher():
    return Teacher("lead").click("Start a class")


def delete(teacher):
    teacher.go("lead", {"class": teacher.code, "tab": "manage"})
    return teacher.set("checkbox", "I want to delete", True).click("Delete the class")


def test_keys_and_sign_ins_outlast_another_data_folder(teacher, folder, monkeypatch):
    expect_notice("not in the data folder", "cannot be found")
    name, code = nickname(ann := teacher.student()), teacher.code
    monkeypatch.setenv("PIG_LAB_DATA", str(folder / "elsewhere"))
    teacher, ann = Visit("lead", {"class": code}, teacher.device), Visit("class", saved=ann.device)
    assert str(folder / "elsewhere") in teacher.text
    assert "ended" not in ann.text
    assert not teacher.click("Sign out").button("Yes, sign out").enabled
    teacher.click("Stay signed in")
    monkeypatch.setenv("PIG_LAB_DATA", str(folder))
    assert "1 joined" in teacher.run().text
    assert nickname(ann.run()) == name
    assert "cannot be found" not in ann.text


def test_a_class_started_in_another_folder_does_not_cost_the_key(teacher, folder, monkeypatch):
    expect_notice("not in the data folder")
    first = teacher.code
    monkeypatch.setenv("PIG_LAB_DATA", str(folder / "elsewhere"))
    assert "0 joined" in teacher.run().click("Start a class").text
    monkeypatch.setenv("PIG_LAB_DATA", str(folder))
    assert "0 joined" in teacher.go("lead", {"class": first}).text


def test_an_old_key_that_opens_nothing_is_forgotten_only_when_the_teacher_says_so():
    expect_notice("Your class BBBBBB was deleted")
    visit = Visit("lead", **{"room-keys": {"BBBBBB": "old"}, "room-key": "old"})
    assert visit.saved("room-keys") == {"BBBBBB": "old"}
    assert "BBBBBB" not in visit.click("Forget this class").text
    assert '"old"' not in "".join(visit.device.values())


def test_a_student_is_told_once_and_can_carry_on_leave_or_move(teacher, folder, monkeypatch):
    expect_notice("cannot be found")
    ann = teacher.student()
    monkeypatch.setenv("PIG_LAB_DATA", str(folder / "elsewhere"))
    assert "cannot be found" in ann.go("play").text
    assert "cannot be found" not in ann.click("OK").text
    assert "cannot be found" not in Visit("play", saved=ann.device).text
    leaver = Visit("class", saved=ann.device).switch_student().click("Sign out")
    assert "room-membership" not in leaver.device
    other = Teacher("lead").click("Start a class")
    assert "You are in!" in other.student(saved=ann.device).text


def test_a_student_missing_from_an_older_file_can_join_again(teacher, folder):
    older = (folder / "rooms.sqlite3").read_bytes()
    ann = teacher.student()
    (folder / "rooms.sqlite3").rename(folder / "newer")
    (folder / "rooms.sqlite3").write_bytes(older)
    assert "0 joined" in teacher.run().text
    assert "You are in!" in ann.go("class", {"code": teacher.code}).text
    assert "1 joined" in teacher.run().text


def test_a_made_up_sign_in_does_not_show_whether_its_code_is_real(teacher):
    expect_notice("cannot be found", "not in the data folder")

    def seen(code):
        student = Visit("class", **{"room-membership": {"code": code}, "room-token": "mine"})
        stranger = Visit("lead", {"class": code}, **{"room-teacher": "mine"})
        return [
            (one.text.replace(code, ""), one.has("watcher"), len(one.device))
            for one in (student, stranger)
        ]

    assert seen(teacher.code) == seen("BBBBBB")


def test_a_deleted_class_tells_everyone(teacher):
    expect_notice("was deleted")
    ann, laptop = teacher.student(), Visit("lead", {"class": teacher.code}, teacher.device)
    assert delete(teacher).notices == []
    assert "That class has ended" in ann.run().text
    assert "room-membership" not in ann.device
    assert "was deleted" in laptop.run().text


def test_a_damaged_file_is_named_and_left_as_it_is(teacher, folder, caplog):
    expect_notice("Stopped by StorageError: .* is damaged", "cannot be found")
    ann, file = teacher.student(), folder / "rooms.sqlite3"
    whole = file.read_bytes()
    file.write_bytes(b"scribble" * 999)
    for told in (teacher.run().text, caplog.text):
        assert f"damaged: {file}" in told
        assert "PIG_LAB_DATA" not in told
    assert "cannot be found" in ann.run().text
    assert caplog.text.count("is damaged") == 1
    assert file.read_bytes() == b"scribble" * 999
    file.write_bytes(whole)
    assert "1 joined" in teacher.run().text
    assert "You are in!" in ann.run().text


@pytest.mark.parametrize("label", ["Send everyone", "Lock the room", "Let them roam"])
def test_a_second_press_changes_nothing(teacher, label):
    expect_notice("its button has gone")
    again = teacher.click("Send everyone").button(label)
    before = rooms().room(teacher.key)
    teacher.click(again)
    once = rooms().room(teacher.key)
    teacher.click(again)
    assert before.plan != once.plan == rooms().room(teacher.key).plan


def test_a_late_reveal_does_not_open_the_next_lesson(teacher):
    laptop = Visit("lead", {"class": teacher.code}, teacher.click("Send everyone").device)
    teacher.send("turns")
    laptop.press("remote", {"slide": "answer"})
    assert not rooms().room(teacher.key).plan.revealed


def test_deleting_one_class_leaves_no_tick_for_the_next(teacher):
    other = rooms().create(Rules(), teacher.key.secret)
    delete(teacher).go("lead", {"class": other.code, "tab": "manage"})
    assert [one.room.code for one in rooms().teachers.classes(other.secret)] == [other.code]
    assert not teacher.widget("checkbox", "I want to delete").value


def classes_in(folder):
    with closing(sqlite3.connect(folder / "rooms.sqlite3")) as db:
        return [code for (code,) in db.execute("SELECT code FROM rooms")]


def test_two_presses_of_start_make_one_class(folder):
    expect_notice("its button has gone")
    visit = Teacher("lead")
    start = visit.button("Start a class")
    visit.click(start, start)
    assert classes_in(folder) == [visit.code]
    assert rooms().room(visit.key)


def test_a_password_that_is_sent_twice_before_a_redrawing_makes_one_class(folder, monkeypatch):
    def sent_twice(label, action, kind):
        submit_button(label, lambda: (action(), action()), kind=kind)

    monkeypatch.setenv("PIG_LAB_TEACHER_PASSWORD", "several plain words")
    monkeypatch.setattr("pages.live_class.password_form.submit_button", sent_twice)
    visit = Teacher("lead")
    visit.widget("text_input", "Teachers' password").set_value("several plain words")
    visit.click("Start a class")
    assert classes_in(folder) == [visit.code]
