"""Inventing a game, from a blank to its printed report."""

import io
from dataclasses import replace

import msgspec
from playwright.sync_api import expect
from pypdf import PdfReader

from pages.invent import work
from pages.ui.state.attempts import MAX_EXPLANATION
from pig_core.invention.project import MAX_NAME, Draft
from tests.browser.access import Keyboard

SPILLING = """all => all.filter(one => one.scrollHeight > one.clientHeight + 1)
    .map(one => one.textContent.slice(0, 60))"""


def printed(student):
    """The words of each page, having checked that each sheet is one page of A4 and of Letter."""
    page = student.ready().page
    sheets = page.locator(".paper .sheet")
    expect(sheets).to_have_count(3)
    page.emulate_media(media="print")
    assert page.locator(".paper :is(.sheet, blockquote)").evaluate_all(SPILLING) == []
    for paper in ("A4", "Letter"):
        pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        assert len(pages) == 3
    page.emulate_media(media="screen")
    return [" ".join(one.extract_text().split()) for one in pages]


def make_a_spinner(ann, keys):
    """Pig out on 3 slices of 12, and 2, 3 and 9 points on 4, 2 and 3."""
    page = ann.page
    keys.check().use("Blank spinner", "Make at least one face pig out")
    keys.tab_to(page.get_by_role("radio", name="Points", exact=True)).press("ArrowRight")
    expect(ann.button("Next: Predict")).to_be_enabled()
    keys.tab_to(page.get_by_role("radio", name="Part 1: pig out")).press("ArrowLeft")
    points = page.get_by_role("textbox", name="Points")
    points.press_sequentially("150")
    ann.sees("Points must be a whole number from 1 to 100")
    expect(page.get_by_role("radio", name="Part 4: 4 points")).to_be_checked()
    points.fill("9")
    keys.use("Remove it", "of 9 equal slices").use("Undo", "of 12 equal slices")

    wheel = page.locator(".maker-wheel").bounding_box()
    page.locator(".handle").nth(1).hover()
    page.mouse.down()
    page.mouse.move(wheel["x"] + wheel["width"] / 4, wheel["y"] + 0.93 * wheel["height"], steps=3)
    page.mouse.up()
    keys.use("Try a spin", "You got:")
    page.get_by_role("textbox", name="Goal").fill("20")
    page.get_by_label("Name your game").fill("<b>Snout</b>")
    keys.check()


def test_a_game_is_made_studied_mended_printed_and_played_from_its_link(student):
    ann = student("invent")
    page, keys = ann.page, Keyboard(ann)
    make_a_spinner(ann, keys)
    keys.use("Next: Predict", "Who wins more often?")
    made = ann.saved("invention")
    assert (made["faces"], made["weights"], made["goal"]) == (["out", 2, 3, 9], [3, 4, 2, 3], 20)

    keys.tab_to(page.get_by_role("radio", name="The starter")).press("Space")
    keys.use("Lock in my prediction", "What is the probability")
    keys.tab_to(page.get_by_label("Your answer").last).type("3/12\n")
    expect(ann.button("Next question")).to_be_enabled()
    keys.use("Next question", "How many points")
    keys.tab_to(page.get_by_label("Your answer").last).type("41/12\n")
    keys.use("Next: Watch", "Who wins your game more often?")
    keys.use("All 1,000", "Show the exact answer").use("Show the exact", "favours the starter")
    keys.check().use("Next: Make it fair", "Try all three endings")
    for ending in ("Rounds", "Last turn", "First to the goal"):
        keys.tab_to(ann.button(ending)).press("Enter")
        ann.settle()
    ann.try_thresholds(6)
    page.get_by_label("Why is your game fair now?").fill("The second player gets six points.")
    page.keyboard.press("Tab")
    keys.check().use("Next: Play and share", "Print it").check()

    rules, cut_out, report = printed(ann)
    assert "How to play <b>Snout</b>" in rules
    assert "paper clip" in cut_out
    for words in ("41/12", "1,000 simulated games", "begins with 6 points", "gets six points"):
        assert words in report

    bo = student(page.get_by_label("Link to this page").input_value())
    Keyboard(bo).check().use("Play the computer", "<b>Snout</b>")
    expect(bo.page.locator(".board")).to_be_visible()
    assert (bo.saved("rules")["head_start"], bo.saved("invention")) == (6, None)


def test_the_largest_game_and_the_longest_words_still_print_a_sheet_to_a_page(student):
    faces = ("out", "wipe", *range(83, 101))
    die = Draft(faces, (100, *range(1, 20)), ending="last-turn", goal=100)
    for draft in (die, replace(die, is_spinner=True)):
        rules, tries = draft.rules, ["1234567/7654321", "0.123456789012345", "12.3456789%"]
        items = {
            work.DRAFT: draft,
            work.NAME: "W" * MAX_NAME,
            work.STEP: work.SHARE,
            work.prediction(rules): "second",
            work.tries("risk", rules): tries,
            work.tries("worth", rules): tries,
            work.of_game("games", dict, None, rules): {"seed": 1, "count": 1_000},
            work.of_game("revealed", bool, False, rules): True,
            work.fix(rules): replace(rules, head_start=99),
            work.explanation(rules): ("MY GAME IS\nFAIR NOW " * 200)[: MAX_EXPLANATION - 4]
            + " END",
        }
        saved = {item.name: msgspec.to_builtins(value) for item, value in items.items()}
        assert " END" in printed(student("invent", saved=saved | {"name": "W" * 60}))[-1]
