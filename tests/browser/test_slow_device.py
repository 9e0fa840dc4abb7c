"""Streamlit shows a component's HTML before its script has run. Until then a press is lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_class import start_class

# Streamlit loads each script from a blob. The store must run, or no page would open.
HOLD_SCRIPTS = """
window.scriptsMayRun = new Promise((resolve) => (window.runScripts = resolve));
window.Blob = class extends Blob {
  constructor(parts, options) {
    const held = options?.type === "text/javascript" && !parts[0].includes("localStorage");
    super(held ? ["await scriptsMayRun;", ...parts] : parts, options);
  }
};
"""


def appears_with_its_script(student, selector):
    control = student.page.locator(selector)
    expect(control).to_be_attached()
    assert control.is_hidden()
    student.page.evaluate("runScripts()")
    expect(control).to_be_visible()


@pytest.mark.parametrize(
    ("path", "selector"),
    [
        ("play", "[data-move=roll]"),
        ("thresholds?skip=1", ".live input"),
        ("rules", ".printer > button"),
        ("our-dice", ".taps .button"),
    ],
)
def test_a_control_is_not_shown_until_it_works(student, path, selector):
    appears_with_its_script(student(path, before=HOLD_SCRIPTS), selector)


def test_nor_is_copy_link(student):
    ann = student("play", before=HOLD_SCRIPTS)
    ann.button("Rules").click()
    ann.sees("Same dice for the whole class")
    appears_with_its_script(ann, ".link button")


def test_nor_is_sit(student, server):
    teacher, _, link = start_class(student, server, 0)
    teacher.choose("What next?", "stand-up")
    teacher.button("Send everyone").click()
    expect(teacher.roll).to_be_visible()
    appears_with_its_script(student(link, before=HOLD_SCRIPTS), ".sit")
