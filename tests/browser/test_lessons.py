import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.student import PHONE

POINTER = "document.querySelector('.st-key-curve .js-plotly-plot')?.data?.at(-1).x[0]"


def test_the_figure_and_the_chart_follow_the_drag(student):
    ann = student("")
    ann.page.get_by_role("link", name="Slide the threshold").click()
    page, figure = ann.page, ann.page.locator(".readout b")
    slider = page.get_by_role("slider", name="Hold at", exact=True)
    expect(figure).to_have_text("50.0%")
    page.wait_for_function(f"{POINTER} === 20")
    ann.ready()

    box = slider.bounding_box()
    thumb = 32

    def drag_to(value):
        along = thumb / 2 + (box["width"] - thumb) * (value - 1) / 99
        page.mouse.move(box["x"] + along, box["y"] + box["height"] / 2, steps=4)

    page.evaluate(
        """() => {
            const { send } = WebSocket.prototype;
            window.sent = 0;
            WebSocket.prototype.send = function (data) { sent++; send.call(this, data) };
        }"""
    )
    drag_to(20)
    page.mouse.down()
    for value, rate in [(10, "30.4%"), (25, "51.2%")]:
        drag_to(value)
        expect(figure).to_have_text(rate)
        assert page.evaluate(POINTER) == value
    assert page.evaluate("sent") == 0
    page.mouse.up()

    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    expect(figure).to_have_text("48.3%")
    page.wait_for_function("localStorage['pig-lab/1/thresholds-threshold-pig-100-6-1'] === '22'")
    page.wait_for_function(f"{POINTER} === 22")
    expect(slider).to_be_focused()
    ann.refresh()
    expect(figure).to_have_text("48.3%")


def test_a_lesson_from_guess_to_explanation_on_a_phone(student):
    ann = student("turns", PHONE)
    guess = ann.page.get_by_label("Which threshold banks")
    guess.fill("12")
    guess.press("Enter")
    ann.button("+1 turn").click()
    ann.sees("Last turn:")
    ann.button("All 100,000").click()
    ann.sees("in 100,000 simulated turns")
    ann.button("Show the exact answer").click()
    ann.sees("Holding at 12 averages")
    ann.page.get_by_text("Nothing at all.").click()
    ann.sees("You bank 0 in 62.5% of turns")
    ann.page.get_by_role("link", name="Next:").click()
    ann.sees("Which threshold wins the most games")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("query", ["", "?game=two-dice&sides=20&goal=1000"])
def test_each_sheet_prints_on_one_page(student, paper, query):
    teacher = student(f"rules{query}")
    teacher.choose("Players", "10")
    expect(teacher.page.locator(".paper")).to_contain_text("Player 10")
    overflow = "sheets => sheets.map(sheet => sheet.scrollHeight - sheet.clientHeight)"
    teacher.page.emulate_media(media="print")
    assert teacher.page.locator(".paper .sheet").evaluate_all(overflow) == [0, 0, 0]
    pages = PdfReader(io.BytesIO(teacher.page.pdf(format=paper))).pages
    texts = ["".join(page.extract_text().split()) for page in pages]
    assert [("MustIroll" in text, "Scratchbox" in text) for text in texts] == [
        (True, False),
        (False, True),
        (False, True),
    ]
