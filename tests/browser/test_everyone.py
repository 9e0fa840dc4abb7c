"""Every page and slide suits a screen reader, a phone and a keyboard, in light and in dark.

test_keyboard.py checks what follows a press. `Student` fails any outside request.
"""

import json
from itertools import cycle

import pytest
from playwright.sync_api import expect

from benchmarks import made_up_class
from pages.lessons import LESSONS
from pages.live_class.activities import ACTIVITIES
from pages.live_class.class_page import TOOLS
from pig_core.classroom.marks import ENTRY
from pig_core.classroom.store import Rooms
from pig_core.classroom.work_key import WorkKey
from tests.browser.access import EVERY_LOOK, OPPOSITE_LOOKS, Keyboard, faults_in
from tests.browser.student import LAPTOP
from tests.browser.test_class import key_of, start_class
from tests.browser.test_teaching import send
from tests.pages.driver import PAGES

GAME = {"seed": 1, "rules": {}, "table": {}, "throws": [[6], [5], [], [3], [1], [4]]}
ROUND = [{"kind": "roll", "faces": [5]}, {"kind": "sit", "names": ["Al"]}]
BUSY = {  # saved work that fills each page
    "match": GAME,
    "hints": True,
    "live-chance": True,
    "strategies": [{"name": "Bold", "rule": "turn_total >= 30"}],
    WorkKey("risk", "guess").name: 0,
    "stand-up": {"rules": {}, "events": ROUND},
    "stand-up-names": "Al, Bo",
    "our-dice-source": "Paste",
    "our-dice-text": "Red,Blue\n1,4\n6,2\n3,3",
}
PARTS_OF_SLIDE = """() => {
    const parts = [...document.querySelectorAll(".st-key-slide :not(svg *, [class*='st-'])")];
    return String([...new Set(parts.map(one => one.tagName + one.classList))].sort());
}"""
CLOSED = "details:not([open]) > summary:visible"


def unfold_everything(student):
    while (closed := student.ready().page.locator(CLOSED)).count():
        fold = closed.first.element_handle()
        fold.press("Enter")
        student.page.wait_for_function(
            "one => one.parentElement.open || !one.isConnected", arg=fold
        )


@pytest.mark.parametrize("address", PAGES)
def test_every_page(student, address):
    is_lesson = address in [lesson.slug for lesson in LESSONS]
    ann = student(address.removeprefix("home"), saved=BUSY)
    if is_lesson:
        ann.faults += faults_in(OPPOSITE_LOOKS, ann)
        expect(ann.go(f"{address}?skip=1").page.locator(".st-key-answer")).to_be_attached()
    unfold_everything(ann)
    ann.faults += faults_in(EVERY_LOOK, ann)
    keys = Keyboard(ann)
    keys.tab_to(ann.page.get_by_role("banner").get_by_role("link").first)
    keys.tab_to(ann.button("Start fresh"))


def test_every_page_of_a_class(student, server):
    teacher, (ann,), link = start_class(student, server, 1)
    code = key_of(teacher).code
    for address in ("lead", *(f"lead?class={code}&tab={tab}" for tab in TOOLS)):
        assert teacher.go(address).page.url.endswith(address)
        teacher.faults += faults_in(OPPOSITE_LOOKS, teacher)
    ann.faults += faults_in(OPPOSITE_LOOKS, ann)
    ann.open(link).sees("Are you")
    ann.faults += faults_in(OPPOSITE_LOOKS, ann)
    ann.button("No, I am someone else").click()
    ann.sees("Who are you?")
    ann.faults += faults_in(OPPOSITE_LOOKS, ann.ready())


def test_every_slide(student, server):
    """In light and dark by turns. A slide made of the same parts as an earlier one is passed by."""
    teacher, _, _ = start_class(student, server, 0)
    rooms, key = Rooms(server.rooms_file), key_of(teacher)
    made_up_class.fill(rooms, key, 6, LESSONS)
    for rule in ("hold at 15", "hold at 20"):
        rooms.sign_ins.walk_in(key.code, rule, is_new=True)
        rooms.share(key.code, rule, ENTRY, json.dumps(rule))
    bar, onward = teacher.page.locator(".remote").first, teacher.page.locator(".onward").first
    looks = cycle([("light", LAPTOP), ("dark", LAPTOP)])
    seen = set()
    for label in ACTIVITIES.values():
        send(teacher, label.partition(" ")[2])  # after its icon
        while True:
            expect(bar).not_to_have_attribute("data-slide", "")
            if (parts := teacher.ready().page.evaluate(PARTS_OF_SLIDE)) not in seen:
                seen.add(parts)
                teacher.faults += faults_in([next(looks)], teacher)
            if onward.text_content() == "The end":
                break
            teacher.page.keyboard.press("PageDown")
    assert len(seen) > len(ACTIVITIES)
