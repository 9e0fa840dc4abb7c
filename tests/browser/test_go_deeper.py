"""The table of x·P(x), where it is hardest to fit."""

import pytest
from playwright.sync_api import expect

from tests.browser.student import PHONE


@pytest.mark.parametrize(("query", "hold"), [("", 20), ("&game=doubles-out&sides=20", 399)])
def test_the_variance_table_fits_a_phone_and_follows_its_slider(student, query, hold):
    ann = student(f"turns?skip=1{query}", PHONE)
    ann.page.get_by_text("Go deeper").click()
    ann.sees(f"Holding at {hold}, a turn banks")
    assert ann.page.locator(".variance").evaluate("box => box.scrollWidth <= box.clientWidth")
    ann.page.get_by_role("slider", name="Make the table").press("ArrowRight")
    ann.sees(f"Holding at {hold + 1}, a turn banks")
    expect(ann.stage).to_contain_text(f"Roll until you have {hold + 1}")


def test_the_table_follows_the_stage_with_trials_and_without(student):
    ann = student("turns?skip=1")
    ann.page.get_by_text("Go deeper").click()
    ann.sees("Holding at 20, a turn banks")
    slider = ann.stage.get_by_role("slider")
    slider.press("ArrowRight")
    ann.sees("Holding at 21, a turn banks")
    ann.ready().button("Clear").click()
    ann.sees_trials(0)
    ann.settle()
    slider.press("ArrowRight")
    ann.sees("Holding at 22, a turn banks")
