"""How the board feels: its pace, its coins and its sounds, and what follows a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.student import PHONE
from tests.browser.test_play import KNOWN_DICE
from tests.notices import allow_notice

pytestmark = pytest.mark.animated

SPY = """
window.seen = { tones: 0, coins: 0, news: [] };
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (time) { seen.tones++; start.call(this, time) };
new MutationObserver((changes) => {
  for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
    seen.coins += node.className === "coin";
    if (node.matches?.(".stage")) seen.news.push(node.querySelector(".news").textContent);
  }
}).observe(document, { childList: true, subtree: true });
"""


def test_the_computers_turn_plays_to_its_end_with_the_line_down(student, wifi):
    allow_notice("No connection")
    ann = student(KNOWN_DICE, at=wifi, before=SPY)
    for _ in range(2):
        ann.move(ann.roll.click)
    ann.move(ann.roll.click)
    wifi.drop()
    ann.sees("Lamb held")
    assert ann.page.evaluate("seen.news.slice(-4)") == [
        *(f"Lamb rolled {face}." for face in (5, 5, 4)),
        "Lamb held and banked 14 points.",
    ]
    ann.roll.click()
    ann.sees("You rolled 6.")
    expect(ann.hold).to_have_accessible_name("Hold bank 6")
    wifi.restore()
    ann.settle()
    assert ann.saved("match")["throws"] == [[4], [4], [1], [5], [5], [4], [], [6]]


def test_a_refresh_in_the_computers_turn_shows_the_same_turn(student):
    ann = student(KNOWN_DICE)
    for _ in range(3):
        ann.move(ann.roll.click)
    ann.sees("Lamb rolled 5.")
    ann.refresh().sees("Lamb held and banked 14 points.")


def test_sound_is_off_until_asked_for_and_in_every_new_tab(student):
    ann = student(KNOWN_DICE, before=SPY)
    ann.move(ann.roll.click)
    assert ann.page.evaluate("seen.tones") == 0
    ann.button("Sound").dblclick()
    expect(ann.button("Sound")).to_have_attribute("aria-pressed", "true")
    ann.refresh().move(ann.roll.click)
    assert ann.page.evaluate("seen.tones") > 0
    expect(ann.new_tab("play").button("Sound")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize(("motion", "coins"), [("no-preference", 4 + 4 + 8), ("reduce", 0)])
def test_a_coin_flies_for_each_point_unless_motion_is_reduced(student, motion, coins):
    ann = student("play?seed=43&opponent=person", before=SPY, reduced_motion=motion)
    for button in (ann.roll, ann.roll, ann.hold):
        ann.move(button.click)
    assert ann.page.evaluate("seen.coins") == coins
    expect(ann.page.locator(".coin")).to_have_count(0)


def test_the_coach_and_the_buttons_share_a_phones_screen(student):
    ann = student(KNOWN_DICE, PHONE, saved={"hints": True, "live-chance": True})
    ann.move(ann.roll.click)
    for part in (ann.page.locator(".odds"), ann.page.locator(".hint"), ann.roll):
        expect(part).to_be_in_viewport(ratio=1)


def test_the_win_chance_bar_has_room_for_names_on_a_phone(student):
    table = {"seats": [{"name": "Maximilian"}, {}]}
    ann = student("play", PHONE, saved={"table": table, "live-chance": True})
    names = ann.page.locator(".odds bdi")
    expect(names).to_have_text(["Maximilian", "Player 2"])
    assert names.evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")


@pytest.mark.parametrize("size", [PHONE, {"width": 1366, "height": 650}], ids=["phone", "short"])
def test_roll_and_hold_stay_in_view_on_the_tallest_board(student, size):
    ann = student(KNOWN_DICE, size, saved={"table": {"seats": [{}] * 10}})
    for button in (ann.roll, ann.hold):
        expect(button).to_be_in_viewport(ratio=1)


def test_a_choice_is_tried_again_and_then_the_next_opponent(student):
    throws = [[2], [], [1], [6], [6], [6]]
    match = {"rules": {"goal": 20}, "table": {}, "seed": 1, "throws": throws}
    ann = student("play", saved={"rules": {"goal": 20}, "match": match})
    ann.hold.dblclick()
    ann.sees("stopped too soon, with 2 points")
    expect(
        ann.page.get_by_role("link", name="Learn more: What a turn is worth")
    ).to_be_in_viewport()
    ann.button("Try it again").dblclick()
    expect(ann.hold).to_have_accessible_name("Hold bank 2")
    ann.roll.click()
    ann.sees("Yes! Rolling was better")
    ann.button("Back to my game").click()
    ann.button("Next: Goat").dblclick()
    expect(ann.page.get_by_role("radio", name="Goat")).to_be_checked()
    ann.sees("You start.")
    assert ann.saved("match")["throws"] == []
    assert ann.saved("record") == {"lamb": [1, 0, 0]}


def test_each_lane_holds_its_name_its_track_and_its_score(student):
    lanes = student(KNOWN_DICE).page.locator(".lane")
    expect(lanes).to_have_count(2)
    for lane in lanes.all():
        box = lane.bounding_box()
        for part in ("bdi", ".track", ".score"):
            assert box["y"] <= lane.locator(part).bounding_box()["y"] < box["y"] + box["height"]
