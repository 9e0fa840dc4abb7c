"""A quiz and an exit ticket on students' devices, marked by key and downloaded."""

import openpyxl
from playwright.sync_api import expect

from tests.browser.access import faults_in
from tests.browser.student import LAPTOP
from tests.browser.test_class import start_class
from tests.browser.test_course import download
from tests.browser.test_teaching import key, open_marks, send

LOOK = [("light", LAPTOP)]


def test_a_careless_quiz_and_two_exit_tickets_become_marks(student, server, tmp_path):
    teacher, (ann, bob), _ = start_class(student, server, 2)
    send(teacher, "Quiz after")
    ann.sees("Question 1 of 10")
    ann.page.get_by_role("button", name="I don't know").dblclick()
    ann.sees("Question 2 of 10")
    ann.refresh().sees("Question 2 of 10")

    send(teacher, "The risk")
    key(teacher, "7", "ticket")
    for one, text in ((ann, "A half, as the coin has no memory"), (bob, "asdf")):
        box = one.page.get_by_placeholder("On your own")
        expect(box).to_be_in_viewport()
        box.fill(text)
    teacher.sees("2 of 2 have answered")

    marks = open_marks(teacher, "By question")
    marks.page.get_by_role("radio", name="Exit ticket").click()
    marks.sees("asdf")
    is_ann_first = "half" in marks.page.get_by_role("article").first.inner_text()
    marks.page.keyboard.type("20" if is_ann_first else "02")
    ann.sees("gave 2 out of 2 for your exit ticket")
    bob.sees("gave 0 out of 2 for your exit ticket")
    marks.faults += faults_in(LOOK, marks)
    marks.page.get_by_role("radio", name="Quiz").click()
    marks.sees("Teach again")
    marks.faults += faults_in(LOOK, marks)

    sheet = openpyxl.load_workbook(download(marks, "Download marks", tmp_path)).worksheets[0]
    assert sorted(row[2:4] for row in list(sheet.values)[1:]) == [(0, 12), (2, 12)]
