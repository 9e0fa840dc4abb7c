"""A teacher deals a class into tables, and takes it on to the lesson on turns."""

from playwright.sync_api import expect

from tests.browser.student import PHONE
from tests.browser.test_class import start_class
from tests.browser.test_teaching import PROJECTOR, key, nickname


def test_from_the_deal_to_the_lesson_on_turns(student, server):
    teacher, (ann,), link = start_class(student, server, 1, PROJECTOR)
    name = nickname(ann)
    teacher.button("Deal into tables").dblclick()
    tables = teacher.page.locator(".dealt-tables section")
    expect(tables).to_contain_text([name])

    while not (offer := ann.hold.inner_text()).partition("bank ")[2].strip("0"):
        expect(ann.roll).to_have_attribute("aria-disabled", "false")
        ann.move(ann.roll.click)
    banked = offer.split()[-1]
    ann.move(ann.hold.click)
    expect(tables.locator("p", has_text=name).locator("b")).to_have_text(banked)

    late = student(link, PHONE)
    expect(tables).to_contain_text(["next game"])
    teacher.button("Deal again").click()
    teacher.button("In twos").dblclick()
    expect(tables).not_to_contain_text(["next game"])
    expect(late.page.locator(".board")).to_contain_text(name)
    expect(ann.page.locator(".board")).not_to_contain_text("Goat")

    expect(teacher.page.get_by_role("dialog")).to_have_count(0)  # which would keep the key
    key(teacher.ready(), "ArrowRight", "holds")
    teacher.sees(f"The middle hold: {banked}")
    teacher.button("Find out").dblclick()
    ann.sees("Where should you hold")
