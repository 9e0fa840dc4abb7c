"""Starting and ending a class's periods, and what an absent student finds."""

import re
import time

import pytest

from pages.live_class.activities import ACTIVITIES
from pages.teacher.routes import ROUTES
from pages.ui.server.rooms import rooms
from tests.notices import allow_notice
from tests.pages.live_class.classroom import Teacher, with_card


def on_route(key="younger-3", period=1):
    teacher = Teacher("lead").click("Start a class").tool("plan").set("selectbox", "Route", key)
    if period > 1:
        teacher.set("radio", "Periods", period - 1).click("Skip to this period")
    return teacher


def end_as_taught_on_paper(teacher):
    teacher.click("End period").set("checkbox", "I taught it another way", True)
    return teacher.click("Yes, end it")


def progress(teacher):
    return rooms().room(teacher.key).plan.progress


def absentee(teacher):
    rooms().register.add(teacher.key, ["Absent Al"])
    return with_card(rooms().register.cards(teacher.key)[-1].code)


def listed(student):
    labels = (one.proto.label for one in student.go("class").app.get("page_link"))
    return [found[1] for label in labels if (found := re.match(r"\*\*\d+\. (.*)\*\*", label))]


@pytest.fixture
def overnight(monkeypatch):
    clock = time.time
    return lambda: monkeypatch.setattr(time, "time", lambda: clock() + 86_400)


def test_start_shows_the_code_and_the_plan_and_waits_for_everyone():
    teacher = on_route(period=2).click("Start period 2")
    assert f"code={teacher.code}" in teacher.text
    assert "Set the homework" in teacher.component("timed_plan")["html"]
    assert "You are in!" in teacher.student().text
    assert teacher.click("Send everyone").component("remote")["title"].endswith("The risk")
    assert teacher.component("timed_plan")["seconds"] > 0


@pytest.mark.parametrize("route", ROUTES[-4:], ids=lambda route: route.key)
def test_each_period_opens_its_activity_and_its_plan_says_nothing_unasked(route):
    teacher = on_route(route.key)
    for number, topic in enumerate(route.topics, 1):
        html = teacher.click(f"Start period {number}").component("timed_plan")["html"]
        wanted = {"stand-up": "class", "fair": "invent"}.get(topic.slug, topic.slug)
        wanted = "quiz-before" if route.quiz_at(number) == "quiz-before" else wanted
        assert teacher.widget("selectbox", "What next").value == wanted in ACTIVITIES
        assert not re.search(r"<details[^>]* open", html)
        assert "<p>" not in re.sub(r"(?s)</summary>.*?</details>", "", html)
        end_as_taught_on_paper(teacher)
    assert "Route finished" in teacher.text


def test_ending_lets_go_of_the_pause_and_the_step_and_signs_out_shared_devices():
    allow_notice("The period is over")
    teacher = on_route(period=2).click("Start period 2")
    shared, own = teacher.student(), teacher.student().set("checkbox", "This device is my", True)
    teacher.send("risk", "pool").press("remote", {"paused": True, "trials": 5})
    assert "Eyes up!" in own.run().text
    teacher.click("End period").click("Carry on")
    assert shared.run().saved("room-membership")
    assert "next: period 3" in teacher.click("End period").click("Yes, end it").text
    assert shared.run().saved("room-membership") is None
    assert "Show the exact answer" in own.go("risk").guess(0).reach_goal().buttons
    assert teacher.console().send("risk").component("remote")["slide"] == "question"


def test_a_stand_up_game_does_not_outlast_its_period():
    teacher = on_route().click("Start period 1").send("class")
    rooms().play(teacher.key, lambda game: game.roll((3,)))
    teacher.run().click("End period").click("Start period 2").send("class")
    assert not rooms().game(teacher.code).events
    rooms().play(teacher.key, lambda game: game.roll((3,)))
    teacher.run().click("Let them roam").send("class")
    assert rooms().game(teacher.code).events


def test_ending_twice_moves_on_once_and_a_late_press_spares_the_next_period():
    teacher = on_route().click("Start period 1")
    started = progress(teacher).started
    for _ in range(2):
        rooms().end_period(teacher.key, started, on_paper="")
    assert progress(teacher).period == 2
    rooms().start_period(teacher.key)
    ann = teacher.student()
    teacher.click("End period")  # as it was drawn for the first
    assert (progress(teacher).period, bool(progress(teacher).started)) == (2, True)
    assert ann.run().saved("room-membership")


def test_a_period_that_was_never_ended_is_over_the_next_day(overnight):
    teacher = on_route(period=2).click("Start period 2")
    teacher.send("risk", "pool").press("remote", {"paused": True})
    overnight()
    assert "next: period 3" in teacher.my_classes().text
    teacher.click("Start period 3")
    assert teacher.widget("selectbox", "What next").value == "turns"
    assert "You are in!" in teacher.student().text
    assert "next: period 4" in end_as_taught_on_paper(teacher).text


def test_a_look_the_night_before_does_not_use_up_the_period(overnight):
    teacher = on_route().click("Start period 1")
    overnight()
    assert "next: period 1" in teacher.my_classes().text


def test_an_absent_student_finds_what_they_missed_and_starts_at_the_guess():
    teacher = on_route(period=2).click("Start period 2")
    teacher.send("solver").send("risk", "explain").send("play").click("End period")
    al = absentee(teacher)
    assert listed(al) == ["The risk"]
    al.go("risk", {"skip": "1"})
    assert [one.value for one in al.app.main.header] == ["Predict"]
    assert "Skip to the answer" not in al.buttons
    al.guess(0).click("+10").reveal().press("choices", 2)
    assert listed(al.type("A friend says", "No memory")) == []


def test_a_period_in_which_nothing_was_sent_does_not_count():
    teacher = on_route(period=2).click("Start period 2").click("End period").click("Yes, end it")
    assert "next: period 2" in teacher.text
    assert listed(absentee(teacher)) == []


def test_a_period_taught_without_the_console_is_missed_too_until_it_is_to_be_repeated():
    teacher = end_as_taught_on_paper(on_route(period=2).click("Start period 2"))
    al = absentee(teacher)
    assert listed(al) == ["The risk"]
    teacher.tool("plan").set("radio", "Periods", 1).click("Repeat this period")
    assert "next: period 2" in teacher.text
    assert listed(al) == []


def test_a_student_who_was_there_can_try_the_lesson_under_other_rules():
    teacher = on_route(period=2).click("Start period 2")
    ann = teacher.student()
    teacher.send("turns", "answer")
    ann.run().go("turns")
    teacher.click("Let them roam")
    assert "Lock in my guess" in ann.run().set("selectbox", "Sides", 8).buttons


def test_a_class_left_paused_can_be_sent_to_the_stand_up_game_the_next_day(overnight):
    teacher = on_route(period=2).click("Start period 2")
    teacher.send("risk", "pool").press("remote", {"paused": True})
    overnight()
    plan = rooms().room(teacher.send("class").key).plan
    assert (plan.activity, plan.paused, plan.progress.period) == ("class", False, 3)


def test_between_periods_the_console_offers_the_start_that_my_classes_does():
    teacher = on_route(period=3).console()
    assert "Next: period 3" in teacher.text
    assert "End period" not in teacher.buttons
    labels = teacher.click("Start period 3").buttons
    assert ("End period" in labels, "Start period 3" in labels) == (True, False)
