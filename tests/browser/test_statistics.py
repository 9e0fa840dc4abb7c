"""Averages and The loaded die, alone and in a live class."""

import re

import pytest
from playwright.sync_api import expect

from pig_core.classroom.work_key import WorkKey
from tests.browser.student import PHONE
from tests.browser.test_class import start_class
from tests.browser.test_stages import FLAWS
from tests.browser.test_teaching import PROJECTOR, key, nickname, send

pytestmark = pytest.mark.animated


def test_the_hole_becomes_a_bell_and_the_curve_comes_to_fit(student):
    ann = student("averages?skip=1")
    means, intervals = (one.locator("svg") for one in ann.page.locator(".lesson-stage").all())
    slider = ann.stage.get_by_role("slider")
    ann.button("Add the normal curve").click()
    slider.press("Home")
    expect(means).to_contain_text(re.compile("exact: centre 8.14, SD 10.54.*a poor fit"))
    slider.press("End")
    expect(means).to_contain_text(re.compile("exact: centre 8.14, SD 1.05.*a good fit"))

    expect(intervals).to_contain_text("Exact chance of a catch: 94.8%")
    ann.page.get_by_role("slider").last.press("End")
    expect(intervals).to_contain_text("Exact chance of a catch: 95.0%")


def test_a_hasty_detective_sees_each_step(student):
    ann = student("loaded-die", PHONE)
    picture = ann.stage.locator("svg")
    ann.guess(95)
    ann.button("Lock in").click()
    ann.button("+50").dblclick()
    ann.sees_trials(100)
    ann.button("Accuse it").dblclick(delay=200)
    expect(picture).to_contain_text(re.compile("estimates the p-value.*Were you right"))
    ann.button("Was it loaded?").dblclick(delay=200)
    expect(picture).to_contain_text(re.compile("You caught it|a false alarm"))
    assert ann.stage.evaluate_all(FLAWS) == []

    ann.settle()
    expect(ann.refresh().stage.locator("svg")).to_contain_text("1s in 100 rolls")
    ann.button("Judge many dice").click()
    ann.button("+100").first.click()
    ann.sees_trials(100)
    ann.stage.get_by_role("slider").press("End")
    expect(picture).to_contain_text("accuse from 62")


def test_the_projector_shows_who_was_fooled(student, server):
    teacher, students, _ = start_class(student, server, 2, PROJECTOR)
    names = [nickname(one) for one in students]
    send(teacher, "The loaded die")
    for one in students:
        one.guess(90)
        one.button("Lock in").click()
        one.sees("Your guess is in")
    key(teacher, "2", "secret")
    for one in students:
        one.button("+50").click()
        one.sees_trials(50)
        one.button("Accuse it").click()
        one.sees("Your teacher will reveal the truth")
    teacher.sees("2 of 2 have decided")
    students[0].button("Judge many dice").click()
    expect(students[0].goal).to_contain_text("Do 100 pairs for the class")

    key(teacher, "ArrowRight", "truth")
    teacher.sees("The dice fooled 1 of 2")
    for name in names:
        expect(teacher.stage.locator("svg")).to_contain_text(name)
    truths = [one.stage.locator("svg").get_by_text("It was ") for one in students]
    assert sorted(one.text_content() for one in truths) == ["It was fair.", "It was loaded."]

    presses = students[0].stage.locator(".presses button")
    key(teacher, "ArrowRight", "pool")
    expect(presses).to_have_text(["+1 pair", "+10", "All 100"])
    key(teacher, "ArrowRight", "answer")
    expect(presses).to_have_text(["+1 pair", "+10", "+100", "+1,000", "All 10,000"])


def test_the_keyboard_keeps_its_place_when_a_button_goes(student):
    ann = student("loaded-die", saved={WorkKey("loaded-die", "guess").name: 50})
    ann.button("+50").press("Enter")
    ann.sees_trials(50)
    ann.button("Let it pass").press("Enter")
    expect(ann.button("Was it loaded?")).to_be_focused()
