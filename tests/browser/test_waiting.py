"""A student is never left at a page that says nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.student import PHONE

pytestmark = pytest.mark.animated

NOTE_EACH_FRAME = """word => {
  window.seen = new Set();
  (function note() {
    seen.add(`${word.textContent} ${getComputedStyle(word).getPropertyValue("--done")}`);
    requestAnimationFrame(note);
  })();
}"""


def test_there_is_a_word_before_any_script_has_come_and_advice_if_none_does(browser, server):
    with browser.new_context(viewport=PHONE) as context:
        page = context.new_page()
        page.route("**/*.js", lambda route: route.abort())
        page.goto(f"{server.url}/play")
        expect(page.get_by_role("status")).to_contain_text("Loading Pig Lab")
        advice = page.get_by_text("Check the wifi")
        expect(advice).to_be_hidden()
        advice.evaluate("one => one.getAnimations()[0].finish()")
        expect(advice).to_be_in_viewport(ratio=1)


def test_slow_work_says_how_far_it_has_got_until_it_is_done(student, probed):
    ann = student("", at=probed, before="window.notes = [];")
    word = ann.page.locator(".please-wait")
    expect(word).to_be_empty()
    word.evaluate(NOTE_EACH_FRAME)
    ann.button("Work slowly").click()
    ann.page.wait_for_function("seen.has('Working it out… 50%')")
    ann.ready()
    expect(word).to_be_empty()
    expect(word).to_have_css("--done", "0%")
