"""Work is kept with the class, with consent, and comes back on another device."""

import json
import re
import sqlite3
import time
from contextlib import closing

import pytest

from pages.ui.server.rooms import rooms
from pages.ui.state import notebook_file
from pig_core.written_rule.recipes import NamedRule
from tests.fixtures import FIXTURES
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import Teacher, classroom, nickname
from tests.pages.notebook.test_notebook import upload

KEPT = "your lesson work and strategies are kept with it"


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path))
    return tmp_path


def do_the_risk(student, words):
    student.go("risk").guess(0).click("+10").click("Show the exact").press("choices", 0)
    return student.type("A friend says", words)


def save_strategy(student, name):
    return student.go("lab").type("Name it", name, enter=True)


def return_code(teacher, student):
    teacher.marks("Names and codes", showing=True)
    return re.search(r"\w{3}-\w{3}-\w{3}(?=</b>)", teacher.mark(student, "code"))[0]


def test_nothing_is_stored_outside_a_class(folder):
    save_strategy(do_the_risk(Visit(), "Alone"), "Mine").go("marks")
    assert list(folder.glob("rooms*")) == []


def test_a_student_is_told_even_when_sent_straight_to_a_lesson(monkeypatch):
    teacher, ann = classroom()
    assert KEPT in ann.text
    teacher.send("risk")
    assert KEPT not in ann.run().go("risk").text
    monkeypatch.setattr("pages.ui.shell.following.STRAGGLE", 600)
    late = teacher.student()
    assert "If you roll a 1" in late.text
    assert KEPT in Visit("risk", saved=late.device).text
    assert KEPT not in late.go("risk").click("OK").text


def test_work_is_kept_with_no_teacher_leading_and_not_after_leaving():
    teacher, ann = classroom()
    save_strategy(do_the_risk(ann, "In class"), "Classy")
    ann.go("class").click("Yes, leave")
    assert ann.go("risk").field("A friend says")["text"] == "In class"
    save_strategy(ann.type("A friend says", "At home"), "Homely").go("turns").guess(9)
    kept = str(teacher.kept)
    assert [words in kept for words in ("In class", "Classy", "At home", "Homely")] == [1, 1, 0, 0]
    ann.go("class", {"code": teacher.code})
    assert str(teacher.kept) == kept
    assert "At home" in ann.go("notebook").text


@pytest.mark.parametrize("page", ["class", "risk"])
def test_earlier_work_is_sent_only_when_handed_in(page):
    teacher, _ = classroom()
    ann = teacher.student(saved=save_strategy(do_the_risk(Visit(), "Earlier"), "Old one").device)
    assert "Earlier" in ann.go("notebook").text
    assert "Lock in my guess" in ann.go("risk").buttons
    assert "Earlier" not in str(teacher.kept)
    assert "Old one" not in str(teacher.kept)
    ann.go(page).click("Hand i")
    assert "Earlier" in teacher.marks(lesson="risk", showing=True)
    assert ("Old one" in str(teacher.kept)) == (page == "class")
    assert ann.go("notebook").text.count("Earlier") == 1


def test_handing_in_does_not_pair_an_old_draft_or_answer_with_the_classs():
    teacher, _ = classroom()
    earlier = do_the_risk(Visit(), "Old idea").click("Compare").press("choices", 2)
    ann = teacher.student(saved=earlier.device).go("risk", {"skip": "1"})
    ann.type("A friend says", "In class").press("choices", 1).click("Hand it in")
    parts = {name.split("-", 3)[3].removesuffix("-pig-100-6-1") for name in teacher.kept}
    assert parts == {"guess", "trials", "revealed", "explanation", "check"}
    assert "This device has earlier work" not in ann.text
    assert "Old idea" in ann.go("notebook").text


def test_a_return_code_brings_back_the_nickname_and_the_work():
    expect_notice("has been used", "moved to another device")
    teacher, ann = classroom()
    save_strategy(do_the_risk(ann, "Keep me"), "Bold")
    name, code, before = nickname(ann), return_code(teacher, ann), ann.go("notebook").text
    assert "Keep me" not in teacher.student().go("notebook").text

    guest = Visit("class", strategies=[NamedRule("The guest's", "rolls > 2")])
    guest.type("Class code", f" {code.lower()} ").click("Join")
    assert nickname(guest) == name
    entry = re.compile('<div class="entry">.*</div>\\s*(?=<div class="review">)', re.DOTALL)
    assert entry.search(Visit("notebook", saved=guest.device).text)[0] == entry.search(before)[0]
    assert [one["name"] for one in json.loads(guest.device["strategies"])] == [
        "The guest's",
        "Bold",
    ]
    assert "guest" not in str(teacher.kept)
    assert "Keep me" not in Visit("class", {"code": code}).go("notebook").text
    assert "Keep me" in ann.run().text


def test_a_stale_device_does_not_overwrite_newer_work():
    expect_notice("moved to another device")
    teacher, school = classroom()
    do_the_risk(school, "First try")
    home = Visit("class", {"code": return_code(teacher, school)})
    home.go("risk").type("A friend says", "Second try")
    school.run().go("class", {"code": return_code(teacher, home)})
    assert school.go("risk").field("A friend says")["text"] == "Second try"
    assert "First try" not in str(teacher.kept)
    assert "First try" in school.go("notebook").text


def test_the_next_student_at_an_old_device_sends_none_of_its_work():
    expect_notice("moved to another device")
    teacher, device = classroom()
    do_the_risk(device, "Ann wrote this")
    Visit("class", {"code": return_code(teacher, device)})
    assert "Lock in my guess" in device.run().go("class", {"code": teacher.code}).go("risk").buttons
    assert teacher.marks(lesson="risk", showing=True).count("Ann wrote this") == 1


def test_a_return_code_outlasts_erasing_someone_elses_work():
    teacher, ann = classroom()
    do_the_risk(ann, "Mine")
    shared = Visit("class", {"code": return_code(teacher, ann)}, name="Bob", arrived=True)
    shared.click("Not you?").click("Erase everything")
    notebook = Visit("notebook", saved=shared.device)
    assert ("Mine" in notebook.text, "name" in notebook.device) == (True, False)


def test_work_that_could_not_be_sent_is_said_so_and_sent_later(monkeypatch):
    expect_notice("has not reached your teacher")
    teacher, ann = classroom()
    with monkeypatch.context() as full:
        full.setattr("pig_core.classroom.rooms.work.MAX_ITEMS", 0)
        ann.go("turns").guess(12)
    assert teacher.kept == {}
    Visit("home", saved=ann.device)
    assert list(teacher.kept.values()) == ["12"]


def test_a_first_guess_cannot_be_changed_from_the_browser():
    teacher, ann = classroom()
    name = f"turns-in-{teacher.code}-guess-pig-100-6-1"
    assert (
        "You said: **12**"
        in Visit("turns", saved=ann.go("turns").guess(12).device | {name: "20"}).text
    )
    assert teacher.kept[name] == "12"


def test_a_tab_that_is_behind_sends_nothing_after_a_return_code_in_another():
    teacher, ann = classroom()
    do_the_risk(ann, "Her real answer")
    guest = do_the_risk(teacher.student(), "Under a new nickname")
    behind, name = Visit("risk", saved=guest.device), nickname(ann)
    guest.go("class").type("Return code", return_code(teacher, ann)).click("Get my work back")
    assert nickname(guest) == nickname(behind.run()) == name
    assert guest.go("risk").field("A friend says")["text"] == "Her real answer"
    unaware = Visit("risk", saved=behind.device)  # as if the server was killed before its reply
    assert unaware.field("A friend says")["text"] == "Her real answer"
    assert "Her real answer" in teacher.marks(lesson="risk", showing=True)


def test_strategies_wait_with_the_class_until_there_is_room_for_them():
    expect_notice("too many strategies")
    teacher, ann = classroom()
    save_strategy(ann, "Precious")
    shelf = [NamedRule(f"Filler {n}", f"rolls > {n}") for n in range(40)]
    full = Visit("class", {"code": return_code(teacher, ann)}, strategies=shelf)
    full.go("lab").click("Yes, delete it")
    back = Visit("lab", saved=full.device)
    assert "Precious" in back.device["strategies"]
    assert "Precious" in teacher.marks("Names and codes", showing=True)
    assert "Filler" not in str(teacher.kept)
    back.click("Yes, delete it")
    assert "Precious" not in str(teacher.kept) + Visit(saved=back.device).device["strategies"]


def test_start_fresh_leaves_the_class_even_after_a_return_code():
    teacher, ann = classroom()
    shared = Visit("class", {"code": return_code(teacher, ann)}, name="Bob", arrived=True)
    assert "still has your lesson work" in str(
        [one.value for one in shared.click("Start fresh").app.markdown]
    )
    assert "room-token" not in shared.click("Erase everything").device


def test_a_loaded_file_neither_replaces_nor_adds_to_what_the_class_keeps():
    teacher, ann = classroom()
    save_strategy(do_the_risk(ann, "From the file"), "Filed")
    bob, file = teacher.student(), notebook_file.pack(notebook_file.portable(ann.device))
    ann.go("risk").type("A friend says", "Polished")
    before = rooms().work.of_class(teacher.key)
    for student in (ann, bob):
        assert "From the file" in upload(student.go("notebook"), file).click("Load it").text
    assert rooms().work.of_class(teacher.key) == before


def test_damage_in_the_browser_is_mended_from_the_class():
    teacher, ann = classroom()
    save_strategy(do_the_risk(ann, "Whole"), "Bold")
    kept = teacher.kept
    visit = Visit("risk", saved=ann.device | {name: text[:-1] for name, text in kept.items()})
    assert visit.field("A friend says")["text"] == "Whole"
    assert teacher.kept == kept


@pytest.fixture
def released(folder):
    """A teacher and a student in the middle of a lesson, as the first release left them."""
    with closing(sqlite3.connect(folder / "rooms.sqlite3")) as db:
        db.executescript((FIXTURES / "lesson-1.sql").read_text("utf-8"))
        with db:
            db.execute("UPDATE rooms SET used = ?", [time.time()])
    saved = json.loads((FIXTURES / "lesson-1.json").read_text("utf-8"))
    return Teacher("class", saved=saved["teacher"]), Visit("turns", saved=saved["student"])


def test_a_released_class_opens_whole(released):
    teacher, ann = released
    assert teacher.component("remote")["slide"] == "explain"
    assert "You said: **12**" in ann.text
    assert "Written under the old promise." in ann.go("notebook").text
    assert "✗ 12" in teacher.marks(lesson="turns")
    grid = teacher.marks(lesson="two-dice")
    assert ("✗ 16" in grid, "Two-Dice Pig to 1,000, 8 sides, 3 pigs out" in grid) == (True, True)
    assert len(rooms().shares(teacher.key)) == 4


@pytest.mark.parametrize("answer", [None, "No", "Yes, keep it"])
def test_those_who_joined_under_the_old_promise_are_asked(released, answer):
    teacher, ann = released
    assert "May your teacher keep" in ann.text
    if answer:
        assert "May your teacher keep" not in ann.click(answer).run().text
    ann.click("+10").type("Your turn total", "Written today").press("choices", 0)
    save_strategy(ann, "New one").go("risk").guess(1)
    kept, agreed = str(teacher.kept), answer == "Yes, keep it"
    for private in ("Written today", "check", "New one", "risk"):
        assert (private in kept) == agreed
    assert "trials" in kept
    assert "old promise" not in kept
    assert "Bold" not in kept
    assert "1 joined" in teacher.run().text
    dialog = str([one.value for one in ann.click("Start fresh").app.markdown])
    assert ("still has your lesson work" in dialog) == agreed


def test_a_released_students_lesson_can_be_handed_in(released):
    teacher, ann = released
    teacher.click("Let them roam")
    ann.run().click("Yes, keep it").go("class").click("Hand in my earlier work")
    assert "Written under the old promise." in teacher.marks(lesson="turns", showing=True)
