"""A class list in real browsers: pasted, printed, scanned, merged, and kept from students."""

import io
import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.student import PHONE
from tests.browser.test_teaching import all_that_reaches

CODE = re.compile(r"\b\w{3}-\w{3}-\w{3}\b")
SPILLING = """cards => cards.filter((card) => {
  const bottom = (one) => one.getBoundingClientRect().bottom;
  return bottom(card.querySelector(".code")) > bottom(card) || card.scrollWidth > card.clientWidth;
}).length"""


def with_list(student, text):
    """A teacher who has pasted this list into a new class, and is asked to print its cards."""
    teacher = student("lead")
    teacher.button("Start a class").click()
    link = teacher.text_of(".address")
    teacher.page.get_by_role("link", name="Class list").click()
    teacher.page.get_by_label("Paste names").fill(text)
    teacher.page.get_by_role("button", name=re.compile(r"Add \d+ students")).dblclick()
    teacher.sees("Cut along")
    return teacher, link


def test_a_full_class_prints_ten_whole_cards_to_a_page(student):
    names = ["W" * 80, "Wilhelmina Maximiliana Worthy", *["Sam Lee"] * 248]
    teacher, _ = with_list(student, "\n".join(names))
    expect(teacher.button("Print 250 cards")).to_be_visible()
    teacher.page.emulate_media(media="print")
    teacher.page.evaluate("document.fonts.ready")
    assert teacher.page.locator(".paper article").evaluate_all(SPILLING) == 0
    for paper in ("A4", "Letter"):
        pages = PdfReader(io.BytesIO(teacher.page.pdf(format=paper))).pages
        texts = [page.extract_text() for page in pages]
        counts = [(len(set(CODE.findall(text))), text.count("Class 1")) for text in texts]
        assert counts == [(10, 10)] * 25


def test_a_card_a_walk_in_and_a_merge_with_no_name_reaching_a_student(student):
    teacher, link = with_list(student, "Surname\tForename\nRealname\tAnn\nRealname\tBen")
    card = teacher.page.locator(".paper article").first
    code = card.locator(".code").text_content()
    nickname = card.locator("header span b").text_content()
    scanned = student(f"class#card={code}", PHONE)
    scanned.sees(f"You are {nickname}")
    forgot = student(link)
    forgot.button("I am new").click()
    forgot.sees("You are ")
    heard = [all_that_reaches(one.ready()) for one in (scanned, forgot)]

    teacher.button("Back to the list").click()
    expect(teacher.button("Card or merge")).to_have_count(3)
    assert not re.search(f"Realname|{code}", teacher.page.content())
    teacher.toggle("Show names")
    teacher.page.get_by_placeholder("Type their name").last.fill("Ann Realname")  # and no Enter
    teacher.button("Card or merge").last.dblclick()
    teacher.button("Merge them").dblclick()
    teacher.sees(f"is now {nickname}")
    forgot.sees(f"You are {nickname}")

    teacher.page.go_back()
    teacher.page.get_by_role("link", name="Class list").click()
    expect(teacher.button("Card or merge")).to_have_count(2)
    assert "Realname" not in teacher.page.content()
    assert all(nickname in str(frames) and "Realname" not in str(frames) for frames in heard)
