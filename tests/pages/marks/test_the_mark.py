import csv
import io
import re
from dataclasses import replace

import openpyxl
import pytest

from pages.marks import download, workbook
from pages.ui.server.rooms import rooms
from pig_core.classroom import report
from pig_core.classroom.plan import QuizPlan
from tests.notices import expect_notice
from tests.pages.lessons.closing import practise, write_ticket
from tests.pages.live_class.classroom import classroom, nickname
from tests.pages.marks.test_marks import HOSTILE, row_of
from tests.pages.practice.solving import slip, solve
from tests.pages.quiz.sitting import sit


def sheets(data):
    return {one.title: list(one.values) for one in openpyxl.load_workbook(io.BytesIO(data))}


def marks(teacher):
    _, *rows = sheets(download.marks_workbook(teacher.key))["Marks"]
    return {name: (mark, out_of) for name, _, mark, out_of, _ in rows}


def score(teacher, student, value, part="explanation"):
    teacher.marks("By question", "risk", showing=True)
    teacher.mark(student, "score", value, lesson="risk", part=part)


def test_a_mark_comes_from_first_tries_at_what_was_set_and_the_teachers_scores():
    teacher, ann = classroom()
    bob, cy = teacher.student(), teacher.student()
    anns, bobs, cys = map(nickname, (ann, bob, cy))
    bob.go("turns").guess(20)  # which nobody set
    assert marks(teacher) == {anns: (0, 0), bobs: (0, 0), cys: (0, 0)}

    teacher.send("risk")
    ann.run().go("risk").guess(0)  # a wrong guess
    bob.run().go("risk").guess(1)
    teacher.slide("explain")
    ann.run().press("choices", 2).type("A friend says", "It has no memory")
    bob.run().press("choices", 0, 1, 2).type("A friend says", "idk")
    assert not ann.has("card")
    assert marks(teacher) == {anns: (1, 1), bobs: (0, 1), cys: (0, 1)}

    teacher.slide("practice")
    practise(ann.run(), solve, slip)
    slip(bob.run())
    assert "<b>1 of 3</b> has tried every question" in teacher.run().text
    teacher.slide("ticket")
    write_ticket(ann.run()), write_ticket(bob.run(), "asdf")
    assert marks(teacher) == {anns: (3, 4), bobs: (0, 4), cys: (0, 4)}

    score(teacher, ann, "2")
    assert row_of(bob, teacher.marks(lesson="", showing=True))[0] == "0 / 6 1 to mark"
    score(teacher, bob, "0"), score(teacher, ann, "1", "ticket")
    assert marks(teacher) == {anns: (6, 8), bobs: (0, 8), cys: (0, 8)}
    assert "gave 1 out of 2 for your exit ticket" in ann.run().text
    overview = teacher.marks(lesson="")
    assert "The risk" in overview
    assert "What a turn is worth" not in overview

    heading, *rows = sheets(download.marks_workbook(teacher.key))["Breakdown"]
    assert [sum(filter(None, row[heading.index("Note") + 1 :])) for row in rows] == [
        row[2] for row in rows
    ]
    score(teacher, ann, "", "ticket")
    rooms().change(teacher.key, lambda plan: plan.with_task("risk", "practice", False))
    assert marks(teacher)[anns] == (3, 3)
    expect_notice("from 0 to 2")
    score(teacher, ann, "3")
    assert marks(teacher)[anns] == (3, 3)


def test_taking_a_lesson_again_under_other_rules_does_not_replace_the_first_try():
    teacher, ann = classroom()
    teacher.send("risk", "explain")
    ann.run().go("risk").press("choices", 0, 2)
    teacher.click("Let them roam")
    ann.go("risk", {"goal": "50"}).click("Skip to").press("choices", 2)
    ann.go("risk", {"goal": "100"}).press("choices", 1, 2)
    assert marks(teacher) == {nickname(ann): (0, 1)}


def test_homework_that_was_begun_stays_in_the_mark_when_it_is_taken_off():
    teacher, ann = classroom()
    rooms().change(teacher.key, lambda plan: plan.with_only_lessons(["risk", "turns"]))
    ann.go("risk").guess(0).reveal().press("choices", 2)
    teacher.tool("homework").click("Take off").click("Take off")
    assert rooms().room(teacher.key).plan.lessons == ()
    assert marks(teacher) == {nickname(ann): (1, 4)}


def test_a_quiz_that_was_given_by_mistake_can_be_erased():
    teacher, ann = classroom()
    teacher.send("quiz-after")
    sit(ann, "quiz-after", "?")
    assert marks(teacher) == {nickname(ann): (0, 10)}
    teacher.tool("lessons").set("radio", "Lesson", "quiz")
    teacher.set("checkbox", "Quiz after was given", True).click("Erase")
    assert marks(teacher) == {nickname(ann): (0, 0)}
    assert "Question 1 of 10" in ann.run().text


def test_the_quizzes_show_the_change_and_name_what_to_teach_again():
    teacher, ann = classroom()
    bob, cy = teacher.student(), teacher.student()
    rooms().change(teacher.key, lambda plan: replace(plan, quiz=QuizPlan(("one-event", "tree"))))
    assert "Nobody has taken a quiz" in teacher.marks("Quiz")
    teacher.send("quiz-before")
    sit(ann, "quiz-before", "-?"), sit(bob, "quiz-before", "?+")
    assert set(marks(teacher).values()) == {(0, 0)}
    teacher.send("quiz-after")
    assert row_of(ann, teacher.marks("Quiz"))[:3] == ["0", "–", "–"]
    assert row_of(sit(ann, "quiz-after", "+"), teacher.marks("Quiz"))[2] == "+1"
    sit(ann, "quiz-after", "+"), sit(bob, "quiz-after", "+-"), sit(cy, "quiz-after", "+")

    html = teacher.marks("Quiz")
    assert "from 0.5 to 1.5 out of 2" in html
    assert row_of(ann, html) == ["0", "2", "+2", "✗ → ✓", "✗ → ✓"]
    assert row_of(cy, html) == ["–", "1 (1 answered)", "–", "– → ✓", "– → –"]
    again = re.search("(?s)Teach again.*?</section>", html)[0]
    assert re.findall("<i>(.*?)</i>", again) == ["Trees"]
    assert "1 thought" in again
    assert marks(teacher) == {nickname(ann): (2, 2), nickname(bob): (1, 2), nickname(cy): (1, 2)}
    skills = sheets(download.marks_workbook(teacher.key))["Skills"]
    assert [row[1:7] for row in skills[1:]] == [(0, 2, 3, 3, 2, 0), (1, 2, 1, 2, 0, 1)]


def test_the_workbook_opens_on_name_class_and_mark_and_no_export_shows_a_storage_key():
    teacher, ann = classroom()
    rooms().rename(teacher.key, "=7A")
    rooms().register.rename(teacher.key, ann.app.session_state["member"].number, "+Ann")
    teacher.send("risk", "practice")
    solve(ann.run().go("risk"))
    teacher.slide("ticket")
    write_ticket(ann.run(), HOSTILE)
    teacher.send("quiz-after")
    sit(ann, "quiz-after", "+")
    teacher.marks()
    name, data = teacher.tab.download("Download marks")
    book = sheets(data)
    assert (name[-5:], next(iter(book))) == (".xlsx", "Marks")
    assert book["Marks"] == [
        ("Name", "Class", "Mark", "Out of", "Note"),
        ("+Ann", "=7A", 2, 13, "quiz not finished"),
    ]
    assert HOSTILE in book["The risk"][1]
    (line,) = csv.DictReader(io.StringIO(teacher.tab.download("CSV")[1].decode("utf-8-sig")))
    assert (line["Mark"], line["Out of"]) == ("2", "13")
    exported = list(report.rows(rooms(), teacher.key))
    assert "work in /quiz-after" in str(exported)
    assert not re.search(r'"lesson"|"part"|\{"', f"{book} {line} {exported}")


@pytest.mark.parametrize("text", ["=1+1", " @SUM(A1)", "-1", "#N/A", "007", "a\x00b\ufffe", "🐷"])
def test_a_workbooks_text_stays_text(text):
    data = workbook.to_xlsx({"Which? [1/2]": [{text: text}]})
    (sheet,) = openpyxl.load_workbook(io.BytesIO(data))
    expected = re.sub("[\x00\ufffe]", " ", text)
    assert [(cell.value, cell.data_type) for (cell,) in sheet.rows] == [(expected, "s")] * 2
