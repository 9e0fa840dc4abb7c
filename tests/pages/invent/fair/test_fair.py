"""A class invents games: handing in, marking, the projector and the fair."""

import re
import time
from dataclasses import replace
from datetime import UTC, date
from html import unescape

import msgspec
import pytest

from pages.invent import work
from pages.marks import download
from pages.ui.server.rooms import rooms
from pig_core.classroom.plan import INVENT, Deadline
from pig_core.classroom.rubric import RUBRIC, suggested
from pig_core.invention import fairness
from pig_core.invention.project import Draft, Project, Working
from tests.notices import expect_notice
from tests.pages.invent.inventor import begin, tap
from tests.pages.invent.test_study import at_the_meter, try_every_ending
from tests.pages.live_class.classroom import classroom, everything_sent_to, nickname
from tests.pages.marks.test_the_mark import marks, sheets
from tests.pig_core.classroom.school import query

DRAFT = Draft(goal=30)
FAIR = replace(DRAFT.rules, head_start=6)
NAME = "=<img src=x>*Oink*"
PROJECT = Project(NAME, FAIR, Working(DRAFT.rules, "second", ("1/6",), ("4", "20/6")), "It evens.")


def invent(student, project=PROJECT):
    """Save a project with the student's class, and open its last step."""
    rules, working = project.working.rules, project.working
    items = [
        (work.DRAFT, DRAFT),
        (work.NAME, project.name),
        (work.STEP, work.SHARE),
        (work.fix(rules), project.rules),
        (work.prediction(rules), working.prediction),
        (work.tries("risk", rules), working.risk),
        (work.tries("worth", rules), working.worth),
        (work.explanation(rules), project.explanation),
    ]
    texts = {item.name: msgspec.json.encode(value).decode() for item, value in items}
    rooms().work.keep(student.saved("room-membership")["code"], student.saved("room-token"), texts)
    return student.go("invent")


def press(teacher, field, value="", nth=0):
    """Use a control in Marks, which sends what the teacher was shown beside it."""
    before = teacher.tab.component("form")["html"].split(f'name="{field}')[nth]
    holder = r'data-student="(\d+)" data-lesson="(\w+)" data-read="([^"]*)"'
    student, lesson, read = re.findall(holder, before)[-1]
    change = {"student": int(student), "lesson": lesson, "read": unescape(read)}
    return teacher.tab.press("form", change | {"field": field, "value": value}).component("form")


def plain(html):
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())


@pytest.fixture
def school(monkeypatch, tmp_path):
    """A teacher, a student who has handed in, and one who has not."""
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path))
    teacher, ann = classroom()
    bob = teacher.student()
    teacher.send(INVENT)
    assert "Not handed in yet" in invent(ann).text
    assert "Your teacher has this version" in ann.click("Hand in").text
    return teacher, ann, bob


def test_a_game_is_marked_beside_its_exact_answers_and_joins_the_one_mark(school, monkeypatch):
    teacher, ann, bob = school
    with monkeypatch.context() as patch:
        patch.delattr(fairness, "_by_head_start")  # so that any solve would crash the page
        assert "Oink" not in teacher.marks("Games")
        html = teacher.marks("Games", showing=True)
    for shown in (NAME, "Exact: 10/3", "✗wrong 4 ✓right 20/6", "Before: 56.8%", "After: 50.1%"):
        assert shown in plain(html)
    assert "May think:" in plain(html)
    assert nickname(bob) in html.partition("Not handed in")[2]
    assert set(marks(teacher).values()) == {(0, 0)}

    press(teacher, "risk", "1")
    press(teacher, "score", "2")
    press(teacher, "comment", "Well argued")
    assert marks(teacher) == {nickname(ann): (6, 8), nickname(bob): (0, 8)}
    book = sheets(download.marks_workbook(teacher.key))
    assert {row[-1] for row in book["Marks"][1:]} == {None, "game not handed in"}
    assert any({NAME, 6, "4 | 20/6", "Well argued"} <= set(row) for row in book["Invent a game"])
    assert f"'{NAME}".encode() in download.marks_csv(teacher.key)
    for shown in ("Your mark: 6 out of 8", "Well argued", RUBRIC["explanation"].levels[2]):
        assert shown in ann.run().text

    assert "(for an older version)" not in invent(ann, replace(PROJECT, name="Snout")).text
    invent(ann, replace(PROJECT, rules=DRAFT.rules))
    assert "(for an older version)" in ann.text
    assert "older version.</b> You have changed the head start." in ann.text
    expect_notice("1 part: making it fair")
    assert ann.click("Hand in again").click("Hand in again").notices
    assert not ann.click("Keep the one").notices
    assert "Your teacher has an older version" in ann.text
    ann.click("Hand in again").click("Replace it anyway")
    assert "Changed since you marked it: head start" in teacher.marks("Games", showing=True)
    assert marks(teacher)[nickname(ann)] == (6, 8)
    press(teacher, "score", "2")
    assert marks(teacher)[nickname(ann)] == (4, 8)


def test_a_name_reaches_the_class_only_while_it_is_the_one_approved(school):
    teacher, ann, bob = school

    def is_sent(word):
        sent = {word in everything_sent_to(one) for one in (bob.go("fair"), teacher.console())}
        assert len(sent) == 1
        return sent.pop()

    assert "1 student" in teacher.console().text.partition("1. Make it")[2].partition("2.")[0]
    assert "The fair is closed" in bob.run().go("fair").text
    teacher.marks("Games", showing=True)
    teacher.tab.set("button_group", "Task", "Games fair")
    press(teacher, "open")
    assert is_sent("Oink")
    assert "<img src=x>" not in bob.component("stalls")["html"] + teacher.text
    assert "Oink" in bob.press("stalls", {"game": 1, "against": "friend"}).go("play").text
    assert bob.saved("rules")["head_start"] == 6
    assert "Tried" in bob.go("fair").component("stalls")["html"]
    bob.go("play")

    invent(ann.run(), replace(PROJECT, name="Rude")).click("Hand in again")
    assert "Oink" not in bob.run().text
    assert (is_sent("Rude"), is_sent("Game 1")) == (False, True)
    assert "At the fair: 1 of 1 fair" in teacher.slide("fairness").text
    assert teacher.stages[0]["picture"]["band"] == {"from": 0.49, "to": 0.51, "name": "Fair"}
    teacher.tab.run()
    press(teacher, "display", "hidden")
    assert "At the fair" not in teacher.run().text
    expect_notice("no longer at the fair")
    assert "No games yet" in bob.press("stalls", {"game": 1, "against": "friend"}).text
    press(teacher, "close")
    assert "The fair is closed" in bob.go("fair").text


def test_homework_is_late_by_its_first_hand_in_and_an_unset_game_does_not_count(school):
    teacher, ann, bob = school
    teacher.marks("Games", showing=True)
    press(teacher, "score", "0")
    rooms().change(teacher.key, lambda plan: type(plan)())
    assert set(marks(teacher).values()) == {(0, 0)}

    due = Deadline.at_end_of(INVENT, date.fromtimestamp(time.time() - 3 * 86_400), UTC)
    rooms().change(teacher.key, lambda plan: plan.with_lesson(INVENT, due))
    assert marks(teacher) == {nickname(ann): (5, 8), nickname(bob): (0, 8)}
    assert re.search(r"Finished \d days late", teacher.marks("Grid", lesson=""))
    assert "Marked: 5 out of 8" in everything_sent_to(ann.go("class"))
    assert "Was due" in everything_sent_to(bob.go("class"))


def test_a_student_who_keeps_their_work_private_is_asked_before_handing_in(school):
    teacher, _, bob = school
    invent(bob)
    query(rooms().database.path, "UPDATE students SET consent = 'no' WHERE id = 2")
    assert "your game stays with you" in bob.run().text
    assert nickname(bob) in teacher.marks("Games").partition("Keep their work private")[2]
    assert "Your teacher has this version" in bob.click("Yes, keep it").click("Hand in").text


def test_homework_is_on_the_own_pace_slide_and_keeps_its_marks_once_begun():
    teacher, ann = classroom()
    rooms().change(teacher.key, lambda plan: plan.with_lesson(INVENT).with_lesson("quiz-after"))
    begin(ann.run())
    shown = plain(teacher.send("own-pace").text)
    assert re.search("Quiz after0 of 1 finished.*Invent a game0 of 1 finished", shown)
    teacher.tool("homework").click("Take off").click("Take off")
    assert rooms().room(teacher.key).plan.lessons == ()
    assert rooms().room(teacher.key).plan.has_project


@pytest.mark.slow
def test_a_game_that_is_as_near_as_it_gets_earns_its_marks_before_it_is_explained():
    teacher, ann = classroom()
    at_the_meter(Draft(("out", 4, 4), (1, 1, 1), goal=8), ann).use("ending", "Rounds")

    def hand_in():
        tap(ann, "Play and share").click("Hand in")
        (game,) = rooms().inventions.of_class(teacher.key).values()
        return suggested(game.work)["fairness"]

    assert hand_in() == 1
    try_every_ending(tap(ann, "Make it fair")).use("ending", "Rounds")
    assert "You have changed the working." in tap(ann, "Play and share").text
    assert hand_in() == 2
