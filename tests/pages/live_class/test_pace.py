"""The teacher sets the pace, and the projector shows the class."""

import time

import pytest

from pages.lessons import LESSONS
from pages.live_class.remote import QUOTAS
from pages.ui.server.rooms import rooms
from pig_core import HoldAt, Rules, simulate_turns
from pig_core.classroom.work_key import WorkKey
from tests.notices import allow_notice, expect_notice
from tests.pages.driver import Visit
from tests.pages.lessons.closing import close
from tests.pages.live_class.classroom import classroom, everything_sent_to, nickname
from tests.sweeps import sweep

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)


def headers(visit):
    return [one.value for one in visit.run().app.main.header]


def pooled(teacher):
    return teacher.run().stage["reel"]["frames"][-1][0]


def seed(student):
    return student.saved(WorkKey("turns", "trials").name)["seed"]


def test_a_student_goes_only_as_far_as_the_teacher():
    teacher, ann = classroom()
    teacher.send("turns")
    assert "Skip to the answer" not in ann.run().go("turns").buttons
    assert headers(ann.guess(12)) == ["Predict"]
    for slide, cell in [("pool", "Experiment"), ("answer", "Exact answer"), ("explain", "Explain")]:
        teacher.slide(slide)
        assert headers(ann)[-1] == cell
    teacher.slide("again")
    assert headers(ann) == ["Predict again"]
    assert "8.14" not in ann.text
    assert "Asked again, you said: **20**" in ann.guess(20).text
    rounds = teacher.slide("after").stage["picture"]["rounds"]
    assert rounds == [["Before: 0 of 1 right", [12]], ["After: 1 of 1 right", [20]]]


def test_the_next_step_brings_back_a_student_who_wandered_off(monkeypatch):
    teacher, ann = classroom()
    teacher.send("turns")
    ann.run().go("rules")
    assert "Go back to your class" in ann.app.get("page_link")[0].proto.label
    monkeypatch.setattr("pages.ui.shell.following.STRAGGLE", 600)
    teacher.slide("pool")
    assert headers(ann) == ["Predict"]


def test_the_picture_follows_the_reasoning():
    teacher, _ = classroom()
    assert teacher.send("thresholds", "answer").stage["picture"]["hold"] == 25
    assert teacher.send("turns", "answer").stage["picture"]["hold"] == 20
    assert teacher.send("risk", "why-2").stage["picture"]["streak"] == 5
    assert teacher.send("samples", "why-2").stage["picture"]["length"] == 1_000
    assert teacher.send("winning", "why-3").stage["controls"]["yours"]["value"] == 60
    assert "= 11" in teacher.send("two-dice", "why-3").stage["says"]
    assert "After 20 steps" in teacher.send("solver", "why-3").stage["says"]


def test_votes_are_hidden_until_shown_and_then_not_marked():
    teacher, ann = classroom()
    teacher.send("turns")
    ann.run().go("turns").guess(77)
    assert "<b>1 of 1</b> has guessed" in teacher.run().text
    assert [stage["scene"] for stage in teacher.stages] == ["#lessons/kit/questions/hold_line.js"]
    assert "77" not in str(teacher.stage["picture"])
    picture = teacher.slide("votes").stage["picture"]
    assert (picture["rounds"], picture["right"]) == ([["1 vote", [77]]], [])
    assert teacher.send("risk").send("turns").component("remote")["slide"] == "question"


@each_lesson
@pytest.mark.parametrize(
    "rules", sweep([Rules(), Rules("big-pig", 150, 4, 2)], sample=[Rules()]), ids=["classic", "odd"]
)
def test_every_slide_of_every_lesson(lesson, rules):
    teacher, ann = classroom(rules=rules)
    teacher.send(lesson.slug, "pool")
    ann.run().go(lesson.slug).guess(1).to_trials().click("All ")
    if lesson.experiment.pooling:
        assert pooled(teacher) == lesson.experiment.pooling.usual
        assert [finished for _, finished in teacher.stages[1]["picture"]["dots"]] == [True]
        assert not teacher.stages[1]["picture"]["exact"]
        assert pooled(teacher.click("+10")) == lesson.experiment.pooling.usual + 10
    else:
        assert not teacher.run().component("remote")["quotas"]
        assert len(teacher.stages) == 1
    seen = [teacher.slide(one["name"]).text for one in teacher.component("remote")["slides"]]
    answer = lesson.wording(rules).answer
    assert [answer in text for text in seen].index(True) == (5 if lesson.experiment.secret else 3)


def test_the_pool_is_the_first_trials_of_each_student():
    teacher, ann = classroom()
    bob = teacher.student()
    teacher.send("turns", "pool").press("remote", {"trials": 20})
    ann.run().go("turns").guess(12).click("+10").click("+10").click("+10")
    assert ann.stage["reel"]["frames"][-1][0] == 20
    assert not {"Fresh dice", "Clear", "+100"} & {*ann.buttons}
    ann.press("stage", *({"control": "hold", "value": hold} for hold in (9, 10, 11, 12)))
    assert not all(ann.click("Try a challenge").stage["goal"]["ticks"])
    assert "Challenge: " in ann.reach_goal().click("All 100,000").text
    bob.run().go("turns").guess(30).click("+10").use("hold", 30)

    teacher.run().use("hold", 18)
    turns = [simulate_turns(Rules(), HoldAt(18), n, seed(one)) for one, n in [(ann, 20), (bob, 10)]]
    assert pooled(teacher) == 30
    assert teacher.tally["average"] == f"{sum(map(sum, turns)) / 30:.2f}"
    assert teacher.stages[1]["picture"]["dots"] == [
        [turns[0].mean(), True],
        [turns[1].mean(), False],
    ]
    assert "<b>1 of 2</b> has done 20 turns" in teacher.text
    assert pooled(teacher.press("remote", {"trials": 100})) == 110


@pytest.mark.parametrize(
    "lesson", [one for one in LESSONS if one.experiment.pooling], ids=lambda one: one.slug
)
@pytest.mark.parametrize("quota", sweep([min(QUOTAS), max(QUOTAS)], sample=[min(QUOTAS)]))
def test_the_smallest_and_the_largest_quota(lesson, quota):
    teacher, ann = classroom()
    teacher.send(lesson.slug, "pool").press("remote", {"trials": quota})
    ann.run().go(lesson.slug).guess(1).to_trials().click("+1 ").click("All ")
    assert pooled(teacher) == quota


def test_a_teacher_who_left_the_class_paused_overnight_can_pause_it_again(monkeypatch):
    teacher, ann = classroom()
    ann.set("checkbox", "This device is my", True)
    teacher.click("Pause screens")
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert "Eyes up!" not in ann.run().text
    teacher.run().click("Pause screens")
    assert "Eyes up!" in ann.run().text


def test_only_the_new_trials_pour_in():
    teacher, ann = classroom()
    bob = teacher.student()
    teacher.send("risk", "pool")
    for student in (ann, bob):
        student.run().go("risk").guess(0).click("+10")
    before = teacher.run().tally
    ann.click("+1 ")
    (was, tally, _), (now, _, trial) = teacher.run().stage["reel"]["frames"]
    assert (was, tally, now) == (20, before, 21)
    assert trial["dice"] == ann.stage["reel"]["frames"][-1][2]["dice"]


def test_a_shared_seed_does_not_give_a_class_one_sample():
    teacher, _ = classroom()
    students = [teacher.student(), teacher.student()]
    teacher.send("risk", "pool")
    for student in students:
        student.run().go("risk", {"seed": "7"}).guess(0).click("+10")
    assert pooled(teacher) == 20


@pytest.mark.parametrize("query", [{}, {"goal": "99"}, {"game": "big-pig"}])
def test_a_held_answer_opens_by_no_route_under_any_rules(query):
    allow_notice("will not join theirs")
    teacher, _ = classroom()
    ann = Visit("turns", query).guess(3).click("+100").reveal().press("choices", 1)
    assert "points a turn" in ann.text
    ann = teacher.student(saved=ann.device)
    ann.go("turns").click("Skip")
    teacher.send("turns", "pool")
    ann.run().go("turns")
    assert not {"Skip to the answer", "Show the exact answer"} & {*ann.go("turns", query).buttons}
    assert headers(ann.go("turns", {"skip": "1"}).guess(5)) == ["Predict", "Experiment"]
    for page in ("turns", "notebook", "teacher", "lab"):
        sent = everything_sent_to(ann.go(page))
        assert "points a turn" not in sent
        assert "exact average" not in sent
        assert "Average points" not in sent
    assert "Exact answer" in ann.go("risk", {"skip": "1"}).text
    assert "points a turn" in Visit("turns", query | {"skip": "1"}).text
    teacher.slide("answer")
    assert "points a turn" in ann.go("notebook").text
    assert "Average points" in everything_sent_to(ann.go("lab"))


def test_a_student_never_gets_the_plans_or_a_link_to_an_answer():
    teacher, ann = classroom()
    assert "students cannot open it" in ann.go("teacher").text
    assert not ann.has("printer")
    assert "Slide the threshold" not in everything_sent_to(ann.go("home"))
    assert "Slide the threshold" in everything_sent_to(teacher.go("home"))
    assert teacher.go("teacher").has("printer")


def test_a_pause_covers_every_page_and_loses_nothing():
    teacher, ann = classroom()
    teacher.send("play")
    at = ann.run().go("play").component("board")["at"]
    teacher.press("remote", {"paused": True})
    ann.press("board", {"move": "roll", "at": at})  # it was already on its way
    for page in ("play", "risk", "class"):
        assert "Eyes up!" in ann.go(page).text
        assert not ann.has("board")
    teacher.press("remote", {"paused": False})
    assert ann.go("play").component("board")["at"] != at
    teacher.click("Let them roam").click("Pause screens")
    assert "Eyes up!" in ann.run().text


def test_finishers_get_challenges():
    teacher, ann = classroom()
    teacher.send("risk", "explain")
    assert "Try these challenges" not in ann.run().go("risk").press("choices", 2).text
    assert "Try these challenges" in ann.type("A friend says", "It has no memory").text


def test_an_absent_student_finds_the_list():
    teacher, _ = classroom()
    teacher.unfold(f"homework-{teacher.code}")
    teacher.set("button_group", "Lessons to set", ["two-dice", "risk"])
    teacher.click("Set homework").send("own-pace")
    teacher.click("End period").click("Yes, end it")
    late = teacher.student()
    links = [one.proto.label for one in late.app.get("page_link")]
    assert links[:2] == ["**1. The risk**", "**4. Two dice**"]
    assert "Skip to the answer" not in late.go("risk").buttons
    late.guess(0).click("+10").reveal().press("choices", 2)
    assert "✓ Finished" in close(late.type("A friend says", "No memory")).go("class").text
    assert "1 of 2 finished" in teacher.send("own-pace").text


def test_a_tournament_has_a_final_a_podium_and_a_place_for_each():
    expect_notice("at least two entries")
    teacher, ann = classroom()
    students = [ann, teacher.student(), teacher.student()]
    teacher.send("lab", "final").slide("entries")
    for student, hold in zip(students, (5, 25, 20), strict=True):
        student.run().go("lab").set("slider", "Hold at", hold).click("Enter the class")
    names = [nickname(student) for student in students]

    race = teacher.slide("final").click("Play the final").stage
    assert sorted(race["picture"]["names"]) == sorted(names[1:])
    seat, _, score, _ = race["reel"]["frames"][-1][2]["turns"][-1]
    assert score >= 100
    assert "You came" not in ann.run().text
    played = rooms().marks.tournament(teacher.key)
    podium = teacher.slide("entries").slide("podium").text
    assert rooms().marks.tournament(teacher.key) == played
    assert played.placing(race["picture"]["names"][seat]).place == 1
    assert podium.index(names[0]) > max(podium.index(name) for name in names[1:])
    assert "You came <b>3rd</b>" in ann.run().text


def test_a_phone_shows_its_place_in_the_stand_up_game():
    teacher, ann = classroom()
    bob, cy = teacher.student(), teacher.student()
    teacher.send("class")
    rooms().play(
        teacher.key, lambda game: game.roll((2,)).sit([nickname(ann)]).roll((3,)).end_round()
    )
    places = [one.run().text.partition("Your place <b>")[2][:3] for one in (ann, bob, cy)]
    assert places == ["3rd", "1st", "1st"]


def test_the_tools_show_the_trials_that_the_stage_does_when_the_quota_falls():
    teacher, ann = classroom()
    teacher.send("turns", "pool").press("remote", {"trials": 20})
    ann.run().go("turns").guess(20).click("All ")
    teacher.press("remote", {"trials": 5})
    ann.unfold("tools-turns")
    assert "in 5 simulated turns" in ann.stage["says"]
    assert any("5 simulated turns" in one.value for one in ann.app.markdown)
    assert "20 simulated turns" not in ann.text
