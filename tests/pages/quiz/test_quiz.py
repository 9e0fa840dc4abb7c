import json
from dataclasses import replace

import pytest

from pages.ui.server.rooms import rooms
from pig_core.classroom.plan import QuizPlan
from pig_core.classroom.work_key import WorkKey
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom, everything_sent_to, with_card
from tests.pages.practice.solving import answer
from tests.pages.quiz.sitting import asked, pass_over, sit

SHORT = QuizPlan(("one-event", "tree"))


@pytest.fixture
def sitting():
    teacher, ann = classroom()
    rooms().change(teacher.key, lambda plan: replace(plan, quiz=SHORT))
    teacher.send("quiz-after")
    return teacher, ann.run().go("quiz-after")


def test_nothing_of_an_answer_reaches_the_browser_while_the_class_sits_it(sitting):
    teacher, ann = sitting
    secrets = [ann.app.session_state["member"].card_hash]
    for _ in SHORT.skills:
        posed = asked(ann)
        secrets += [posed.answer_words, posed.working, str(posed.seed)]
        assert [one for one in secrets if one in everything_sent_to(ann)] == []
        answer(ann, posed.wrong_words[0][0])
    assert "Your teacher has your answers" in ann.text
    assert [one for one in secrets if one in everything_sent_to(ann)] == []
    assert "<b>1 of 1</b> has finished" in teacher.run().text
    assert all("No peeking" in ann.go(page).text for page in ("practice", "trees"))
    teacher.click("Let them roam")
    assert "You got <b>0 of 2</b>" in ann.go("quiz-after").text
    assert posed.answer_words in ann.text


def test_the_first_answer_stands_and_a_device_cannot_send_its_own(sitting):
    teacher, ann = sitting
    posed, other_tab = asked(ann), with_card(teacher.card(ann)).go("quiz-after")
    assert "Question 1 of 2" in answer(ann, "about half").text
    assert ann.component("card")["problem"]
    answer(ann, posed.wrong_words[0][0], posed.answer_words)
    answer(other_tab, posed.answer_words)
    forged = {
        WorkKey("quiz-after", "quiz-answer", topic=skill).name: '{"level":1,"seed":1,"typed":"1"}'
        for skill in SHORT.skills
    }
    rooms().work.keep(teacher.code, ann.saved("room-token"), forged)
    assert [json.loads(text)["typed"] for text in teacher.kept.values()] == [
        posed.wrong_words[0][0]
    ]
    assert "Question 2 of 2" in ann.run().text


def test_a_quiz_is_shut_unless_it_is_led_or_set(sitting):
    teacher, ann = sitting
    assert not ann.go("quiz-before").has("card")
    pass_over(ann.go("quiz-after"))
    teacher.click("Let them roam")
    assert "answers that you gave are kept" in ann.run().text
    teacher.unfold(f"homework-{teacher.code}").set("button_group", "Lessons to", ["quiz-after"])
    teacher.click("Set homework")
    assert "Quiz after** · Due" in str([one.label for one in ann.go("class").app.get("page_link")])
    assert "You got <b>1 of 2</b>" in sit(ann, "quiz-after", "+").text


def test_each_student_and_each_quiz_has_its_own_numbers(sitting):
    teacher, ann = sitting
    after = asked(ann)
    assert asked(teacher.student().go("quiz-after")).seed != after.seed
    teacher.send("quiz-before")
    before = asked(ann.run().go("quiz-before"))
    assert (before.skill, before.level) == (after.skill, after.level)
    assert before.answer != after.answer


def test_the_quizzes_ask_the_routes_skills_and_keep_to_them():
    teacher, ann = classroom()
    teacher.tool("plan").set("selectbox", "Route", "younger-3").console().click("Start period")
    assert teacher.widget("selectbox", "What next").value == "quiz-before"
    teacher.click("Send everyone")
    chosen = rooms().room(teacher.key).plan.quiz
    assert 0 < len(chosen.skills) < 10
    pass_over(ann.run().go("quiz-before"))
    teacher.tool("plan").set("selectbox", "Route", "older-10").send("quiz-after")
    assert rooms().room(teacher.key).plan.quiz == chosen
    teacher.tool("lessons").set("radio", "Lesson", "quiz")
    assert teacher.widget("button_group", "Level").disabled
    expect_notice("at least one skill")
    teacher.set("button_group", "Each has one question", [])
    assert rooms().room(teacher.key).plan.quiz == chosen


def test_a_guest_takes_it_in_their_browser_and_carries_on_another_day():
    guest = sit(Visit(), "quiz-before", "+-???")
    again = sit(Visit(saved=guest.device), "quiz-before", "????+")
    assert "You got <b>2 of 10</b>" in again.text
