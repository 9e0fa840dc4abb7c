import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.student import PHONE

pytestmark = pytest.mark.animated


def test_a_lesson_from_guess_to_explanation_on_a_phone(student):
    ann = student("turns", PHONE)
    ann.guess(12)
    ann.page.keyboard.press("Enter")
    ann.button("+1 turn").click()
    ann.sees("Last turn:")
    ann.button("All 100,000").click()
    ann.sees("in 100,000 simulated turns")
    expect(ann.button("Show the exact answer")).to_have_count(0)
    ann.try_thresholds(5, 30, 20)
    ann.button("Show the exact answer").click()
    ann.sees("Holding at 12 gets")
    ann.page.get_by_text("Nothing at all.").click()
    ann.sees("you get 0 about 62 times")
    ann.page.get_by_role("link", name="Next:").click()
    ann.sees("to win the most games")


@pytest.mark.parametrize("query", ["", "?game=two-dice&sides=20&goal=1000"])
def test_each_sheet_prints_on_one_page(student, query):
    teacher = student(f"rules{query}")
    teacher.choose("Players", "10")
    expect(teacher.page.locator(".paper")).to_contain_text("Player 10")
    overflow = "sheets => sheets.map(sheet => sheet.scrollHeight - sheet.clientHeight)"
    teacher.page.emulate_media(media="print")
    assert teacher.page.locator(".paper .sheet").evaluate_all(overflow) == [0, 0, 0]
    for paper in ("A4", "Letter"):
        pages = PdfReader(io.BytesIO(teacher.page.pdf(format=paper))).pages
        texts = ["".join(page.extract_text().split()) for page in pages]
        assert [("MustIroll" in text, "Scratchbox" in text) for text in texts] == [
            (True, False),
            (False, True),
            (False, True),
        ]
