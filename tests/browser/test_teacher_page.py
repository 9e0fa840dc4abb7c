"""The teacher's page, and its packs on paper."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from pages.teacher.routes import AUDIENCES, OLDER, ROUTES, YOUNGER, nearest
from tests.browser.student import LAPTOP, PHONE
from tests.notices import allow_notice

OVERFLOWING = """sheets => sheets
  .filter(sheet => [sheet, ...sheet.querySelectorAll("section, .grid :is(th, td)")].some(
    box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1))
  .map(sheet => sheet.querySelector("footer").innerText)"""


def choose(teacher, route):
    for answer in (route.audience, route.length):
        option = teacher.page.get_by_role("radio", name=answer, exact=True)
        option.click()
        expect(option).to_be_checked()
        teacher.ready()
    cover = teacher.page.locator(".paper h1").first
    expect(cover).to_contain_text(f"{route.audience}, {route.length}")


def check_pack(teacher):
    page, sheets = teacher.page, teacher.page.locator(".paper .sheet")
    count = sheets.count()
    expect(teacher.button("Print the pack")).to_have_text(f"Print the pack: {count} pages")
    page.emulate_media(media="print")
    page.evaluate("document.fonts.ready")
    assert sheets.evaluate_all(OVERFLOWING) == []
    for paper in ("A4", "Letter"):
        printed = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        assert len(printed) == count
        assert f"page{count}" in "".join(printed[-1].extract_text().split())
    page.emulate_media(media="screen")


def test_every_pack_prints_one_sheet_to_a_page(student):
    teacher = student("teacher")
    for route in ROUTES:
        choose(teacher, route)
        check_pack(teacher)


@pytest.mark.parametrize(
    "query",
    [
        "game=two-dice&sides=20&goal=1000",
        "game=big-pig&sides=8&goal=60",
        "game=doubles-out&sides=2&goal=60",
        "sides=9&goal=50",
        "game=two-dice&goal=60",
        "faces=out,2,3,4,5,out&rounds=5&head_start=4",
        "faces=out,2,5,20,wipe&weights=4,8,6,1,1&last_turn=1&head_start=4",
    ],
)
def test_packs_fit_their_pages_under_odd_rules(student, query):
    allow_notice("those sheets are for classic Pig")
    teacher = student(f"teacher?{query}")
    for route in ROUTES:
        if route.audience != YOUNGER or route.key == "younger-10":  # every kind of sheet
            choose(teacher, route)
            check_pack(teacher)


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_first_screen_asks_and_prints_and_a_refresh_keeps_the_route(student, size):
    teacher = student("teacher", size, before="window.print = () => (window.printed = true)")
    for text in ("Who are you teaching?", *AUDIENCES, "For how long?", "Print the pack", "SKUNK"):
        expect(teacher.page.get_by_role("main").get_by_text(text).first).to_be_in_viewport()
    choose(teacher, nearest(OLDER, 10))
    teacher.wait_until_saved("teacher-periods")
    teacher.refresh().button("Print the pack: 43 pages").click()
    assert teacher.page.evaluate("window.printed")


def test_a_single_plan_takes_the_packs_place_on_paper(student):
    teacher = student("teacher")
    teacher.page.get_by_role("tab", name="Single plans").click()
    teacher.page.get_by_role("radiogroup", name="Plan").get_by_text("SKUNK").click()
    expect(teacher.page.locator(".paper .sheet")).to_have_count(3)
    preview = teacher.page.locator(".previews .sheet").first
    expect(preview).to_be_hidden()
    teacher.button("Preview").click()
    expect(preview).to_be_visible()
    teacher.page.get_by_role("tab", name="Routes").click()
    expect(teacher.page.locator(".paper .sheet")).to_have_count(15)
