"""Lessons under other endings and invented dice."""

from dataclasses import replace

import pytest

from pages.lessons import LESSONS, averages, risk, thresholds, trees, turns, two_dice
from pages.marks import download
from pages.teacher import pack, periods
from pages.teacher.routes import ROUTES, TOPICS
from pages.ui.server.rooms import rooms
from pig_core import Rules
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom
from tests.pages.play.player import plain
from tests.sweeps import sweep

TWO_FACES = Rules(faces=["out", 2, 3, 4, 5, "out"])
SPINNER = Rules(faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1])
ENDINGS = [{"last_turn": True}, {"rounds": 5}, {"head_start": 4}]


@pytest.mark.parametrize("dice", [Rules(), Rules("big-pig"), TWO_FACES, SPINNER], ids=str)
def test_no_ending_changes_the_rules_that_work_is_saved_under(dice):
    for lesson in LESSONS:
        taught = lesson.rules_taught(dice)
        assert {lesson.rules_taught(replace(dice, **ending)) for ending in ENDINGS} == {taught}
        assert lesson.rules_taught(taught) == taught


@pytest.mark.parametrize(
    ("lesson", "chosen", "taught", "note"),
    [
        (risk, replace(TWO_FACES, rounds=5), TWO_FACES, ""),
        (averages, Rules(faces=[1, 2, 3, "out"]), Rules(sides=4, bust_face=4), ""),
        (trees, Rules(faces=[1, 2, 3, "out"]), Rules(sides=4, bust_face=4), ""),
        (trees, Rules(faces=[1, "out", 3, "wipe"]), Rules(sides=4, bust_face=2), "uses the 2."),
        (two_dice, SPINNER, Rules("two-dice"), "ordinary dice, not your invented spinner."),
        (thresholds, replace(TWO_FACES, head_start=4), TWO_FACES, "first to 100 wins."),
        (thresholds, replace(SPINNER, rounds=3), Rules(), "wins. It uses an ordinary die"),
    ],
)
def test_a_lesson_says_what_it_sets_aside(lesson, chosen, taught, note):
    assert lesson.LESSON.rules_taught(chosen) == taught
    assert note in lesson.LESSON.note(chosen) if note else not lesson.LESSON.note(chosen)


@pytest.mark.parametrize("chosen", [Rules(goal=50, last_turn=True), Rules(rounds=5)], ids=str)
def test_work_begun_in_a_race_to_50_stays_when_only_the_ending_changes(chosen):
    saved = Visit("thresholds", rules=Rules(goal=50)).guess(12).storage.texts
    text = Visit("thresholds", saved=saved, rules=chosen).text
    assert "You said: **12**" in text
    assert "needs the classic race: all start on 0, and first to 50 wins" in text
    assert "Your teacher has set" not in text


def test_a_lesson_about_one_turn_claims_no_goal_under_rounds():
    saved = Visit("turns", rules=Rules(goal=50)).guess(12).storage.texts
    text = Visit("turns", saved=saved, rules=Rules(rounds=5)).text
    assert "You said: **12**" in text
    assert "Pig for 5 rounds" in text
    assert "Pig to" not in text


@pytest.mark.slow
@pytest.mark.parametrize("goal", [100, 50])
def test_a_led_class_keeps_its_place_its_pool_and_its_marks_when_the_ending_changes(goal):
    teacher, ann = classroom(rules=Rules(goal=goal))
    teacher.send("turns")
    ann.run().go("turns").guess(12)
    teacher.slide("pool")
    ann.run().click("+10")
    pooled, marks = teacher.run().tally, download.marks_csv(teacher.key)
    rooms().change(teacher.key, lambda plan: plan.with_rules(Rules(rounds=5, head_start=2)))
    teacher.run().send("turns")
    assert "You said: **12**" in ann.run().text
    assert teacher.run().tally == pooled
    assert "10 simulated turns" in teacher.text
    assert download.marks_csv(teacher.key) == marks


def test_a_lesson_led_again_after_a_change_to_rounds_keeps_its_goal():
    teacher, ann = classroom(rules=Rules(goal=50))
    teacher.send("turns")
    ann.run().go("turns").guess(12)
    rooms().change(teacher.key, lambda plan: plan.ended().with_rules(Rules(rounds=5)))
    teacher.run().send("turns")
    assert "You said: **12**" in ann.run().go("turns").text
    assert rooms().room(teacher.key).plan.chosen_rules == Rules(rounds=5)


def test_the_see_saw_weighs_every_bad_face():
    work = turns.LESSON.work(TWO_FACES, turns.LESSON.wording(TWO_FACES))
    data = turns.LESSON.reveal.stage(work).picture.data
    assert [one["dice"][0]["face"] for one in data["bad"]] == [1, 6]
    assert data["lose"][7] == data["win"] == 14


def sheets(period):
    return {page.name: plain(page.html()) for page in pack.for_period(period)}


def test_the_plan_worksheet_and_key_name_the_game_that_their_figures_are_for():
    printed = sheets(periods.single(thresholds.LESSON, Rules(rounds=5)))
    for name in ("Plan", "Worksheet", "Answer key"):
        assert printed[name].count("This lesson needs the classic race") == 1
        assert "Pig to 100" in printed[name]
        assert "5 rounds" not in printed[name]


def test_the_class_learns_the_game_that_it_has_chosen():
    rules = replace(TWO_FACES, rounds=5, head_start=3)
    told = periods.of_route(ROUTES[0], rules)[0].steps[0].text
    for said in ("Roll a 1 or a 6", "begins with 3 points", "Everyone has 5 turns"):
        assert said in told
    assert "first to" not in told


@pytest.mark.parametrize("topic", sweep(TOPICS, sample=TOPICS[:2]), ids=lambda topic: topic.title)
@pytest.mark.parametrize("dice", [TWO_FACES, SPINNER], ids=["two faces", "spinner"])
def test_under_rounds_no_sheet_has_a_goal_without_saying_why(topic, dice):
    period = periods.single(topic, replace(dice, rounds=5))
    is_explained = period.refusal or "classic race" in period.note
    for text in sheets(period).values():
        assert is_explained or "to 100 " not in text.replace("Roll on to 100", "")
        assert "with 5 sides" not in text
