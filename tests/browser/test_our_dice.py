"""A teacher's own sheet, changed by tap and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.student import LAPTOP, PHONE

SHEET = "Name,Which die?,Roll\nAnn,2,4\nBen,1,6\nCy,3,1\nDi,3,5"


def pasted(student, size=LAPTOP, **options):
    return student(
        "our-dice", size, saved={"our-dice-source": "Paste", "our-dice-text": SHEET}, **options
    )


def place(teacher, address):
    return teacher.page.locator(f'.own-sheet [data-address="{address}"]')


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_question_is_accepted_and_a_double_click_changes_a_row_once(student, size):
    teacher = pasted(student, size)
    teacher.sees("What is in column B")
    expect(teacher.page.locator(".face-counts")).to_have_count(0)
    teacher.button("Accept the 4 lit rolls").click()
    teacher.sees("Read 4 rolls")
    place(teacher, "3").dblclick()
    teacher.sees("Read 3 rolls")
    teacher.settle()
    teacher.refresh().sees("Read 3 rolls")
    expect(teacher.page.locator(".face-counts td")).to_have_text(list("1001103"))
    assert teacher.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_quick_taps_on_a_slow_line_all_count(student, wifi):
    teacher = pasted(student, at=wifi)
    teacher.button("Accept").click()
    for address in ("C2", "C3"):
        place(teacher, address).click()
    teacher.sees("Read 2 rolls")


def test_the_arrows_move_among_the_cells_and_the_focus_stays(student):
    teacher = pasted(student)
    teacher.button("Accept").click()
    teacher.sees("Read 4 rolls")
    place(teacher, "A").focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowDown", "Enter"):
        teacher.page.keyboard.press(key)
    teacher.sees("Read 3 rolls")
    expect(place(teacher, "C2")).to_be_focused()
    expect(place(teacher, "C2")).to_have_attribute("aria-pressed", "false")
