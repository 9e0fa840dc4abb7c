"""Set lessons: their due dates, who is late, and what stays shut meanwhile."""

import time
from datetime import UTC, date, datetime, timedelta

import pytest

from pages.ui.server.rooms import rooms
from pages.ui.state import notebook_file
from pig_core.classroom.plan import Deadline
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.lessons.closing import close, practise
from tests.pages.live_class.classroom import classroom, everything_sent_to, nickname, with_card
from tests.pages.live_class.test_results import column

ANSWER = "Exact answer"


def today():
    return datetime.fromtimestamp(time.time(), UTC).date()


def set_lesson(teacher, lesson="risk", days=None):
    deadline = None if days is None else Deadline.at_end_of(lesson, today() + timedelta(days), UTC)
    rooms().change(teacher.key, lambda plan: plan.with_lesson(lesson, deadline))


def finish(visit):
    visit.go("risk").guess(0).click("+10").reveal().press("choices", 2)
    return close(visit.type("A friend says", "No memory"))


@pytest.fixture
def wait(monkeypatch):
    """A function that puts the clock on, by what a `timedelta` takes."""

    def wait(**span):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + timedelta(**span).total_seconds())

    return wait


def test_a_teacher_sets_redates_and_takes_off_homework():
    expect_notice("Choose a lesson first")
    teacher, ann = classroom()
    teacher.go("lead", {"class": teacher.code, "tab": "homework"}).click("Set homework")
    teacher.set("button_group", "Lessons to set", ["turns", "risk"])
    teacher.set("date_input", "Due", today() + timedelta(1)).click("Set homework")
    assert teacher.text.count("Due tomorrow") == ann.run().text.count("Due tomorrow") == 2
    teacher.set("button_group", "Lessons to set", ["turns"]).set("date_input", "Due", None)
    assert "No due date" in teacher.click("Set homework").text
    teacher.click("Take off")
    plan = rooms().room(teacher.key).plan
    assert (plan.lessons, plan.deadlines) == (("turns",), ())


def test_a_day_is_shown_in_words_and_refused_if_it_has_passed():
    expect_notice("That day has passed")
    teacher, _ = classroom()
    teacher.tool("homework").set("button_group", "Lessons to set", ["risk"])
    assert "Sunday 1 September 2024" in teacher.set("date_input", "Due", date(2024, 9, 1)).text
    teacher.set("date_input", "Due", today() - timedelta(1)).click("Set homework")
    assert not rooms().room(teacher.key).plan.lessons
    assert "Due today" in teacher.set("date_input", "Due", today()).click("Set homework").text


def test_a_set_lesson_has_the_number_that_home_gives_it():
    teacher, ann = classroom()
    set_lesson(teacher, "two-dice")
    listed, at_home = (
        {link.proto.label for link in ann.go(page).app.get("page_link") if "**" in link.proto.label}
        for page in ("class", "home")
    )
    assert set() < listed < at_home


def test_a_student_sees_what_is_due_until_it_is_finished(wait):
    teacher, ann = classroom()
    card = teacher.card(ann)
    set_lesson(teacher, "risk", days=1)
    set_lesson(teacher, "turns")
    assert ann.run().text.count("Due ") == ann.text.count("Due tomorrow") == 1
    wait(days=2)
    ann = with_card(card)
    assert "Was due" in ann.text
    assert "Was due" not in finish(ann).go("class").text


def test_marks_show_who_is_late_whatever_is_edited_later(wait):
    teacher, ann = classroom()
    students = [ann, teacher.student(), teacher.student()]
    names, cards = list(map(nickname, students)), list(map(teacher.card, students))
    set_lesson(teacher, days=1)
    started = today()
    finish(ann.run())
    assert set(column(teacher, "The risk: late").values()) == {"0"}

    wait(days=3)
    with_card(cards[0]).go("risk").type("A friend says", "Better words").press("choices", 0)
    finish(with_card(cards[1]))
    wait(days=1)
    with_card(cards[1]).go("risk").type("A friend says", "More words")
    assert column(teacher, "The risk: late") == dict(zip(names, "011", strict=True))
    days = [str(started), str(started + timedelta(3)), ""]
    assert column(teacher, "The risk: finished on") == dict(zip(names, days, strict=True))
    for html in (teacher.marks(lesson="risk"), teacher.marks()):
        assert (html.count(">Late<"), html.count("Finished 2 days late")) == (1, 1)
    assert "<b>2</b> late" in teacher.marks(lesson="risk")

    rooms().change(teacher.key, lambda plan: plan.with_only_lessons([]))
    assert column(teacher, "The risk: late") == dict(zip(names, "011", strict=True))
    assert "Was due" not in with_card(cards[2]).go("home").text

    set_lesson(teacher, days=1)  # an extension
    assert set(column(teacher, "The risk: late").values()) == {"0"}


def test_work_handed_in_on_time_stays_on_time(wait):
    teacher, _ = classroom()
    set_lesson(teacher, days=0)
    ann = teacher.student(saved=finish(Visit()).device).click("Hand in my earlier work")
    assert column(teacher, "The risk: finished on")[nickname(ann)] == ""
    practise(
        ann.go("risk").reveal().press("choices", 2)
    )  # since a guest's first tries are never handed in
    wait(days=2)
    assert column(teacher, "The risk: late")[nickname(ann)] == "0"
    again = with_card(teacher.card(ann)).go("risk")
    again.type("A friend says", "Later words")
    assert column(teacher, "The risk: late")[nickname(ann)] == "0"


def test_a_set_lesson_opens_only_by_guessing():
    teacher, ann = classroom()
    set_lesson(teacher)
    ann.run().go("risk", {"skip": "1"}).unfold("tools-risk")
    assert ANSWER not in ann.text
    assert "Skip to the answer" not in ann.buttons
    assert not ann.downloads
    assert ANSWER in ann.guess(0).click("+10").reveal().text
    assert ann.downloads
    assert ANSWER in ann.go("turns", {"skip": "1"}).text


def test_a_set_lesson_cannot_be_opened_under_other_rules_and_then_guessed():
    teacher, ann = classroom()
    set_lesson(teacher, "turns")
    ann.run().go("turns", {"goal": "101"}).guess(5).click("+100").reveal()
    assert "You said: **5" in ann.go("turns", {"goal": "100"}).text
    assert "stays on the game that you began with" in ann.text
    assert "Lock in my guess" not in ann.buttons


@pytest.mark.parametrize("way", ["left on the device", "handed in", "loaded"])
def test_a_guests_work_does_not_open_a_set_lesson(way):
    guest = Visit("turns").click("Skip").click("+100").press("choices", 1)
    assert "points a turn" in guest.go("notebook").text
    teacher, _ = classroom()
    set_lesson(teacher, "turns")
    ann = teacher.student(saved={} if way == "loaded" else guest.device)
    if way == "handed in":
        ann.click("Hand in my earlier work")
    if way == "loaded":
        file = ("work.json", notebook_file.pack(guest.device), "application/json")
        ann.go("notebook").set("file_uploader", "Load a saved file", file).click("Load it")
    assert bool(teacher.kept) == (way != "left on the device")
    assert "Not opened yet" in ann.go("notebook").text
    assert "Lock in my guess" in ann.go("turns").buttons
    assert ANSWER not in everything_sent_to(ann)


def peeks(teacher, lesson="The risk"):
    return {name: said for name, said in column(teacher, f"{lesson}: peeked").items() if said}


def sign_in(device, card):
    return with_card(card, saved=device.device)


@pytest.fixture
def carded():
    """A teacher, and a student who has signed in with their card."""
    teacher, first = classroom()
    card = teacher.card(first)
    first.switch_student().click("Sign out")
    set_lesson(teacher)
    return teacher, with_card(card), card


def switch(student):
    return student.run().switch_student()


@pytest.mark.parametrize("revealed_meanwhile", [False, True])
def test_leaving_a_held_lesson_is_marked_if_they_are_back_before_the_reveal(
    carded, revealed_meanwhile
):
    teacher, ann, card = carded
    name = nickname(ann)
    teacher.send("risk")
    switch(ann)
    if revealed_meanwhile:
        teacher.slide("answer")
    with_card(card)  # on any device
    said = "Left and came back before the reveal"
    assert peeks(teacher) == ({} if revealed_meanwhile else {name: said})
    assert (said in teacher.marks(lesson="risk")) != revealed_meanwhile


@pytest.mark.parametrize(
    ("look", "said"),
    [
        (lambda guest: guest.go("risk", {"skip": "1"}), "Answer opened while signed out"),
        (lambda guest: guest.go("risk").click("Skip"), "Answer opened while signed out"),
        (lambda guest: guest.go("teacher"), "Plans opened while signed out"),
        (lambda guest: guest.go("risk").guess(1).go("turns").click("Skip"), ""),
    ],
)
def test_the_device_tells_what_was_opened_and_sends_none_of_the_work(carded, look, said):
    teacher, ann, card = carded
    name, before = nickname(ann), teacher.kept
    back = sign_in(look(switch(ann)), card)
    assert peeks(teacher) == ({name: said} if said else {})
    assert teacher.kept == before
    assert not {lesson for _, lesson in rooms().conduct.of_class(teacher.key)} - {"risk"}
    assert "room-absence" not in back.device


def test_nobody_is_marked_for_what_another_holder_of_the_device_did(carded, wait):
    teacher, ann, card = carded
    bob = teacher.student(saved=switch(ann).go("risk").click("Skip").device)
    assert peeks(teacher) == {}
    bob.switch_student().click("Sign out")
    ann = sign_in(bob.go("teacher"), card)
    assert peeks(teacher) == {}

    switch(ann).go("teacher")
    wait(hours=1)
    ann = sign_in(ann, card)
    assert peeks(teacher) == {}

    other_tab = Visit("risk", saved=switch(ann).device)  # reloaded, on what a guest had opened
    assert ANSWER in other_tab.text
    sign_in(other_tab, card)
    assert peeks(teacher) == {}


def test_a_student_whom_the_next_person_signed_out_is_not_marked(carded):
    teacher, ann, card = carded
    teacher.send("risk")
    stranger = Visit("home", saved=ann.device, arrived=True).click("No, I am someone else")
    sign_in(stranger.go("teacher"), card)
    assert peeks(teacher) == {}


def test_a_finished_lesson_has_nothing_to_peek_at(carded):
    teacher, ann, card = carded
    sign_in(switch(finish(ann)).go("teacher"), card)
    assert peeks(teacher) == {}
