"""A teacher's sign-in: who may start, keeping the key, another browser, signing out, and cover."""

import time

import pytest

from pages.live_class.class_page import TOOLS
from pages.marks.download import marks_csv
from pages.ui.server import permission
from pages.ui.server.rooms import rooms
from pig_core import PigError
from pig_core.classroom.access import Key
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import Teacher

NUDGE = "Keep a copy of your sign-in key"


@pytest.fixture(autouse=True)
def _folder(monkeypatch, tmp_path):
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path / "data"))


@pytest.fixture
def teacher():
    return Teacher("lead").click("Start a class")


def my_classes(browser):
    return Visit("lead", saved=browser.device)


def signing_in(typed, visit=None):
    visit = visit or Visit("lead")
    visit.widget("text_input", "Your sign-in key").set_value(typed)
    return visit.click("Sign in")


def runs(browser, teacher):
    return "joined" in Visit("lead", {"class": teacher.code}, browser.device).text


def test_another_computer_is_told_what_to_do_and_cannot_start_a_class(monkeypatch):
    drawn_before = Visit("lead")
    monkeypatch.setattr(permission, "is_own_computer", lambda: False)
    for visit in (Visit("lead"), drawn_before.click("Start a class")):
        assert "on the computer that runs Pig Lab" in visit.app.text[0].value
        assert "Start a class" not in visit.buttons
        assert "room-teacher" not in visit.device


@pytest.mark.parametrize("is_own_computer", [True, False])
def test_a_password_is_asked_of_everyone(monkeypatch, is_own_computer):
    expect_notice("not the teachers' password")
    monkeypatch.setattr(permission, "is_own_computer", lambda: is_own_computer)
    monkeypatch.setenv("PIG_LAB_TEACHER_PASSWORD", "crème brûlée")
    visit = Teacher("lead").click("Start a class")
    assert "room-teacher" not in visit.device
    visit.widget("text_input", "Teachers' password").set_value("crème brûlée")
    assert "You are in!" in visit.click("Start a class").student().text


def test_the_key_is_not_sent_to_the_screen_until_asked_for_and_signs_in_elsewhere(teacher):
    laptop = my_classes(teacher)
    assert NUDGE in laptop.text
    assert not laptop.has("secret")
    key = laptop.click("Keep my key").component("secret")["text"]
    assert NUDGE in laptop.click("Later").text
    assert NUDGE not in laptop.click("Keep my key").click("I have kept it").text
    home = signing_in(f" {key.lower()}\n")
    assert runs(home, teacher)
    assert NUDGE not in home.text


def test_wrong_keys_get_a_sentence_and_then_a_wait(teacher):
    expect_notice("has 20 letters", "No teacher here has that key", "a lot of wrong keys")
    visit = Visit("lead")
    for typed in ("", teacher.code, "x" * 100_000, *["B" * 20] * 5, teacher.key.secret):
        assert "room-teacher" not in signing_in(typed, visit).device


def test_signing_out_waits_for_the_key_to_be_kept_and_leaves_nothing(teacher):
    laptop = my_classes(teacher).click("Sign out")
    assert not laptop.button("Yes, sign out").enabled
    session = laptop.storage.session
    laptop.set("checkbox", "I have kept my key", True).click("Yes, sign out")
    assert laptop.storage.session != session
    assert teacher.key.secret not in str(laptop.device)
    assert teacher.code not in laptop.text
    assert not runs(laptop, teacher)
    assert runs(signing_in(teacher.key.secret, laptop), teacher)


@pytest.mark.parametrize("button", ["Erase everything", "Join as a student"])
def test_the_other_ways_out_sign_the_teacher_out_but_not_unawares(teacher, button):
    if button == "Erase everything":
        visit = my_classes(teacher).click("Start fresh")
    else:
        visit = Visit("class", {"code": teacher.code}, teacher.device)
    assert not visit.button(button).enabled
    visit.set("checkbox", "Sign the teacher out anyway", True).click(button)
    assert teacher.key.secret not in str(visit.device)


def test_a_replaced_key_signs_other_browsers_out(teacher):
    expect_notice("You have a new sign-in key", "key was replaced")
    laptop = signing_in(teacher.key.secret)
    laptop.click("My sign-in key").click("Replace it").click("Replace my key")
    new = laptop.component("secret")["text"]
    assert NUDGE in laptop.text
    assert runs(laptop, teacher)
    assert "joined" not in teacher.run().text
    assert "room-teacher" not in signing_in(teacher.key.secret).device
    assert "joined" in signing_in(new, teacher).text


def test_a_browser_with_a_replaced_key_starts_its_next_class_with_another(teacher):
    expect_notice("key was replaced")
    old = teacher.key.secret
    rooms().teachers.replace_key(old, "new")
    assert my_classes(teacher).click("Start a class").saved("room-teacher") not in (old, None)


def test_a_new_key_is_not_lost_when_the_line_drops_as_it_is_made(teacher):
    expect_notice("You have a new sign-in key")
    laptop = my_classes(teacher).click("My sign-in key").click("Replace it")
    never_heard = dict(laptop.device)
    laptop.click("Replace my key")
    assert "joined" in Visit("lead", {"class": teacher.code}, never_heard).text


def cover_link(teacher):
    teacher.go("lead", {"class": teacher.code, "tab": "cover"})
    return teacher.click("Make a cover link").component("secret")["text"]


def covering(link):
    return Visit("lead", fragment=link.partition("#")[2])


def test_cover_runs_one_class_with_nothing_that_deletes_or_exports(teacher):
    teacher.student()
    rooms().change(teacher.key, lambda plan: plan.with_lesson("risk"))
    link = cover_link(teacher)
    assert link.startswith("http://school.test/lead#link=")
    cover = covering(link)
    assert "1 joined" in cover.text
    marks = Visit("marks", {"class": teacher.code}, cover.device)
    tools = [Visit("lead", {"class": teacher.code, "tab": tab}, cover.device) for tab in TOOLS]
    pages = [cover, marks, my_classes(cover), *tools]
    offered = " ".join(label for page in pages for label in page.buttons).lower()
    for word in ("delete", "remove", "export", "download", "card", "back up", "link", "key"):
        assert word not in offered
    assert "take off" not in offered
    assert "set homework" not in offered
    with pytest.raises(PigError, match="cover link cannot"):
        marks_csv(Key(cover.saved("room-teacher"), teacher.code))
    cover.click("Send everyone")
    assert rooms().room(teacher.key).plan.activity


def test_a_covered_class_with_the_name_of_ones_own_is_told_apart(teacher):
    colleague = Teacher("lead").click("Start a class")
    cover = Visit("lead", saved=colleague.device, fragment=cover_link(teacher).partition("#")[2])
    assert "Class 1 (cover)" in cover.text
    assert "joined" in cover.text


@pytest.mark.parametrize("is_withdrawn", [True, False])
def test_cover_is_told_when_it_is_over(teacher, monkeypatch, is_withdrawn):
    expect_notice("cover link has ended", "does not open any class")
    cover = covering(link := cover_link(teacher))
    if is_withdrawn:
        teacher.click("Withdraw the link")
    else:
        later = time.time() + 2 * 86_400
        monkeypatch.setattr(time, "time", lambda: later)
    assert "joined" not in cover.run().text
    assert "room-teacher" not in covering(link).device


def test_a_link_to_an_old_address_can_be_pasted_at_the_new_one(teacher):
    assert runs(signing_in(cover_link(teacher).replace("school.test", "192.0.2.9")), teacher)
