"""What the kit promises every component, tried on one that does nothing to earn it."""

from playwright.sync_api import expect

from tests.browser.test_slow_device import HOLD_SCRIPTS, appears_with_its_script
from tests.browser.wifi import Wifi

NOTES = "window.notes = [];"
PING = "dispatchEvent(new Event('ping'))"


def has_noted(student, *notes):
    student.page.wait_for_function("count => notes.length >= count", arg=len(notes))
    assert student.page.evaluate("notes") == list(notes)


def take_away(student):
    student.page.get_by_text("Take away").click()
    expect(student.page.locator(".probe")).to_have_count(0)


def test_it_is_not_shown_until_its_script_has_run(student, probed):
    appears_with_its_script(student("", at=probed, before=NOTES + HOLD_SCRIPTS), ".probe")


def test_it_is_set_up_once_and_drawn_for_each_data(student, probed):
    ann = student("", at=probed, before=NOTES, clock=True)
    has_noted(ann, "set up", "draw 1 after undefined")
    ann.button("New data").click()
    has_noted(ann, "set up", "draw 1 after undefined", "draw 2 after 1")
    ann.page.evaluate(f"notes = []; {PING}; timer.start(50); timer.start(0)")
    ann.page.clock.run_for(200)
    has_noted(ann, "ping", "timer")


def test_its_listeners_and_timers_leave_with_it(student, probed):
    ann = student("", at=probed, before=NOTES)
    expect(ann.page.locator(".probe")).to_be_visible()
    ann.page.clock.install()
    ann.page.evaluate("notes = []; timer.start(60_000)")
    take_away(ann)
    has_noted(ann, "left")
    ann.sees("heard ['goodbye']")
    ann.page.clock.fast_forward(61_000)
    ann.page.evaluate(f"{PING}; timer.start(0)")
    ann.page.clock.run_for(200)
    has_noted(ann, "left")


def test_new_data_while_its_script_loads_does_not_clean_it_up(student, probed):
    ann = student("", at=probed, before=NOTES + HOLD_SCRIPTS)
    ann.button("New data").click()
    ann.sees("Version 2")
    ann.ready().page.evaluate("runScripts()")
    drawn = ("set up", "draw 1 after undefined", "draw 2 after 1")
    has_noted(ann, *drawn)
    ann.page.evaluate(PING)
    has_noted(ann, *drawn, "ping")


def test_it_is_never_set_up_if_it_left_while_its_script_loaded(student, probed):
    ann = student("", at=probed, before=NOTES + HOLD_SCRIPTS)
    expect(ann.page.locator(".probe")).to_be_attached()
    take_away(ann)
    ann.page.evaluate("runScripts()")
    ann.page.get_by_text("Take away").click()
    has_noted(ann, "set up", "draw 1 after undefined")


def test_each_press_counts_once_through_a_dropped_line(student, probed):
    with Wifi(probed, delay=0.1) as wifi:
        ann = student("", at=wifi, before=NOTES)
        probe = ann.page.locator(".probe")
        expect(probe).to_be_visible()
        wifi.stall()
        probe.click()
        probe.click()
        expect(probe).to_have_attribute("data-unacknowledged", "2")
        wifi.drop()
        wifi.restore()
        ann.sees("heard ['click', 'click']")
        expect(probe).to_have_attribute("data-unacknowledged", "0")
