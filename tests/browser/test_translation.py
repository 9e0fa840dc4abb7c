"""A page that the browser is translating still shows what is so, and still works."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.test_class import start_class
from tests.browser.test_saved_work import explanation
from tests.notices import allow_notice

TRANSLATE = Path(__file__).with_name("translate.js").read_text("utf-8")


def translated(student):
    student.page.add_init_script(TRANSLATE)
    student.refresh()
    expect(student.page.locator(".st-key-footer font").first).to_be_attached()
    return student


def words(student):
    """All that a lesson says, once its last stage is drawn and its last words are translated."""
    student.settle()
    expect(student.page.locator(".lesson-stage").last.locator("svg")).to_be_visible()
    student.settle()
    student.wait_for_a_frame()
    student.page.evaluate("translateNow()")
    return "".join(student.page.get_by_test_id("stMain").inner_text().upper().split())


def translations(student):
    return " ".join(student.page.locator("font > font").all_text_contents())


def test_a_stages_words_follow_its_slider(student):
    ann = translated(student("turns?skip=1"))
    ann.stage.get_by_role("button", name="One more").first.click()
    ann.button("+100").first.click()
    ann.sees_trials(100)
    expect(ann.stage.locator(".slider b")).to_have_text("21")
    expect(ann.stage.locator(".note")).not_to_contain_text("EXAMPLE")
    expect(ann.stage.locator("[role=status]")).to_contain_text("100 SIMULATED")


@pytest.mark.parametrize("goal", ["50", "30"])  # new figures, and sentences of a new shape
def test_a_lesson_whose_rules_change_says_what_it_does_after_a_refresh(student, goal):
    ann = translated(student("thresholds?skip=1"))
    ann.button("Change game").click()
    ann.page.get_by_role("dialog").get_by_label("Goal").fill(goal)
    ann.page.keyboard.press("Escape")
    ann.sees(f"Pig to {goal}")
    assert words(ann) == words(ann.refresh())


def test_the_connection_error_is_closed_and_the_banner_keeps_its_translation(student, wifi):
    ann = translated(student("", at=wifi, clock=True))
    with ann.until_streamlit_says("CONNECTION ERROR"):
        wifi.drop()
    expect(ann.page.get_by_role("dialog")).to_have_count(0)
    banner = ann.page.locator(".banner font").first.element_handle()
    ann.page.clock.run_for(1200)  # two looks at the connection
    assert banner.evaluate("one => one.isConnected")


def test_codes_links_and_code_are_left_as_they_are(student, server):
    teacher, _, link = start_class(student, server, 1)
    code = link.rpartition("=")[2]
    translated(teacher).sees(link)
    assert code not in translations(teacher)
    teacher.button("Send everyone").click()
    expect(teacher.button(code)).to_be_visible()
    assert code not in translations(teacher.ready())
    assert code not in translations(teacher.open("marks"))

    ann = translated(student("lab", saved={"lab-mode": "write"}))
    expect(ann.page.locator(".rule-help caption font").first).to_be_attached()
    assert "TURN_TOTAL" not in translations(ann)
    ann.open("risk?skip=1").page.get_by_text("Python, CSV and Jupyter").click()
    ann.sees("import pig_core")
    assert "PIG_CORE" not in translations(ann.ready())


def test_a_teacher_marks_what_was_written_and_nudges_a_slider(student, server):
    teacher, (ann,), _ = start_class(student, server, 1)
    teacher.choose("What next?", "What a turn is worth")
    teacher.button("Send everyone").click()
    teacher.button("4 Explain").click()
    explanation(ann).fill("I lose too much")
    explanation(ann).blur()

    translated(teacher).page.keyboard.press("2")
    figure = teacher.stage.locator(".slider b").first
    expect(figure).to_be_visible()
    before = int(figure.inner_text())
    teacher.page.keyboard.press("ArrowUp")
    expect(figure).to_have_text(str(before + 1))

    teacher.button("4 Explain").click()
    teacher.open("marks").toggle("Show names and writing")
    teacher.page.get_by_text(re.compile("^BY QUESTION$")).click()
    teacher.sees(re.compile("I LOSE TOO MUCH"))
    teacher.page.get_by_role("radio", name="2", exact=True).check()
    teacher.sees(re.compile("^SAVED$"))
    expect(teacher.page.get_by_text("Changed since you marked it")).to_be_hidden()


def test_a_seat_can_be_removed_at_a_table_whose_code_is_left_alone(student):
    allow_notice("taken you off the table")
    ann = student("play")
    ann.button("Invite a friend").click()
    code = ann.text_of(".invitation .code")
    student(f"play?table={code}")
    translated(ann).button("Remove").click()
    ann.sees(re.compile(r"REMOVE\?"))
    assert code not in translations(ann)
    ann.wait_out_a_double_click()
    ann.button("Remove").click()
    expect(ann.button("Remove")).to_have_count(0)
