import pytest
from playwright.sync_api import expect

from pages.practice import meters
from pig_core.practice import question
from tests.browser.access import OPPOSITE_LOOKS, faults_in
from tests.browser.student import PHONE

METER = meters.item("one-event").name


def in_hand(student):
    last = student.saved(METER)["in_hand"][-1]
    return question(last["skill"], last["level"], last["seed"]), last["typed"]


@pytest.mark.animated
def test_a_careless_student_is_shown_and_then_wins_a_star(student):
    ann = student("practice", PHONE)
    box, keys = ann.page.get_by_role("textbox", name="Your answer"), ann.page.keyboard
    ann.button("Start: One event").dblclick()
    expect(ann.button("Check")).to_be_in_viewport(ratio=1)
    box.fill("3:5")
    keys.press("Enter")
    ann.sees("That is a ratio")
    ann.settle()
    expect(ann.refresh().page.get_by_role("textbox")).to_have_value("3:5")

    box.fill("0.1")
    ann.button("percent sign").click()
    ann.button("Check").dblclick()
    ann.button("Show me").click()
    ann.sees_trials(1000)
    expect(ann.stage).to_contain_text("You said: 0.1% = 0.001")
    ann.faults += faults_in(OPPOSITE_LOOKS, ann)
    ann.button("Try again").click()
    expect(box).to_be_focused()
    first, typed = in_hand(ann)
    assert typed == ["0.1%"]

    box.fill(first.answer_words)
    keys.press("Enter")
    keys.press("Enter")
    ann.sees("You win half a star")
    ann.button("Next question").dblclick()
    expect(box).to_have_value("")
    ann.settle()
    box.fill(in_hand(ann)[0].answer_words)
    keys.press("Enter")
    ann.sees("You win a star")
    ann.page.go_back()
    ann.sees("1 of 60 stars")
