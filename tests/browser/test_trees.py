"""The lesson Trees, as it is handled."""

from playwright.sync_api import expect

from benchmarks.students import guesses
from pages.lessons.trees import blanks
from pig_core import Rules
from pig_core.studies.trees import Tree
from tests.browser.student import PHONE


def test_a_tree_is_filled_in_with_only_the_keyboard(student):
    ann = student("trees", PHONE, saved=guesses(Rules()))
    keys, offers = ann.page.keyboard, ann.stage.locator(".presses button")
    ann.button("+1,000").press("Enter")
    ann.sees_trials(1000)
    ann.button("Fill it in").press("Enter")
    expect(offers).to_have_text(["1/6", "1/2", "5/6", "1/1"])
    keys.press("Tab")
    keys.press("Enter")
    expect(ann.stage.get_by_role("status").last).to_contain_text("That is the other branch")
    at = 0
    for blank in blanks.of_tree(Tree(Rules())):
        expect(ann.stage.locator(".task")).to_have_text(blank.ask)
        expect(offers.nth(at)).to_be_focused()
        place = blank.offers.index(blank.right)
        for _ in range(abs(place - at)):
            keys.press("Tab" if place > at else "Shift+Tab")
        at = place
        ann.wait_out_a_double_click()
        keys.press("Enter")
    expect(ann.stage.locator("svg")).to_contain_text("1/36 + 5/36 + 5/36 = 11/36")
    expect(ann.button("Show the exact answer")).to_be_visible()
