"""Browsers that earlier releases left, beside the classes that they were in."""

import json
import math
import sqlite3
import time
from contextlib import closing

import pytest

from pages.ui.server.rooms import rooms
from pages.ui.state import notebook_file
from pig_core.classroom.released_names import read_name
from pig_core.classroom.work_key import WorkKey, key_named
from tests.fixtures import FIXTURES
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import Teacher, nickname, with_card
from tests.pages.live_class.test_kept_work import explanation, save_strategy
from tests.pages.notebook.test_notebook import upload

TERM = json.loads((FIXTURES / "term-4.json").read_text("utf-8"))
BROWSERS, NICKNAMES = TERM["browsers"], TERM["nicknames"]
STUDENTS = [name for name, items in BROWSERS.items() if "room-token" in items]


@pytest.fixture
def restore(monkeypatch, tmp_path):
    def restore(name):
        with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as db:
            db.executescript((FIXTURES / name).read_text("utf-8"))

    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path))
    return restore


@pytest.fixture
def term(restore, monkeypatch):
    """The school on the day after it was saved. Gives the console of one of its classes."""
    restore("term-4.sql")
    ahead, clock = TERM["made"] + 86_400 - time.time(), time.time
    monkeypatch.setattr(time, "time", lambda: clock() + ahead)

    def console(name):
        saved = BROWSERS["first-teacher" if name == "first" else "teacher"]
        return Teacher("lead", {"class": TERM["classes"][name]["code"]}, saved)

    return console


def lesson_work(texts):
    """Each answer with its lesson and part, whichever attempt it is in."""
    found = ((key_named(name), text) for name, text in texts.items())
    return [(key.lesson, key.part, key.rules, key.seed, text) for key, text in found if key]


@pytest.mark.parametrize("browser", STUDENTS)
def test_every_item_of_a_browser_is_still_there_for_its_student(term, browser):
    visit = Visit("notebook", saved=BROWSERS[browser]).go("notebook")
    folder = visit.app.session_state.get("class-folder")
    now = lesson_work(visit.device) + lesson_work(folder.texts if folder else {})
    for name, text in BROWSERS[browser].items():
        if (read := read_name(name)) and read.key.part != "class":
            now.remove(*lesson_work({read.key.name: text}))
        elif not (read or name.startswith("room-") or name in ("class-seed", "strategies")):
            assert text in (visit.device.get(name), visit.work[name])
    shelves = visit.device.get("strategies", "") + visit.work.get("strategies", "")
    for strategy in json.loads(BROWSERS[browser].get("strategies", "[]")):
        assert strategy["name"] in shelves
    assert not [name for name in visit.device if read_name(name)]
    assert "damaged" not in visit.text


def test_a_student_carries_on_and_is_given_a_code_for_next_time(term):
    ann, teacher = Visit("risk", saved=BROWSERS["ann"]), term("lesson")
    card = teacher.card(ann)
    assert nickname(ann) == NICKNAMES["ann"]
    assert f"{card[:3]}-{card[3:6]}" in ann.text
    assert "Typed but not yet sent" not in str(ann.device)
    elsewhere = with_card(card)
    assert explanation(elsewhere).endswith("Typed but not yet sent.")
    assert elsewhere.saved(WorkKey("loaded-die", "dealt-verdict").name)["accused"]
    assert [one["name"] for one in elsewhere.saved("strategies")] == ["Ann's rule"]
    ann.go("class").click("Hand in my earlier work").run()
    assert elsewhere.run().saved("record") == {"lamb": [1, 0]}


def test_work_from_another_class_or_nickname_is_not_sent(term):
    cy = Visit("notebook", saved=BROWSERS["two-classes"])
    elsewhere = with_card(term("lesson").card(cy)).go("notebook")
    for words in ("Written in my first class.", "Written under a nickname that I lost."):
        assert (words in cy.text, words in elsewhere.text) == (True, False)


def test_a_student_who_had_left_finds_the_lesson_as_they_left_it(term):
    assert explanation(Visit(saved=BROWSERS["left"])) == "Eve wrote this after she left."


def test_an_unused_return_code_brings_back_a_students_work(term):
    bob = Visit("class").type("Class code", TERM["secrets"]["unused-return-code"], enter=True)
    assert (nickname(bob), explanation(bob)) == (NICKNAMES["bob"], "Bob thinks a 1 is due.")


def test_a_teachers_keys_and_a_private_link_open_their_classes(term):
    lesson, game = (TERM["classes"][name] for name in ("lesson", "game"))
    linked = Visit("class", {"key": lesson["key"]})
    for visit, classes in ((term("game"), [lesson, game]), (linked, [lesson])):
        opened = rooms().teachers.classes(visit.saved("room-teacher"))
        assert {one.room.code for one in opened} == {one["code"] for one in classes}
        assert lesson["key"] not in str(visit.device)
    trials = WorkKey("turns", "trials", projector=lesson["code"])
    assert term("lesson").saved(trials.name)["count"] == 10


def test_a_teacher_is_told_of_an_old_link_and_stops_it_with_one_press(term):
    lesson = TERM["classes"]["lesson"]
    teacher = Visit("lead", saved=term("lesson").device)
    warnings = teacher.text.count("old private link still works")
    child = Visit("class", {"key": lesson["key"]}).saved("room-teacher")
    rooms().teachers.replace_key(child, "the child's")
    assert "let in 1 other browser" in teacher.run().text
    assert teacher.click("Stop it, and shut them out").text.count("still works") == warnings - 1
    assert rooms().teachers.classes("the child's") == []


def test_a_no_to_keeping_work_stands_through_new_work_and_signing_out(term):
    teacher, ann = term("first"), Visit("turns", saved=BROWSERS["said-no"])
    assert ann.field("Your turn total")["text"] == "Private: written after saying no."
    assert "May your teacher keep" not in ann.text
    save_strategy(ann.type("Your turn total", "Private: today"), "Private: new")
    rooms().end_period(teacher.key)
    assert "Private: today" in Visit("turns", saved=ann.device).go("notebook").text
    ann.switch_student().click("Sign out")
    assert "Private: today" in ann.go("notebook").text
    assert "Private: new" in ann.text
    with rooms().database.transaction(writes=False) as db:
        assert "Private" not in str(db.exec_driver_sql("SELECT text FROM work").all())


def test_a_released_notebook_file_loads_whole():
    data = (FIXTURES / "term-4-notebook.json").read_bytes()
    guest = upload(Visit("notebook"), data).click("Load it")
    packed = [one for name in json.loads(data)["items"] if (one := read_name(name))]
    assert len(lesson_work(guest.device)) == sum(one.key.part != "class" for one in packed)
    assert notebook_file.unpack(notebook_file.pack(guest.device)) == guest.device
    assert explanation(guest).startswith("The die has no memory.")


@pytest.fixture
def first_release(restore, monkeypatch):
    """A teacher and a student in the middle of a lesson."""
    restore("lesson-1.sql")
    monkeypatch.setattr("pig_core.classroom.access.LEADS_FOR_HOURS", math.inf)
    saved = json.loads((FIXTURES / "lesson-1.json").read_text("utf-8"))
    teacher = Teacher("lead", {"class": "KT6G76"}, saved["teacher"])
    return teacher, Visit("turns", saved=saved["student"])


def test_a_class_of_the_first_release_opens_whole(first_release):
    teacher, ann = first_release
    assert teacher.component("remote")["slide"] == "explain"
    assert "You said: **12**" in ann.text
    assert "Written under the old promise." in ann.go("notebook").text
    assert "✗ 12" in teacher.marks(lesson="turns")
    grid = teacher.marks(lesson="two-dice")
    assert ("✗ 16" in grid, "Two-Dice Pig to 1,000, 8 sides, 3 pigs out" in grid) == (True, True)
    assert len(rooms().shares(teacher.key)) == 4


@pytest.mark.parametrize("answer", [None, "No", "Yes, keep it"])
def test_those_who_joined_under_the_old_promise_are_asked(first_release, answer):
    teacher, ann = first_release
    assert "May your teacher keep" in ann.text
    if answer:
        assert "May your teacher keep" not in ann.click(answer).run().text
    ann.click("+10").type("Your turn total", "Written today").press("choices", 0)
    save_strategy(ann, "New one").go("risk").guess(1)
    kept = str(teacher.kept)
    for private in ("Written today", "check", "New one", "risk"):
        assert (private in kept) == (answer == "Yes, keep it")
    assert "trials" in kept
    assert "old promise" not in kept
    assert "Bold" not in kept


def test_a_lesson_of_the_first_release_can_be_handed_in(first_release):
    teacher, ann = first_release
    teacher.click("Let them roam")
    ann.run().click("Yes, keep it").go("class").click("Hand in my earlier work")
    assert "Written under the old promise." in teacher.marks(lesson="turns", showing=True)


@pytest.mark.parametrize("how", ["replace_card", "delete"])
def test_writing_that_only_the_device_has_outlasts_its_card_and_its_class(term, how):
    teacher, ann = term("first"), Visit("turns", saved=BROWSERS["said-no"])
    if how == "delete":
        rooms().delete(teacher.key)
    else:
        rooms().register.replace_card(teacher.key, ann.app.session_state["member"].number)
    assert "Private: written after saying no." in ann.run().go("notebook").text


def test_a_students_name_and_class_strategies_are_not_left_for_the_next(term):
    ann = Visit("notebook", saved=BROWSERS["ann"])
    assert ann.saved("name") == "Ann"
    ann.switch_student().click("Sign out")
    assert (ann.saved("name"), "Ann's rule" in ann.device["strategies"]) == (None, False)
