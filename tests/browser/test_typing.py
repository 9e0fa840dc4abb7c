"""What was typed is what counts, with no Enter and no click elsewhere."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from pig_core.classroom.work import MAX_CHARACTERS
from pig_core.classroom.work_key import WorkKey
from tests.browser.student import PHONE
from tests.browser.test_class import start_class
from tests.browser.test_course import download
from tests.browser.test_saved_work import FILL, explanation
from tests.notices import expect_notice

WORDS = "Dice have no memory"


def test_an_explanation_survives_back(student, tmp_path):
    ann = student("notebook")
    ann.page.get_by_role("link", name="1. ").click()
    ann.button("Skip").click()
    explanation(ann).press_sequentially(WORDS)
    ann.page.go_back()
    ann.sees(WORDS)
    assert WORDS in download(ann, "Download to hand in", tmp_path).read_text("utf-8")
    assert WORDS in download(ann, "Save to a file", tmp_path).read_text("utf-8")
    ann.page.go_forward()
    expect(explanation(ann)).to_have_value(WORDS)


def test_an_explanation_survives_being_sent_on(student, server):
    teacher, (ann,), _ = start_class(student, server, 1)
    teacher.button("Send everyone").click()
    teacher.button("4 Explain").click()
    explanation(ann).press_sequentially(WORDS)
    teacher.choose("What next?", "What a turn is worth")
    teacher.button("Send everyone").click()
    ann.sees("most points on average")
    ann.ready().page.get_by_test_id("stExpandSidebarButton").click()
    ann.page.get_by_role("link", name="My notebook").click()  # in the same session
    ann.sees(WORDS)


def type_through(field, button):
    """Type on, without looking, while a teacher's button has the box drawn anew."""
    field.click()
    box, typed = field.element_handle(), ""

    def type_more():
        nonlocal typed
        field.page.keyboard.type(more := f"{len(typed)} ", delay=10)
        typed += more

    type_more()
    button.dispatch_event("click")
    while box.evaluate("box => Boolean(box.closest('.field')?.isConnected)"):
        type_more()
        assert len(typed) < 1900, "The box was never drawn anew."
    for _ in range(15):
        type_more()
    expect(field).to_have_value(typed)
    expect(field).to_be_focused()
    return typed


def test_no_key_is_dropped_as_a_teacher_lets_the_class_roam(student, server):
    teacher, (ann,), _ = start_class(student, server, 1)
    teacher.button("Send everyone").click()
    teacher.button("4 Explain").click()
    typed = type_through(explanation(ann), teacher.button("Let them roam"))
    expect(explanation(ann.refresh())).to_have_value(typed)


def test_no_key_is_dropped_as_a_teacher_takes_the_lead(student, server):
    teacher, (ann,), _ = start_class(student, server, 1)
    teacher.choose("What next?", "What a turn is worth")
    type_through(ann.open("turns").page.get_by_label("Or type it"), teacher.button("Send everyone"))


def test_work_is_said_to_be_unsent_only_until_it_has_arrived(student, server):
    expect_notice("has not reached your teacher")
    _, (ann,), _ = start_class(student, server, 1)
    ann.open("risk?skip=1").button("+100").first.click()
    ann.settle()
    unsent = ann.page.get_by_text("has not reached your teacher")
    with closing(sqlite3.connect(server.rooms_file, isolation_level=None)) as rooms:
        fill = "INSERT INTO work (student, name, lesson, text, at, revision, token_hash) "
        fill += "SELECT max(id), 'filler', '', ?, 0, 0, '' FROM students"
        rooms.execute(fill, ["x" * MAX_CHARACTERS])
        explanation(ann).fill(WORDS)
        explanation(ann).blur()  # which redraws the whole page
        expect(unsent).to_be_in_viewport()
        ann.button("+100").first.click()  # which redraws only the stage
        ann.sees_trials(200)
        expect(unsent).to_have_count(1)
        rooms.execute("DELETE FROM work WHERE name = 'filler'")
        ann.button("+100").first.click()
        ann.sees_trials(300)
        assert rooms.execute("SELECT 1 FROM work WHERE text LIKE '%\"count\":300}'").fetchone()
    expect(unsent).to_have_count(0)


def test_a_name_is_in_the_download(student, wifi, tmp_path):
    ann = student("notebook", at=wifi, saved={"name": "The last student"})
    ann.page.get_by_label("Your name").fill("Ann Lee")
    handed_in = download(ann, "Download to hand in", tmp_path)
    assert handed_in.name == "Ann Lee - Pig Lab notebook.html"
    assert "<bdi>Ann Lee" in handed_in.read_text("utf-8")
    ann.page.get_by_label("Your name").fill("Ann Li")
    file = json.loads(download(ann, "Save to a file", tmp_path).read_text("utf-8"))
    assert file["items"]["name"] == '"Ann Li"'


def test_the_download_is_named_after_whatever_was_typed(student, wifi, tmp_path):
    ann = student("notebook", at=wifi)
    ann.sees("Type your name above")
    assert download(ann, "Download to hand in", tmp_path).name == "Pig Lab notebook.html"
    for typed, kept in {
        "Zoë O'Neil": "Zoë O'Neil",
        "../李明: 7/B": "李明 7 B",
        "ليلى": "ليلى",
    }.items():
        ann.wait_out_a_double_click()
        ann.page.get_by_label("Your name").fill(typed)
        file = download(ann, "Download to hand in", tmp_path)
        assert file.name == f"{kept} - Pig Lab notebook.html"


@pytest.mark.parametrize("label", ["Goal", "Seed"])
def test_a_number_is_in_the_copied_link(student, wifi, label):
    teacher = student("play?seed=43", at=wifi)
    teacher.button("Change game").click()
    teacher.page.get_by_role("dialog").get_by_label(label).fill("57")
    teacher.button("Copy link").click()
    teacher.sees("Copied!")
    assert f"{label.lower()}=57" in teacher.clipboard()


def test_a_goal_out_of_range_is_told_the_range_and_is_not_copied(student):
    expect_notice("The goal must be")
    teacher = student("play")
    teacher.button("Change game").click()
    teacher.page.get_by_role("dialog").get_by_label("Goal").fill("5000")
    teacher.button("Copy link").click()
    expect(teacher.page.get_by_role("dialog")).to_contain_text("from 2 to 1,000")
    teacher.sees("Not copied")
    assert teacher.saved("rules") is None


def test_a_refusal_goes_as_soon_as_its_box_is_put_right(student):
    expect_notice("The goal must be")
    teacher = student("play")
    teacher.button("Change game").click()
    goal, banner = teacher.page.get_by_label("Goal"), teacher.page.locator(".banner")
    goal.fill("5000")
    goal.press("Enter")
    expect(banner).to_contain_text("from 2 to 1,000")
    goal.fill("25")
    goal.press("Enter")
    expect(goal).to_have_attribute("aria-invalid", "false")
    teacher.sees("Pig to 25")
    teacher.settle()
    assert "from 2 to 1,000" not in banner.text_content()


def test_a_goal_counts_when_its_panel_is_closed_on_it(student):
    teacher = student("play")
    teacher.button("Change game").click()
    teacher.page.get_by_role("dialog").get_by_label("Goal").fill("57")
    teacher.page.keyboard.press("Escape")
    teacher.sees("Pig to 57")


def test_a_browser_that_only_claims_to_copy(student):
    teacher = student("play", before="document.execCommand = () => true")
    teacher.button("Change game").click()
    teacher.button("Copy link").click()
    teacher.sees("Not copied yet")
    teacher.page.keyboard.press("ControlOrMeta+c")
    teacher.sees("Copied!")
    assert "goal=100" in teacher.clipboard()


def test_a_long_paste_is_kept_and_explained(student):
    ann, essay = student("risk?skip=1"), "Oink " * 500
    explanation(ann).focus()
    ann.page.keyboard.insert_text(essay)
    expect(ann.page.get_by_text("Only the first 2,000 characters")).to_be_in_viewport()
    expect(explanation(ann.refresh())).to_have_value(essay)
    ann.open("notebook").sees("cut at 2,000 characters")


def test_full_storage_is_said_where_the_student_is_looking(student):
    expect_notice("will not let Pig Lab save")
    ann = student("risk?skip=1", PHONE, before=FILL)
    explanation(ann).press_sequentially(WORDS)
    expect(ann.page.get_by_text("no room to save")).to_be_in_viewport()
    explanation(ann).blur()
    expect(ann.page.get_by_text("will not let Pig Lab save")).to_be_in_viewport()
    expect(explanation(ann)).to_have_value(WORDS)


def test_an_echo_does_not_replace_later_typing(student, wifi):
    ann = student("lab", at=wifi)
    name = ann.page.get_by_label("Name it")
    name.press_sequentially("Bo")
    name.blur()
    name.press("End")
    name.press_sequentially("ld as brass", delay=80)
    expect(name).to_have_value("Bold as brass")
    assert ann.saved("lab-name") == "Bold as brass"


def test_the_notebook_prints_with_its_charts(student):
    spy = "window.print = () => { top.printed = document.documentElement.outerHTML }"
    ann = student("risk?skip=1", before=spy)
    ann.button("+100").first.click()
    ann.sees("in 100 simulated rolls")
    ann.wait_until_saved(WorkKey("risk", "trials").name)
    ann.open("notebook").sees("Chrome may call the download insecure")
    ann.page.get_by_label("Your name").fill("Ann Lee")
    ann.button("Print or save as PDF").click()
    printed = ann.page.wait_for_function("window.printed").json_value()
    assert "<title>Pig Lab notebook: Ann Lee" in printed
    assert len(re.findall('<svg[^>]* role="img"', printed)) == 2
