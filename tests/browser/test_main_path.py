"""The menu: where to play, join and teach, and the statistics lessons off the course's path."""

import pytest
from playwright.sync_api import expect

from tests.browser.student import LAPTOP


def choose(student, section, title):
    student.page.get_by_role("navigation").get_by_role("button", name=section).click()
    student.page.get_by_test_id("stTopNavDropdownLink").filter(has_text=title).click()


def test_a_teacher_and_a_student_each_find_their_way_in_to_a_class(student):
    teacher, ann = student("", LAPTOP), student("", {"width": 1024, "height": 768})
    choose(teacher, "For teachers", "My classes")
    expect(teacher.page.get_by_role("textbox", name="Teachers' password")).not_to_have_value("")
    teacher.button("Start a class").click()
    link = teacher.text_of(".address")
    assert "/class?code=" in link

    menu = ann.page.get_by_role("navigation")
    expect(menu.get_by_role("button", name="For teachers")).to_be_in_viewport(ratio=1)
    menu.get_by_role("link", name="Join a class").click()
    code = ann.page.get_by_label("Class code")
    code.fill(link.partition("=")[2])
    code.press("Enter")
    teacher.sees("1 joined")


@pytest.mark.animated
def test_the_statistics_lessons_lead_on_to_our_dice(student):
    ann = student("", LAPTOP)
    choose(ann, "Lessons", "Averages")
    for here, following in [("Averages", "The loaded die"), ("The loaded die", "Our dice")]:
        expect(ann.page.get_by_role("heading", level=1)).to_contain_text(here)
        ann.ready().button("Skip").click()
        ann.page.get_by_role("link", name=f"Next: {following}").click()
    ann.sees("Are your dice fair?")
