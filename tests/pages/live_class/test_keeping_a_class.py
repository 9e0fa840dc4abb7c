"""A class outlasts a wrong data folder, a damaged file, a flood and a double click."""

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


def remove(teacher, *names):
    menu = teacher.set("checkbox", "Let me remove", True).widget("multiselect", "Students")
    for name in names:
        menu.select(next(one for one in menu.options if name in one))
    return teacher.run()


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


def test_a_flood_is_cleared_at_once_and_a_student_caught_in_it_comes_back(teacher):
    expect_notice("This class is full", "has cleared the class list")
    ann, code = student_of(teacher), code_of(teacher)
    flood = [rooms().join(code, f"flood {number}").nickname for number in range(248)]
    bob = student_of(teacher)
    assert "full" in student_of(teacher).text
    assert "This class is full" in teacher.run().text
    menu = teacher.widget("selectbox", "Too many joined")
    menu.select_index(next(n for n, one in enumerate(menu.options) if flood[0] in one))
    assert (
        "1 joined"
        in teacher.set("checkbox", "Let me remove", True).click("Clear 249 students").text
    )
    assert "You are in!" in ann.run().text
    assert "join again" in bob.run().text
    assert "You are in!" in bob.go("class", {"code": code}).text


def test_students_who_left_are_removed_too_and_are_named_nowhere(teacher):
    expect_notice("has removed you")
    ann, bob, cy = (student_of(teacher) for _ in range(3))
    names = [nickname(one) for one in (ann, bob, cy)]
    teacher.set("selectbox", "What next", "class").click("Send everyone")
    rooms().play(key_of(teacher), lambda game: game.roll((5,)).sit(names[:1]).end_round())
    ann.run().click("Yes, leave")
    remove(teacher, *names[:2]).click("Remove them")
    shown = teacher.text + teacher.component("board")["scene"]
    assert [name in shown for name in names] == [False, False, True]
    assert "removed you" in ann.go("class", {"code": code_of(teacher)}).text


def test_nobodys_work_is_erased_until_the_teacher_has_agreed_to_that(teacher):
    name = nickname(student_of(teacher))
    teacher.run().set("multiselect", "Students", [name]).set("selectbox", "Too many", f"1. {name}")
    assert all(teacher.widget("button", label).disabled for label in ("Remove them", "Clear 1"))


def test_a_second_press_of_remove_takes_nobody_else(teacher):
    ann, bob = student_of(teacher), student_of(teacher)
    again = press(remove(teacher, nickname(ann)), "Remove them")
    remove(teacher.run(again), nickname(bob)).run(again)
    assert "1 joined" in teacher.text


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
