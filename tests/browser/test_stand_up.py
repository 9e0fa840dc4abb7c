"""A class of names on the stand-up game's board."""

import pytest
from playwright.sync_api import expect

from tests.browser.student import LAPTOP, PHONE

FIRST_NAMES = ("Al", "Maximilian", "Priya", "Jo", "Oluwaseun", "Wei")
ROLLS = [{"kind": "roll", "faces": [6]}] * 17
PLACES = """names => names.map(one => {
    const { x, y, width } = one.getBoundingClientRect();
    return [x, y, width];
})"""


def in_mid_round(student, count, **options):
    names = [f"{FIRST_NAMES[number % 6]} {number}" for number in range(count)]
    game = {"rules": {}, "names": names, "events": ROLLS}
    teacher = student(
        "stand-up", saved={"stand-up": game, "stand-up-names": "\n".join(names)}, **options
    )
    teacher.sees(f"{count} standing")
    return teacher, teacher.page.locator(".crowd button")


def seated(teacher):
    return teacher.page.locator(".crowd [aria-pressed=true]").all_inner_texts()


@pytest.mark.parametrize(("size", "count"), [(LAPTOP, 30), (PHONE, 30), (LAPTOP, 120)])
def test_names_stay_put(student, size, count):
    teacher, names = in_mid_round(student, count, size=size)
    names.last.scroll_into_view_if_needed()
    places = names.evaluate_all(PLACES)
    for sat in range(1, 4):
        names.nth(count - sat).click()
        teacher.sees(f"{count - sat} standing")
        assert names.evaluate_all(PLACES) == places
    teacher.move(lambda: teacher.page.keyboard.press("e"))
    assert names.evaluate_all(PLACES) == places


def test_a_wrong_sit_is_taken_back_alone(student, wifi):
    teacher, names = in_mid_round(student, 30, at=wifi)
    for number in range(3):
        names.nth(number).dblclick()
    teacher.sees("27 standing")
    assert names.first.is_enabled()
    names.first.click()
    teacher.sees("28 standing")
    expect(names.first).to_be_focused()
    assert [" ".join(one.split()) for one in seated(teacher)] == ["Maximilian 1 102", "Priya 2 102"]


def test_a_name_can_be_tapped_again_before_the_server_answers(student, wifi):
    teacher, names = in_mid_round(student, 30, at=wifi)
    wifi.stall()
    names.first.click()
    teacher.wait_out_a_double_click()
    names.first.click()
    assert seated(teacher) == []


def test_each_quick_undo_counts_with_the_apps_dice(student, wifi):
    teacher, names = in_mid_round(student, 30, at=wifi)
    names.first.click()
    teacher.page.keyboard.type("uuu")
    teacher.settle()
    assert len(teacher.saved("stand-up")["events"]) == len(ROLLS) - 2
