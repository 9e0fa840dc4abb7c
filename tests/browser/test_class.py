"""The stand-up game, tapping in real rolls, and getting into and out of a live room."""

import re

import pytest
from playwright.sync_api import expect

from pig_core.classroom.access import Key
from pig_core.classroom.store import Rooms
from pig_core.classroom.work_key import WorkKey
from tests.browser.student import LAPTOP, PHONE
from tests.browser.test_course import download
from tests.notices import expect_notice


def throw(teacher, key):
    teacher.move(lambda: teacher.page.keyboard.press(key))


def test_the_stand_up_game_from_the_keyboard(student):
    saved = {"stand-up-names": "Ann\nBob\nCy", "stand-up-real-die": True}
    teacher = student("stand-up", saved=saved)
    expect(teacher.hold).to_be_in_viewport(ratio=1)
    teacher.choose("Rounds", "2 rounds")
    teacher.sees("Round 1 of 2")
    teacher.page.locator(".news").click()
    throw(teacher, "6")
    for name in ("Ann", "Bob"):
        teacher.button(name).click()
    teacher.sees("1 standing")
    for key in "3u51":
        throw(teacher, key)
    expect(teacher.refresh().page.locator(".total s")).to_have_text("11")
    teacher.page.get_by_text("I am throwing real dice").click()
    expect(teacher.roll).to_be_visible()
    throw(teacher, "r")
    if teacher.hold.is_enabled():
        throw(teacher, "e")
    teacher.sees("share the win")
    teacher.page.get_by_text("When was it best to sit?").click()
    teacher.sees("On these rolls")


def test_no_quick_tap_is_lost(student):
    ann = student("our-dice", PHONE)
    for face in "1114563":
        ann.button(f"Threw {face}").click()
    ann.button("Undo").click()
    ann.settle()
    ann.sees("3 times in 6 rolls")
    ann.page.wait_for_function("localStorage['pig-lab/1/our-dice-taps-6'] === '[1,1,1,4,5,6]'")
    ann.refresh().sees("6 so far: 1 1 1 4 5 6")


def start_class(student, at, count, size=LAPTOP):
    teacher = student("lead", size, at)
    teacher.button("Start a class").click()
    link = teacher.text_of(".address")
    students = [student(link, PHONE, at) for _ in range(count)]
    teacher.sees(f"{count} joined")
    return teacher, students, link


def key_of(teacher):
    """The key to the class whose console is open."""
    teacher.wait_until_saved("room-teacher")
    return Key(teacher.saved("room-teacher"), re.search(r"class=(\w+)", teacher.page.url)[1])


@pytest.mark.animated
def test_the_live_stand_up_game(student, server):
    teacher, (ann, bob, cy), _ = start_class(student, server, 3)
    teacher.choose("What next?", "stand-up")
    teacher.button("Send everyone").click()
    teacher.page.get_by_text("I am throwing real dice").click()
    expect(teacher.button("Threw 5")).to_be_visible()
    throw(teacher, "5")
    ann.button("Sit").dblclick()
    ann.sees("You sat, and banked 5.")
    teacher.sees("2 standing")

    # Bob presses on the 5, but a slow network delivers it after the next roll.
    bob.sees("Sit to bank 5")
    bob.page.evaluate("() => { window.slowPress = document.querySelector('.sit').onclick }")
    throw(teacher, "1")
    bob.sees("Pig out!")
    bob.page.evaluate("slowPress()")
    bob.sees(re.compile(r"Too late!.*\.\s+Pig out!"))
    cy.refresh().sees("You bank nothing this round. Stand up for the next round.")


def test_only_the_teacher_manages_the_room(student, server, tmp_path):
    expect_notice("This class is locked", "was deleted")
    teacher, (ann,), link = start_class(student, server, 1)
    name = ann.page.get_by_role("heading", name="You are ").inner_text().removeprefix("You are ")
    teacher.button("Lock the room").click()
    expect(teacher.button("Unlock the room")).to_be_visible()
    student(link).sees("This class is locked")

    manage = f"lead?class={key_of(teacher).code}&tab=manage"
    ann.open(manage).sees("This page is for teachers")
    other_tab = teacher.new_tab(manage)
    export = download(other_tab, "Export as CSV", tmp_path)
    assert name in export.read_text("utf-8-sig")
    other_tab.page.get_by_text("I want to delete").click()
    other_tab.button("Delete the class").click()
    expect(other_tab.button("Start a class")).to_be_visible()
    ann.sees("That class has ended")
    teacher.sees("was deleted")


def test_a_class_behind_a_path_prefix_and_a_student_who_drops_off(student, prefixed_server):
    teacher = student("pig-lab/lead", at=prefixed_server)
    teacher.button("Start a class").click()
    link = teacher.text_of(".address")
    ann = student(link, at=prefixed_server)
    name = ann.page.get_by_role("heading", name="You are ").inner_text().removeprefix("You are ")
    ann.page.get_by_role("link", name="Home").click()
    ann.sees("one question")
    ann.page.context.set_offline(True)
    teacher.button("Send everyone").click()
    teacher.sees("0 of 1 have guessed")
    ann.page.context.set_offline(False)
    ann.sees("is a 1 more likely")
    ann.sees(f"{name} · Switch student")


KEEP_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(...details) { super(...details); sockets.push(this); }
};
"""


def test_news_that_came_while_streamlit_was_cut_off_still_arrives(student, server):
    teacher, _, link = start_class(student, server, 0)
    ann = student(link, before=KEEP_SOCKETS)
    ann.sees("You are in!")
    ann.page.clock.set_fixed_time("2030-01-01")  # so that the page never asks a second time
    ann.page.route("**/_stcore/health", lambda route: route.abort())
    with ann.page.expect_websocket(lambda socket: socket.url.endswith("/watch")) as watching:
        ann.page.evaluate("sockets.forEach(socket => socket.close())")
    with watching.value.expect_event("framereceived"):
        teacher.button("Send everyone").click()
    ann.page.unroute("**/_stcore/health")
    ann.sees("is a 1 more likely")


def test_a_latecomer_stays_in_the_class_through_a_refresh(student, server):
    teacher, _, link = start_class(student, server, 0)
    teacher.button("Send everyone").click()
    teacher.button("3 Reveal").click()
    teacher.sees("on every roll")
    ann = student(link)
    ann.sees("on every roll")
    ann.wait_until_saved("room-token")
    ann.refresh().sees("Switch student")


def lead_to_a_guess(student, at):
    teacher, (ann,), _ = start_class(student, at, 1)
    teacher.choose("What next?", "What a turn is worth")
    teacher.button("Send everyone").click()
    ann.guess(15)
    ann.button("Lock in").click()
    ann.sees("Your guess is in")
    return teacher, ann


def test_a_new_step_redraws_only_the_lesson_and_a_pause_the_whole_page(student, server):
    teacher, ann = lead_to_a_guess(student, server)
    page_number = ann.ready().page.locator("[data-begun]")
    before = page_number.get_attribute("data-begun")
    teacher.button("2 Experiment").click()
    expect(ann.button("+10")).to_be_visible()
    teacher.button("3 Reveal").click()
    ann.sees("Exact answer")
    ann.reach_chart()
    expect(ann.page.locator(".js-plotly-plot")).to_be_visible()
    assert ann.ready().page.locator("[data-begun]").get_attribute("data-begun") == before
    kept = Rooms(server.rooms_file).work.of_class(key_of(teacher))
    assert WorkKey("turns", "revealed").name in [item.name for item in kept]
    teacher.button("Pause").click()
    ann.sees("Eyes up!")
