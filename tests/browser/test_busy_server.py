"""A fragment runs again before the browser has been sent what was drawn just before."""

import sys

import pytest
from playwright.sync_api import expect

from benchmarks.server import Server
from tests.browser.student import PHONE
from tests.browser.test_class import lead_to_a_guess


@pytest.fixture(scope="module")
def busy(browser):
    with Server([sys.executable, "-m", "tests.browser.busy_streamlit", "run", "app.py"]) as server:
        yield server


def test_a_chart_that_is_reached_as_a_fold_opens_does_not_take_its_place(student, busy):
    ann = student("turns?skip=1", PHONE, busy)
    ann.page.get_by_text("Go deeper").evaluate(  # two requests, between two of the server's replies
        "fold => { fold.click(); setTimeout(() => fold.scrollIntoView({ block: 'end' }), 100) }"
    )
    expect(ann.page.locator(".js-plotly-plot").first).to_be_visible()
    ann.ready().sees("Holding at 20, a turn banks")


def test_a_step_back_leaves_nothing_behind_for_a_student_who_is_pressing(student, busy):
    teacher, ann = lead_to_a_guess(student, busy)
    teacher.button("4 Explain").click()
    ann.button("+10").first.click()
    ann.settle()
    later_steps = ann.page.locator(".st-key-answer, .st-key-cell-explain, .st-key-onward")
    expect(later_steps).to_have_count(3)
    pressing = ann.button("+1 turn").evaluate("one => setInterval(() => one.click(), 150)")
    teacher.button("2 Experiment").click()
    ann.sees("Your teacher will reveal the exact answer.")
    ann.page.evaluate("clearInterval", pressing)
    expect(later_steps).to_have_count(0)
