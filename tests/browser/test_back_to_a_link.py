"""A link acts when it is opened, and not when Back comes to it."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_class import start_class

LINK = "play?game=big-pig&opponent=owl"


def seat_friends(student):
    student.page.evaluate(
        "table => localStorage.setItem('pig-lab/1/table', JSON.stringify(table))",
        {"seats": [{"name": name} for name in ("Ann", "Bob", "Cat")]},
    )


def by_the_menu(student):
    student.page.get_by_role("link", name="Rules").first.click()
    student.sees("How to play")


def by_its_address(student):
    student.open("rules")


@pytest.mark.parametrize("leave", [by_the_menu, by_its_address])
def test_back_to_a_link_keeps_the_seats_chosen_since(student, leave):
    ann = student(LINK)
    ann.wait_until_saved("table")
    leave(ann)
    seat_friends(ann.ready())
    ann.refresh().page.go_back()
    expect(ann.page.locator(".lanes")).to_be_visible()
    assert len(ann.saved("table")["seats"]) == 3
    expect(ann.page).to_have_url(f"{ann.url}/play")
    ann.page.go_forward()
    ann.sees("How to play")


def test_back_to_a_class_link_does_not_rejoin_the_class(student, server):
    _, _, link = start_class(student, server, 0)
    ann = student(link.rpartition("/")[2])
    ann.button("Switch student").click()
    ann.button("Sign out").click()
    ann.sees("Teaching?")
    by_the_menu(ann)
    for _ in range(2):
        ann.page.go_back()
        ann.sees("Teaching?")
    expect(ann.page).to_have_url(f"{ann.url}/class")
    assert ann.saved("room-membership") is None
