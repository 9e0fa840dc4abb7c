"""The lessons' stages, as they are drawn and handled."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.students import guesses
from pages.lessons import LESSONS
from pages.lessons.kit.lesson import Quiz
from pig_core import Rules
from pig_core.classroom.work_key import WorkKey
from tests.browser.student import LAPTOP, PHONE
from tests.notices import allow_notice

pytestmark = pytest.mark.animated

SIZES = pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
GUESSED = guesses(Rules()) | {
    WorkKey("solver", "guess").name: 50,
    WorkKey("solver", "goal").name: {"parts": [0]},
}
HEADER = 56  # pixels

# Keeps every different picture that the stage draws from now on, as its text.
FILM = """svg => {
  window.film = [];
  const words = () => [...svg.querySelectorAll("text")].map((one) => one.textContent).join("|");
  new MutationObserver(() => film.push(words())).observe(svg, {
    attributes: true, characterData: true, childList: true, subtree: true,
  });
}"""
COUNT_MESSAGES = """() => {
  const { send } = WebSocket.prototype;
  window.sent = 0;
  WebSocket.prototype.send = function (data) { sent++; send.call(this, data) };
}"""
# Taps each square at the moment that the server's answer to the last tap is saved.
TAP_ON_EACH_ANSWER = """squares => new Promise((done) => {
  const tap = () => {
    if (!squares.length) return done();
    addEventListener("tab-written", tap, { once: true });
    squares.shift().dispatchEvent(new MouseEvent("click", { bubbles: true }));
  };
  tap();
})"""
FLAWS = """stages => stages.flatMap((stage) => {
  const card = stage.querySelector(".card").getBoundingClientRect();
  const outside = [...stage.querySelectorAll("text")].filter((text) => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    return left < card.left || right > card.right || top < card.top - 4 || bottom > card.bottom;
  });
  const nonsense = stage.innerHTML.match(/NaN|undefined|Infinity|>(false|null)</g) ?? [];
  return [...outside.map((text) => text.textContent), ...nonsense];
})"""


def film(student):
    student.sees_trials(0)
    student.stage.locator("svg").evaluate(FILM)


def counts_shown(student):
    found = re.findall(r"([\d,]+) simulated", "\n".join(student.page.evaluate("film")))
    return list(dict.fromkeys(int(count.replace(",", "")) for count in found))


@SIZES
def test_once_the_guess_is_in_the_whole_stage_is_in_view(student, size):
    ann = student("", size)
    for lesson in LESSONS:
        ann.go(lesson.slug)
        is_quiz = isinstance(lesson.wording(Rules()).prediction, Quiz)
        ann.page.get_by_role("radio").first.click() if is_quiz else ann.guess(15)
        ann.button("Lock in").click()
        expect(ann.stage.get_by_text("Goal:")).to_be_visible()
        ann.sees_trials(0)
        expect(ann.stage).to_be_in_viewport(ratio=0.99)
        assert ann.stage.bounding_box()["y"] >= HEADER, lesson.slug


@SIZES
def test_the_headline_from_its_warm_up_to_its_answer(student, size):
    ann = student("thresholds", size, saved={WorkKey("thresholds", "guess").name: 15})
    picture, slider = ann.stage.locator("svg"), ann.page.get_by_role("slider", name="Hold at")
    expect(picture).to_contain_text("50%")
    slider.fill("15")
    expect(picture).to_contain_text("94%")
    expect(ann.button("Next friend")).to_be_in_viewport(ratio=1)
    ann.button("Next friend").dblclick()
    ann.button("+1,000").click()
    ann.sees_trials(1000)
    for hold in (30, 10, 60):
        slider.fill(str(hold))
        expect(picture).to_contain_text(f"You hold at {hold}")
        expect(picture).to_contain_text("of 1,000 simulated games")
    expect(picture).to_contain_text("Your best try")
    expect(ann.stage.get_by_role("combobox")).to_have_count(0)
    expect(ann.button("Show the exact answer")).to_be_in_viewport(ratio=1)
    ann.button("Show the exact answer").click()
    expect(ann.page.get_by_text("wins most: 51.2%")).to_be_in_viewport(ratio=1)


def test_one_roll_is_watched_ten_hurry_and_a_thousand_pour(student):
    ann = student("risk", saved=GUESSED)
    film(ann)
    ann.button("+1 roll").click()
    ann.sees_trials(1)
    assert len(ann.page.evaluate("film")) > 10
    expect(ann.stage.get_by_role("status").last).to_have_text(
        re.compile(r"Rolled \d: (safe|a pig out)\. .* in 1 simulated roll")
    )
    ann.page.get_by_role("button", name="+10", exact=True).click()
    ann.sees_trials(11)
    assert len(counts_shown(ann)) > 5
    ann.button("+1,000").click(click_count=3)
    ann.sees_trials(3011)
    shown = counts_shown(ann)
    assert shown == sorted(shown)
    assert len([count for count in shown if 11 < count < 3011]) > 5


def test_a_press_shows_before_the_server_answers(student, wifi):
    ann = student("risk", at=wifi, saved=GUESSED)
    ann.sees_trials(0)
    wifi.stall()
    ann.button("+100").first.click(click_count=2)
    expect(ann.stage.locator(".coming")).to_have_text("+200")
    wifi.restore()
    ann.sees_trials(200)


def test_with_reduced_motion_trials_just_arrive(student):
    ann = student("turns", saved=GUESSED, reduced_motion="reduce")
    film(ann)
    ann.button("+1,000").click()
    ann.sees_trials(1000)
    assert counts_shown(ann) == [1000]


def test_clear_stops_the_trials_that_are_playing(student):
    ann = student("turns", saved=GUESSED)
    ann.button("+1 turn").click(click_count=3)
    expect(ann.button("Clear")).to_have_attribute("aria-disabled", "false")
    ann.button("Clear").click()
    ann.sees_trials(0)
    ann.sees("Press +1 to start")


@pytest.mark.parametrize(
    ("slug", "figures"),
    [
        ("thresholds", {10: "30.4%", 25: "51.2%", 22: "48.3%"}),
        ("turns", {10: "exact 6.87", 25: "exact 8.00", 22: "exact 8.13"}),
    ],
)
def test_the_picture_follows_the_drag(student, slug, figures):
    ann = student(f"{slug}?skip=1")
    page, picture = ann.page, ann.stage.locator("svg")
    slider = page.get_by_role("slider", name="Hold at", exact=True)
    ann.sees_trials(1000)
    box, thumb, top = slider.bounding_box(), 30, int(slider.get_attribute("max"))

    def drag_to(value):
        along = thumb / 2 + (box["width"] - thumb) * (value - 1) / (top - 1)
        page.mouse.move(box["x"] + along, box["y"] + box["height"] / 2, steps=4)

    drag_to(20)
    page.wait_for_load_state("networkidle")
    ann.ready().page.evaluate(COUNT_MESSAGES)
    page.mouse.down()
    for value in (10, 25):
        drag_to(value)
        expect(picture).to_contain_text(figures[value])
    assert page.evaluate("sent") == 0
    page.mouse.up()

    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    expect(slider).to_have_attribute("aria-valuetext", re.compile(figures[22].split()[-1]))
    page.wait_for_function(
        "name => localStorage[`pig-lab/1/${name}`] === '22'", arg=WorkKey(slug, "threshold").name
    )
    expect(slider).to_be_focused()
    ann.refresh()
    expect(picture).to_contain_text(figures[22])


def test_the_reasons_answer_to_their_sliders(student):
    ann = student("")
    for slug, slider, value, words in [
        ("risk", "Rolls", 4, "about 48"),
        ("turns", "You have", 20, "Level!"),
        ("thresholds", "Stop at", 33, "You: 3 jumps"),
        ("winning", "Your score", 30, "It holds at 32"),  # its stops are two points apart
    ]:
        ann.go(f"{slug}?skip=1").page.get_by_role("slider", name=slider).fill(str(value))
        expect(ann.page.locator(".lesson-stage svg").last).to_contain_text(words)


def test_the_grid_is_one_stop_for_tab_and_is_marked_with_the_arrows(student):
    ann = student("two-dice", saved=GUESSED)
    ann.page.get_by_role("checkbox", name="1 and 1").focus()
    for key in ("ArrowDown", "ArrowRight", "Space", "ArrowRight", "Enter", "Tab"):
        ann.page.keyboard.press(key)
    expect(ann.button("+1 throw")).to_be_focused()
    marked = ann.page.locator("[data-mark][aria-checked=true]")
    expect(marked).to_have_count(2)
    assert [one.get_attribute("aria-label") for one in marked.all()] == ["2 and 2", "2 and 3"]


def test_a_tap_just_as_the_server_answers_keeps_the_marks_before_it(student):
    ann = student("two-dice", saved=GUESSED)
    ann.sees_trials(0)
    ann.page.locator("[data-mark]").evaluate_all(TAP_ON_EACH_ANSWER)
    ann.settle()
    assert len(ann.saved(WorkKey("two-dice", "marks", Rules("two-dice")).name)) == 36


def test_plotly_is_not_fetched_until_a_chart_is_reached(student):
    ann = student("turns?skip=1")
    fetched = "performance.getEntriesByType('resource').some(({ name }) => /Plotly/.test(name))"
    ann.sees_trials(1000)
    assert not ann.page.evaluate(fetched)
    ann.reach_chart()
    expect(ann.page.locator(".js-plotly-plot")).to_be_visible()
    assert ann.page.evaluate(fetched)


def flaws_at_each_size(student):
    """What is wrong with the stages on a phone and on a laptop, which is how the page is left."""
    page, found = student.page, []
    for size, width in [(PHONE, 360), (LAPTOP, 1000)]:
        page.set_viewport_size(size)
        expect(
            page.locator(f".lesson-stage .picture > svg:not([viewBox^='0 0 {width} '])")
        ).to_have_count(0)
        student.wait_for_a_frame()
        found += page.locator(".lesson-stage").evaluate_all(FLAWS)
    return found


@pytest.mark.parametrize(
    "game",
    ["game=pig", "game=big-pig&sides=20", "game=two-dice&goal=30&sides=4", "sides=2&goal=10"],
)
def test_any_game_is_drawn_whole(student, game):
    allow_notice("Change the game to take this lesson")
    ann, flaws = student(f"?{game}", reduced_motion="reduce"), {}
    rules = ann.saved("rules")
    assert rules or game == "game=pig"
    for lesson in LESSONS:
        ann.go(f"{lesson.slug}?skip=1")
        expect(ann.page.locator("h1")).to_contain_text(lesson.title)
        expect(ann.page.locator(".st-key-answer").or_(ann.button("Use classic"))).to_be_attached()
        assert ann.saved("rules") == rules
        for stage in ann.page.locator(".lesson-stage").all():
            expect(stage.locator("svg g").first).to_be_attached()
            for place in range(max(stage.locator(".tabs button").count(), 1)):
                if place:
                    stage.locator(".tabs button").nth(place).click()
                    ann.settle()
                for slider in stage.locator("input").all():
                    slider.press("End")
                if found := flaws_at_each_size(ann.ready()):
                    flaws[lesson.slug] = found
        ann.page.locator(".st-key-footer a").first.focus()  # which sends a slider's last value
    assert not flaws
