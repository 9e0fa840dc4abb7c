import csv
import io
import re
import time

import pytest

from pages.lessons import LESSONS
from pages.marks import download
from pages.ui.server.rooms import rooms
from pig_core import Rules
from pig_core.classroom.work_key import WorkKey
from tests.notices import allow_notice, expect_notice
from tests.pages.driver import PAGES, Visit
from tests.pages.live_class.classroom import classroom, everything_sent_to, nickname

HOSTILE = '=1+1;=2+2\n@SUM(A1), "quoted" <img src=x> {{7*7}}'


def row_of(student, html):
    row = next(
        one for one in re.findall("<tr.*?</tr>", html, re.DOTALL) if nickname(student) in one
    )
    return [" ".join(re.sub("<.*?>", "", cell).split()) for cell in re.split("<td.*?>", row)[1:]]


@pytest.fixture
def marked():
    """Ann thought that a 1 was due, and learnt better. Bob is stuck. Cy has done nothing."""
    teacher, ann = classroom()
    bob, cy = teacher.student(), teacher.student()
    teacher.send("risk", "pool")
    ann.run().go("risk").guess(0).click("All 30").use("view", "After 5 safe rolls")
    bob.run().go("risk").guess(1).click("+10")
    teacher.slide("explain")
    ann.run().press("choices", 0, 1, 2).type("A friend says", "It has no memory")
    bob.run().press("choices", 1).type("A friend says", HOSTILE)
    for student, name in zip(
        rooms().everyone(teacher.key), [" Ann  Realname ", "-Bob", ""], strict=True
    ):
        rooms().register.rename(teacher.key, student.number, name)
    teacher.marks(showing=True)
    return teacher, ann, bob, cy


def test_the_grid_shows_who_understood(marked):
    teacher, ann, bob, cy = marked
    grid = teacher.marks(showing=True)
    status, guess, trials, first, last, _, mark, written = row_of(ann, grid)
    assert (status, trials, mark, written) == ("✓ Done", "30", "0 / 1", "It has no memory")
    assert (guess[:6], first[:12], last[:10]) == ("✗ More", "✗ The chance", "✓ You take")
    assert "Check is wrong" in row_of(bob, grid)[0]
    assert "Nothing written yet" in row_of(cy.run().go("risk"), teacher.marks())[0]
    assert "<img" not in grid


def test_a_quiet_student_may_be_stuck_unless_screens_are_paused(monkeypatch):
    teacher, ann = classroom()
    teacher.send("risk")
    assert "No answer yet<" in teacher.marks()
    later = time.time() + 250
    monkeypatch.setattr(time, "time", lambda: later)
    assert "No answer yet. Quiet for 4 min" in teacher.marks()
    teacher.press("remote", {"paused": True})
    monkeypatch.setattr(time, "time", lambda: later + 250)
    assert "Quiet" not in teacher.marks()
    teacher.press("remote", {"paused": False})
    ann.run().go("risk").guess(1)
    assert row_of(ann, teacher.marks())[1] == "Just the same."  # with no tick to give it away
    assert "Right" not in teacher.marks("By question")


def test_the_download_does_not_depend_on_the_slide(marked):
    teacher, *_ = marked
    files = {
        download.marks_csv(teacher.slide(name).key) for name in ("explain", "question", "again")
    }
    assert len(files) == 1


@pytest.mark.parametrize("view", ["Grid", "By question", "Strategies"])
def test_it_opens_with_no_name_or_writing_sent(marked, view):
    teacher, *_ = marked
    assert "Realname" in teacher.marks(view, showing=True)
    assert not teacher.tab.go("class").go("marks").widget("toggle", "Show names").value
    teacher.marks(view)
    assert not re.search("Realname|no memory", everything_sent_to(teacher.tab))


def test_answers_are_grouped_by_the_wrong_idea_that_choices_show(marked):
    teacher, ann, bob, cy = marked

    def groups(question):
        teacher.marks("By question", showing=True)
        html = teacher.tab.set("button_group", "Question", question).component("form")["html"]
        return {
            re.search("<h3.*?>(.*?) <small", part)[1]: [
                nickname(one) in part for one in (ann, bob, cy)
            ].index(True)
            for part in html.split("<section")[1:]
        }

    due, build_up = (
        "“After so many safe rolls, a pig out is due.”",
        "“Each roll is the same, so ten are as safe as one.”",
    )
    assert groups("Guess") == {due: 0, "Right": 1, "No answer": 2}
    assert groups("Explanation") == groups("First check") == {due: 0, build_up: 1, "No answer": 2}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_every_wrong_choice_points_to_an_idea_and_no_right_one_does(lesson):
    wording = lesson.wording(Rules())
    for question in (wording.check, wording.prediction):
        ideas = {(question.verdict(one)[0], bool(question.idea(one))) for one in question.options}
        assert (False, True) in ideas
        assert (True, True) not in ideas
        assert (False, False) not in ideas or not hasattr(question, "choices")


def test_a_student_sees_their_own_score_and_comment_and_never_a_name(marked):
    allow_notice("Stopped by")
    teacher, ann, bob, _ = marked
    teacher.marks("By question", showing=True)
    teacher.mark(ann, "score", "2", lesson="risk", read="It has no memory")
    teacher.mark(ann, "comment", "<b>Well</b> put", lesson="risk", read="It has no memory")
    assert "gave 2 out of 2 for your explanation in “1. The risk”" in ann.go("play").text
    assert "Your teacher gave" not in ann.click("OK").click("OK").run().text
    assert "&lt;b&gt;Well&lt;/b&gt; put" in ann.go("risk").text
    for student, page in [(one, page) for one in (ann, bob) for page in PAGES]:
        sent = everything_sent_to(student.go(page))
        assert "Realname" not in sent
        assert student is ann or not re.search("Well|It has no memory", sent)

    changed = re.compile("<span[^>]*(?<! hidden)>Changed since")
    assert not changed.search(teacher.marks("By question", showing=True))
    ann.go("risk").type("A friend says", "Something else")
    assert changed.search(teacher.marks("By question", showing=True))


def test_a_chosen_explanation_is_projected_as_it_was_and_with_no_name(marked):
    teacher, ann, *_ = marked
    teacher.marks("By question", showing=True)
    teacher.mark(ann, "projected", True, lesson="risk", read="It has no memory")
    teacher.mark(ann, "comment", "A private word", lesson="risk")
    ann.type("A friend says", "Something rude")
    slides = [one["name"] for one in teacher.run().component("remote")["slides"]]
    shown = [teacher.slide(name).text + str(teacher.stages) for name in slides]
    assert sum("It has no memory" in one for one in shown) == 1
    assert not re.search(f"rude|Realname|{nickname(ann)}|private word|{teacher.key}", str(shown))


def test_the_download_has_one_row_for_each_student_and_no_formula(marked):
    teacher, ann, bob, cy = marked
    teacher.send("lab")
    for student, hold in [(ann, 25), (bob, 5)]:
        student.run().go("lab").set("slider", "Hold at", hold).click("Enter the class")
    teacher.slide("podium")
    text = download.marks_csv(teacher.key).decode("utf-8-sig")
    assert len(text.splitlines()) == 4
    rows = {row["Nickname"]: row for row in csv.DictReader(io.StringIO(text))}
    anns, bobs, cys = (rows[nickname(one)] for one in (ann, bob, cy))
    assert anns.items() >= {
        ("Name", "Ann Realname"),
        ("The risk: guess right", "0"),
        ("The risk: trials", "30"),
        ("The risk: first check right", "0"),
        ("The risk: last check right", "1"),
        ("The risk: explanation", "It has no memory"),
        ("Tournament strategy", "turn_total >= 25"),
    }
    assert sorted(row["Tournament place"] for row in (anns, bobs)) == ["1", "2"]
    assert cys["Tournament place"] == ""
    assert bobs["The risk: explanation"].replace("'", "") == HOSTILE.replace("\n", " ")
    for separator in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []


def test_damaged_work_spoils_no_other_row(marked):
    teacher, ann, *_ = marked
    rooms().sign_ins.walk_in(teacher.code, "odd", is_new=True)
    for text in ("99", '"words"', "[[", '{"seed": -1, "count": 1e9}', "[99]"):
        parts = ("guess", "again", "trials", "check", "check-earlier", "explanation", "revealed")
        items = {WorkKey("risk", part).name: text for part in parts}
        unplayable = {
            WorkKey("winning", "guess", Rules(goal=1000)).name: "1",
            "strategies": text,
        }
        rooms().work.keep(teacher.code, "odd", items | unplayable)
        assert "It has no memory" in row_of(ann, teacher.marks(showing=True))
        assert teacher.run().slide("answer").stage["reel"]["frames"][-1][0] == 40
        assert len(download.marks_csv(teacher.key).splitlines()) == 5


def test_a_mark_for_a_removed_student_is_refused_and_not_called_saved(marked):
    expect_notice("no longer in this class")
    teacher, *_ = marked
    first = rooms().everyone(teacher.key)[0].number
    rooms().register.remove(teacher.key, [first])
    teacher.tab.press("form", {"student": first, "field": "score", "value": "2", "lesson": "risk"})
    assert teacher.tab.component("form")["refused"]


def test_it_is_shut_without_the_key(marked):
    _, ann, *_ = marked
    for visit in (ann.go("marks"), Visit("marks", **{"room-key": "a guess"})):
        assert "for the teacher" in visit.text
        assert not visit.has("form")
        assert not visit.downloads
