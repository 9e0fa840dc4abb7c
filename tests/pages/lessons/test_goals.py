"""Goals, the ideas that lessons name, and what counts as finished."""

import json
from html import unescape

import pytest

from pages.lessons import LESSONS, solver
from pages.ui.markup import inline
from pig_core import Rules
from pig_core.classroom.work_key import WorkKey
from pig_core.studies.piglet import PLACES, steps
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.lessons.test_lessons import ODD_RULES
from tests.pages.live_class.classroom import classroom
from tests.sweeps import sweep

REVEAL = "Show the exact answer"
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)


def ticks(visit):
    return visit.stage["goal"]["ticks"]


@each_lesson
@pytest.mark.parametrize("rules", sweep([Rules(), *ODD_RULES], sample=[Rules()]), ids=str)
def test_a_lesson_has_a_goal_to_reach_and_only_then_names_its_ideas(lesson, rules):
    if lesson.slug in ODD_RULES.get(rules, {}):
        pytest.skip("The lesson refuses these rules.")
    names = lesson.wording(rules).names
    examples = [unescape(inline(name.example.replace("**", ""))) for name in names]

    def named(visit):
        return [one for one in examples if one in unescape(visit.text).replace("**", "")]

    visit = Visit(lesson.slug, rules=rules).guess(1)
    assert 1 <= len(ticks(visit)) <= 4
    assert not any(ticks(visit))
    assert REVEAL not in visit.buttons
    assert all(ticks(visit.reach_goal()))
    assert not named(visit)
    assert named(visit.click(REVEAL)) == examples != []
    assert "✓ Experimented" in visit.go("notebook").text


@pytest.mark.slow
@each_lesson
def test_a_goal_can_still_be_reached_after_a_skip_and_no_example_counts(lesson):
    visit = Visit(lesson.slug).click("Skip")
    assert not any(ticks(visit))
    assert all(ticks(visit.reach_goal()))


@pytest.mark.parametrize(
    "slug", sweep(["samples", "winning", "averages", "loaded-die"], sample=["averages"])
)
def test_trials_alone_do_not_reach_a_goal(slug):
    assert REVEAL not in Visit(slug).guess(1).to_trials().click("+1,000").buttons


def test_a_tick_outlasts_its_trials_but_not_a_new_prediction():
    visit = Visit("averages").guess(1).click("+10")
    assert visit.stage["goal"]["count"] == "10 of 100"
    assert ticks(visit.click("+100").click("Clear")) == [True, False]
    assert ticks(Visit("averages", saved=visit.device)) == [True, False]
    assert ticks(visit.reveal().click("Predict again").guess(1)) == [False, False]


def test_the_squares_are_judged_without_saying_how_many_there_are():
    visit = Visit("two-dice").guess(12).use("marks", [0, 1, 2, 3, 4, 5])
    assert "There are more" in visit.text
    assert "11" not in json.dumps([visit.stage[part] for part in ("goal", "note", "task")])
    everything = visit.use("marks", list(range(36)))
    assert (ticks(everything), "2 and 2 is safe" in visit.text) == ([False, False], True)


def test_only_the_right_guess_takes_the_solvers_first_step():
    (right,) = [guess for guess, reply in solver.stage.FIRST_STEP.items() if not reply]
    assert right == 100 * steps(1)[-1][PLACES[-1]]
    visit = Visit("solver").guess(50).click("150%")
    assert "never more than 100%" in visit.text
    assert "After 1 step," in visit.click("75%", "75%").text


def test_a_link_that_skips_shows_no_goal():
    assert Visit("samples", {"skip": "1"}).stage["goal"] is None


def test_a_student_is_ready_when_the_goal_that_their_class_is_shown_is_reached():
    teacher, ann = classroom()
    teacher.send("two-dice", "pool")
    assert ticks(ann.run().go("two-dice").guess(12)) == [False, False]
    assert ann.to_trials().click("+10").stage["goal"]["count"] == "10 of 30"
    assert "Ready" not in teacher.marks(lesson="two-dice")
    assert all(ticks(ann.click("All 30")))
    assert "Ready" in teacher.marks(lesson="two-dice")
    assert REVEAL not in ann.buttons


@pytest.mark.parametrize(
    ("written", "counts"),
    [
        ("", False),
        ("I am not sure, because ", False),
        ("i AM not sure because...\nI am not sure, because!! To find out, I would …", False),
        ("I am not", False),
        ("?!_", False),
        ("I am not sure, because luck", True),
        ("运气", True),
    ],
)
def test_a_bare_starter_is_no_explanation(written, counts):
    (wording,) = [one.wording(Rules()) for one in LESSONS if one.slug == "samples"]
    assert wording.has_own_words(written) == counts


def is_finished(device):
    """Whether a lesson is finished, which Home and the notebook must agree on."""
    on_home = "✓ Finished" in Visit("home", saved=device).text
    assert (
        "1 of 8 lessons finished"
        in Visit("notebook", saved=device).app.get("progress")[0].proto.text
    ) == on_home
    return on_home


def test_a_lesson_says_what_is_left_until_it_is_finished():
    expect_notice("Write your own idea first")
    visit = Visit("solver").guess(50).reveal().type("The computer", "IN EACH STEP.")
    assert "To finish:</b> explain in your own words." in visit.press("choices", 1).text
    assert "A model answer" not in visit.click("Compare").text
    assert not is_finished(visit.device)
    assert "You have finished" in visit.type("The computer", "In each step, it improves").text
    assert is_finished(visit.device)


def test_skipping_the_guess_and_the_experiment_does_not_finish_a_lesson():
    visit = Visit("solver").click("Skip").type("The computer", "It improves").press("choices", 1)
    assert "make a guess and reach the goal in the experiment" in visit.text
    assert not is_finished(visit.device)


def saved_parts(slug, **parts):
    return {WorkKey(slug, part).name: json.dumps(value) for part, value in parts.items()}


def test_work_from_before_there_were_goals_stays_finished_when_it_is_opened_again():
    done = {"guess": 30, "revealed": True, "explanation": "Luck", "check": 1}
    device = saved_parts("samples", trials={"seed": 1, "count": 1}, **done)
    assert is_finished(device)
    assert is_finished(Visit("samples", saved=device).click("Clear").device)
    assert not is_finished(saved_parts("samples", **done))


@pytest.mark.parametrize(
    ("slug", "parts"),
    [
        ("winning", {f"puzzle{number}": 0 for number in range(1, 5)}),
        (
            "loaded-die",
            {"own": {"seed": 1, "count": 9}, "own-verdict": {"seed": 1, "accused": True}},
        ),
    ],
)
def test_the_puzzles_and_a_verdict_are_each_an_experiment(slug, parts):
    device = saved_parts(slug, guess=30, **parts)
    for saved in (device, Visit(slug, saved=device).device):
        assert "✓ Experimented" in Visit("notebook", saved=saved).text


def test_a_record_of_parts_that_do_not_exist_ticks_nothing():
    visit = Visit("averages", saved=saved_parts("averages", goal={"parts": [-1, 99]})).guess(1)
    assert ticks(visit) == [False, False]


@pytest.mark.parametrize(
    ("slug", "control", "asked"), [("samples", "length", 0), ("loaded-die", "rolls", 60)]
)
def test_the_reveal_goes_back_to_the_setting_in_the_question(slug, control, asked):
    visit = Visit(slug).guess(1).reach_goal()
    assert visit.stage["controls"][control]["value"] != asked
    assert visit.click(REVEAL).stage["controls"][control]["value"] == asked
    assert all(ticks(visit))
