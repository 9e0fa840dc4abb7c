"""The questions that end a lesson, and the first tries that a class's marks come from."""

import pytest

from pages.lessons import LESSONS
from pages.practice import after_lesson, meters
from pages.ui.server.rooms import rooms
from pages.ui.state import notebook_file
from pages.ui.state.browser_storage import Items
from pig_core.practice import SKILLS
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom, with_card
from tests.pages.notebook.test_notebook import upload
from tests.pages.practice.solving import asked, slip, solve

SLUG, SKIP = "two-dice", {"skip": "1"}
TAUGHT = next(lesson.teaching.skills for lesson in LESSONS if lesson.slug == SLUG)


def marks(texts):
    verdicts = after_lesson.first_attempts(SLUG, TAUGHT, Items(dict(texts)))
    return [verdict and verdict.right for verdict in verdicts]


def load(visit, file):
    return upload(visit.go("notebook"), file).click("Load it")


def test_every_lesson_ends_with_skills_that_exist():
    for lesson in LESSONS:
        topics = after_lesson.topics(lesson.teaching.skills)
        assert len(topics) == after_lesson.COUNT
        assert {skill for skill, _ in topics} <= SKILLS.keys()


def test_three_questions_fill_the_meters_and_lead_on_to_practice():
    visit, seen = Visit(SLUG, SKIP), []
    for act, onward in [
        (solve, "Next q"),
        (lambda one: solve(slip(one)), "Next q"),
        (solve, "Fin"),
    ]:
        seen.append(asked(visit))
        visit.click(*[act(visit).button(onward)] * 2)
    assert [(one.skill, one.level) for one in seen] == after_lesson.topics(TAUGHT)
    assert marks(visit.device) == [True, False, True]
    assert "2 of 3 right first time" in visit.text
    assert "2 of 6 stars" in visit.text
    assert "Win more stars in Practice" in [one.proto.label for one in visit.app.get("page_link")]


def test_a_guests_first_try_outlasts_a_refresh_new_rules_predicting_again_and_a_file():
    visit = Visit(SLUG, SKIP)
    question, twin = asked(visit), solve(Visit(SLUG, SKIP, visit.device))
    slip(visit).click("Predict again")
    load(visit, notebook_file.pack(twin.device))
    again = Visit(SLUG, SKIP | {"goal": "50"}, visit.device)
    assert asked(again) == question
    assert marks(solve(again).device) == [False, None, None]


def test_a_second_device_has_the_same_question_and_cannot_replace_the_first_try():
    teacher, school = classroom()
    home = with_card(teacher.card(school.go(SLUG, SKIP))).go(SLUG, SKIP)
    assert asked(home) == asked(school)
    slip(school)
    solve(home)
    assert marks(teacher.kept) == [False, None, None]


@pytest.mark.slow
def test_a_guest_can_neither_preview_a_students_questions_nor_hand_in_first_tries():
    teacher, ann = classroom()
    question = asked(ann.go(SLUG, SKIP))
    file = ann.go("notebook").download("Save to a file")[1]
    guest = load(Visit(), file).go(SLUG, SKIP)
    assert asked(guest).seed != question.seed
    load(ann, notebook_file.pack(solve(guest).device))
    assert marks(teacher.kept) == [None, None, None]
    assert meters.item(TAUGHT[0]).name in teacher.kept
    assert asked(ann.go(SLUG, SKIP)) == question


@pytest.mark.slow
def test_merged_students_keep_the_earliest_try_at_each_question():
    teacher, ann = classroom()
    bob = teacher.student()
    slip(bob.go(SLUG, SKIP))
    solve(solve(ann.go(SLUG, SKIP)).click("Next question"))
    rooms().register.merge(teacher.key, *(one.number for one in rooms().everyone(teacher.key)))
    assert marks(teacher.kept) == [False, True, None]
