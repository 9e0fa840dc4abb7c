"""On a slow device a component's script runs well after its HTML and its data have arrived."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_class import start_class
from tests.browser.test_teaching import all_that_reaches

# Streamlit loads the kit's loader from a blob. The tab must run, or nothing is saved.
HOLD_SCRIPTS = """
window.scriptsMayRun = new Promise((resolve) => (window.runScripts = resolve));
const held = `
  export default async (call) => {
    if (!/tab|receipt/.test(call.name)) await scriptsMayRun;
    return run(call);
  };`;
window.Blob = class extends Blob {
  constructor(parts, options) {
    const isLoader = options?.type === "text/javascript" && parts[0].includes("(await kit).run");
    super(isLoader ? [parts[0].replace("export default", "const run ="), held] : parts, options);
  }
};
"""


def appears_with_its_script(student, selector):
    control = student.page.locator(selector).first
    expect(control).to_be_attached()
    assert control.is_hidden()
    student.page.evaluate("runScripts()")
    expect(control).to_be_visible()


@pytest.mark.parametrize(
    ("path", "selector"),
    [
        ("play", "[data-move=roll]"),
        ("thresholds?skip=1", ".lesson-stage"),
        ("rules", ".printer > .primary"),
        ("our-dice", ".taps .button"),
        ("risk", ".choices"),
        ("notebook", ".field"),
    ],
)
def test_a_control_is_not_shown_until_it_works(student, path, selector):
    appears_with_its_script(student(path, before=HOLD_SCRIPTS), selector)


def test_nor_is_copy_link(student):
    ann = student("play", before=HOLD_SCRIPTS)
    ann.button("Change game").click()
    ann.sees("Same dice for the whole class")
    appears_with_its_script(ann, ".link button")


def test_nor_is_sit(student, server):
    teacher, _, link = start_class(student, server, 0)
    teacher.choose("What next?", "stand-up")
    teacher.button("Send everyone").click()
    expect(teacher.roll).to_be_visible()
    appears_with_its_script(student(link, before=HOLD_SCRIPTS), ".sit")


def test_the_board_hears_keys_if_it_changed_while_its_script_loaded(student):
    ann = student("play", before=HOLD_SCRIPTS)
    ann.switch("Real dice")
    ann.wait_until_saved("table")
    ann.page.evaluate("runScripts()")
    ann.move(lambda: ann.page.keyboard.press("5"))
    expect(ann.hold).to_have_accessible_name("Hold bank 5")


def test_sheets_print_if_they_changed_while_their_script_loaded(student):
    teacher = student("rules", before=HOLD_SCRIPTS)
    heard = all_that_reaches(teacher)
    teacher.choose("Players", "10")
    teacher.wait_until(lambda: "Player 10" in str(heard))
    teacher.ready().page.evaluate("runScripts()")
    expect(teacher.page.locator(".paper")).to_contain_text("Player 10")
    teacher.page.get_by_role("link", name="Home").click()
    expect(teacher.page.locator(".paper")).to_have_count(0)


def test_a_student_follows_a_room_that_changed_while_the_script_loaded(student, server):
    teacher, _, link = start_class(student, server, 0)
    teacher.button("Send everyone").click()
    ann = student(link, before=HOLD_SCRIPTS)
    ann.sees("Predict")
    teacher.button("3 Reveal").click()
    teacher.sees("on every roll")
    ann.button("Change game").click()  # any click brings the news
    ann.sees("on every roll")
    ann.page.evaluate("runScripts()")
    teacher.choose("What next?", "stand-up")
    teacher.button("Send everyone").click()
    ann.sees("Stand up!")
