"""A class outlasts a wrong data folder, a damaged file and a double click."""

import json
import re
import sqlite3

import pytest
import streamlit as st
from streamlit.proto.WidgetStates_pb2 import WidgetState

from pages.ui.server.rooms import rooms
from pig_core import Rules
from tests.notices import expect_notice
from tests.pages.driver import Visit


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def teacher():
    return Visit("class").click("Start a class").unfold("manage")


def key_of(teacher):
    return json.loads(teacher.device["room-key"])


def code_of(teacher):
    return rooms().room(key_of(teacher)).code


def student_of(teacher):
    return Visit("class", {"code": code_of(teacher)})


def nickname(student):
    return student.app.subheader[0].value.removeprefix("You are ")


def press(visit, label):
    """A press that is on its way, and arrives when it is passed to `run`."""
    return WidgetState(id=visit.widget("button", label).id, trigger_value=True)


def test_keys_and_memberships_outlast_another_data_folder(teacher, folder, monkeypatch):
    expect_notice("not in the data folder", "cannot be found")
    ann, code = student_of(teacher), code_of(teacher)
    name = nickname(ann)
    monkeypatch.setenv("PIG_LAB_DATA", str(folder / "elsewhere"))
    teacher, ann = (Visit("class", saved=one.device) for one in (teacher, ann))
    assert {"room-key", "room-keys", "room-membership"} <= {*teacher.device, *ann.device}
    assert code in teacher.text
    assert "keeps its key" in teacher.text
    assert "ended" not in ann.text
    monkeypatch.setenv("PIG_LAB_DATA", str(folder))
    assert "1 joined" in teacher.run().text
    assert nickname(ann.run()) == name
    assert "cannot be found" not in ann.text


def test_a_key_is_forgotten_when_the_teacher_says_so(teacher, folder, monkeypatch):
    expect_notice("not in the data folder")
    first = code_of(teacher)
    monkeypatch.setenv("PIG_LAB_DATA", str(folder / "elsewhere"))
    teacher.run().click("Start a class")
    second = code_of(teacher)
    assert set(json.loads(teacher.device["room-keys"])) == {first, second}
    teacher.click("Switch class").click(f"Go back to `{first}`").click("Yes, forget it")
    assert set(json.loads(teacher.device["room-keys"])) == {second}
    assert first not in teacher.text


def test_a_student_is_told_once_and_can_carry_on_leave_or_move(teacher, folder, monkeypatch):
    expect_notice("cannot be found")
    ann = student_of(teacher)
    monkeypatch.setenv("PIG_LAB_DATA", str(folder / "elsewhere"))
    assert "cannot be found" in ann.go("play").text
    assert "cannot be found" not in ann.click("OK").text
    assert "cannot be found" not in Visit("play", saved=ann.device).text
    leaver = Visit("class", saved=ann.device).click("Leave that class")
    assert "room-membership" not in leaver.device
    other = Visit("class").click("Start a class")
    assert "You are in!" in Visit("class", {"code": code_of(other)}, ann.device).text


def test_a_student_missing_from_a_backup_can_join_again(teacher, folder):
    backup = (folder / "rooms.sqlite3").read_bytes()
    ann = student_of(teacher)
    (folder / "rooms.sqlite3").rename(folder / "newer")
    (folder / "rooms.sqlite3").write_bytes(backup)
    assert "0 joined" in teacher.run().text
    assert "You are in!" in ann.go("class", {"code": code_of(teacher)}).text
    assert "1 joined" in teacher.run().text


def test_a_made_up_membership_does_not_show_whether_its_code_is_real(teacher):
    expect_notice("cannot be found")

    def seen(code):
        visit = Visit("class", **{"room-membership": {"code": code}, "room-token": "mine"})
        return visit.text.replace(code, ""), visit.has("watcher"), sorted(visit.device)

    assert seen(code_of(teacher)) == seen("BBBBBB")


def test_a_deleted_class_tells_everyone(teacher):
    expect_notice("That class has ended", "was deleted")
    ann, laptop = student_of(teacher), Visit("class", saved=teacher.device)
    teacher.set("checkbox", "I want to delete", True).click("Delete the class")
    assert json.loads(teacher.device["room-keys"]) == {}
    assert "That class has ended" in ann.run().text
    assert "room-membership" not in ann.device
    assert "was deleted" in laptop.run().text
    assert "room-key" in laptop.device


def test_a_damaged_file_is_named_and_left_as_it_is(teacher, folder, caplog):
    expect_notice("Stopped by StorageError: .* is damaged", "cannot be found")
    ann, file = student_of(teacher), folder / "rooms.sqlite3"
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


def test_a_school_can_ask_for_a_password(monkeypatch):
    expect_notice("not the teachers' password")
    monkeypatch.setenv("PIG_LAB_TEACHER_PASSWORD", "crème brûlée")
    visit = Visit("class").click("Start a class")
    assert "room-key" not in visit.device
    visit.widget("text_input", "Teachers' password").set_value("crème brûlée")
    assert "0 joined" in visit.click("Start a class").text
    assert "You are in!" in student_of(visit).text


@pytest.mark.parametrize("label", ["Send everyone", "Lock the room", "Let them roam"])
def test_a_second_press_changes_nothing(teacher, label):
    again = press(teacher.click("Send everyone"), label)
    before = rooms().room(key_of(teacher))
    teacher.run(again)
    once = rooms().room(key_of(teacher))
    teacher.run(again)
    assert before.plan != once.plan == rooms().room(key_of(teacher)).plan


def test_a_late_reveal_does_not_open_the_next_lesson(teacher):
    laptop = Visit("class", saved=teacher.click("Send everyone").device)
    teacher.set("selectbox", "What next", "turns").click("Send everyone")
    laptop.press("remote", {"slide": "answer"})
    assert not rooms().room(key_of(teacher)).plan.revealed


def test_delete_takes_the_class_on_screen_after_another_tab_has_switched(teacher):
    other = rooms().create(Rules())
    teacher.set("checkbox", "I want to delete", True)
    teacher.storage.write("room-key", json.dumps(other))
    teacher.click("Delete the class")
    assert rooms().room(other).code in teacher.text
    assert not teacher.widget("checkbox", "I want to delete").value


def test_a_start_that_is_cut_short_by_a_second_press_makes_one_class(folder, monkeypatch):
    visit = Visit("class")
    with monkeypatch.context() as patch:
        patch.setattr("pages.ui.shell.room.run_class", lambda _: st.stop())
        visit.click("Start a class")
    visit.run()
    (code,) = re.findall(r"code=(\w+)", visit.click("Start a class").text)
    made = sqlite3.connect(folder / "rooms.sqlite3").execute("SELECT code FROM rooms")
    assert made.fetchall() == [(code,)]
