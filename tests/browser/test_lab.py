"""The lab on a phone: a mission, a copy, a game to watch and a game to play."""

import pytest
from playwright.sync_api import expect

from tests.browser.student import PHONE

pytestmark = pytest.mark.animated

LONG = "turn_total>=21+0.1*(opponent-score) and max(score,opponent)<goal-29 or rolls>=12"


def test_the_lab_on_a_phone(student):
    saved = {"strategies": [{"name": "Bold", "rule": LONG}], "lab-mode": "write"}
    ann = student("lab?goal=40", PHONE, saved=saved)
    editor = ann.page.get_by_label("Hold when…")
    expect(ann.page.get_by_text("Next: Beat Chick")).to_be_in_viewport()
    editor.fill("hold at 9")
    ann.button("Test it").click()
    ann.sees("Mission done: Beat Chick!")

    rule = ann.page.locator(".lab-shelf code").bounding_box()
    assert rule["x"] + rule["width"] <= PHONE["width"]
    ann.button("Edit a copy").dblclick()
    ann.button("Keep my rule").click()
    expect(editor).to_be_in_viewport()
    expect(editor).to_have_value("hold at 9")
    ann.ready().button("Edit a copy").click()
    ann.button("Replace it").click()
    expect(editor).to_have_value(LONG)
    expect(editor).to_be_in_viewport(ratio=1)

    ann.ready().button("Watch it play").click()
    expect(ann.page.locator(".board")).to_be_in_viewport()
    ann.page.get_by_text("Fast", exact=True).click()
    ann.button("Watch another").click()
    ann.sees("of 1 game")
    assert ann.saved("match") is None
    ann.button("Back to the lab").click()

    ann.sees("you against Bold, at Pig to 40")
    ann.button("Play against it").click()
    expect(ann.roll).to_be_visible()
    expect(ann.page.locator(".board")).to_contain_text("Bold")
