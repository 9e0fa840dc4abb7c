"""Ask the class, from the console, on students' screens, and in Marks."""

import time
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pages.live_class import class_page
from pages.live_class.ask import dot_plot, saved
from pages.ui.server.rooms import rooms
from pig_core import Rules
from pig_core.classroom.own_question import OwnQuestion
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import Teacher, classroom, everything_sent_to, nickname

HOSTILE = "<b>*Why*</b> & $x$ :red[so]?"
ESCAPED = "&lt;b&gt;*Why*&lt;/b&gt; &amp; $x$ :red[so]?"


def write(teacher, text, kind="words", choices=""):
    teacher.click("Ask the class").type("Your question", text)
    teacher.set("button_group", "They answer with", kind)
    return teacher.type("The choices", choices) if choices else teacher


def ask(teacher, *question):
    return write(teacher, *question).click("Put it on every screen")


def answer(student, text):
    return student.run().type("Your answer", text).click("Send")


def is_asked(student):
    return any(label.endswith("Switch student") for label in student.run().buttons)


def on_screen(visit):
    """The text of the page and of any dialog."""
    return visit.run().text + "".join(one.proto.body for one in visit.app.get("html"))


def wall(teacher):
    return teacher.run().component("form")["html"]


def test_writing_is_projected_only_when_shown_and_a_rude_answer_can_be_hidden():
    teacher, ann = classroom()
    ask(teacher, HOSTILE)
    bob = teacher.student()  # who is late
    assert ESCAPED in on_screen(bob)
    assert ESCAPED in teacher.text
    answer(ann, HOSTILE + " one")
    assert "✓ Your teacher has your answer" in on_screen(ann)
    assert "1 of 2</b> has answered" in teacher.run().text
    assert "so]? one" not in everything_sent_to(teacher) + on_screen(bob)
    teacher.slide("answers")
    answer(bob, "rude")
    assert ESCAPED + " one" in wall(teacher)
    assert "rude" not in wall(teacher)
    assert "rude" in wall(teacher.click("Show 1 new answer"))
    teacher.press("form", {"student": 2, "field": "projected", "value": False})
    answer(bob, "ruder")
    assert "rude" not in everything_sent_to(teacher.slide("question").slide("answers"))
    assert nickname(ann) not in everything_sent_to(teacher)


def test_a_choice_counts_at_a_tap_and_can_be_changed():
    teacher, ann = classroom()
    ask(teacher, "Fair?", "choice", f"Yes\n{HOSTILE}")
    assert ESCAPED in ann.run().component("choices")["html"]
    ann.press("choices", 0, 1, 1)
    assert "--share" not in teacher.run().text
    bars = teacher.slide("answers").text
    assert bars.index("--share: 0.0") < bars.index(ESCAPED) < bars.index("--share: 1.0")


def test_a_number_is_read_or_refused_and_a_late_one_is_told_so():
    expect_notice("Use digits", "too late to count")
    teacher, ann = classroom()
    ask(teacher, "What chance?", "number")
    assert "Use digits" in answer(ann, "lots").notices[0]
    assert "Not sent yet" in on_screen(ann.type("Your answer", "1/"))
    assert not ann.notices
    assert "your answer: 0.5." in on_screen(ann.type("Your answer", "0,5"))  # with no Enter
    assert "your answer: 0.5." in on_screen(ann.click("Send", "Send"))
    assert teacher.slide("answers").stage["picture"]["dots"] == [0.5]
    box = ann.type("Your answer", "1/").field("Your answer")["to"]
    assert 'still has <q dir="auto">0.5' in on_screen(ann)
    teacher.click("Close the question")
    assert "too late" in ann.run().send_to(box, {"text": "1/6"}).refusals[0]
    ask(teacher, "And now?", "number")
    assert ann.run().field("Your answer")["text"] == ""


def test_a_question_with_something_missing_is_kept_and_not_asked():
    expect_notice("at least two choices")
    teacher, ann = classroom()
    ask(teacher, "Fair?", "choice", "Yes")
    assert teacher.notices
    assert not is_asked(ann)
    again = Visit("lead", {"class": teacher.code}, teacher.device).click("Ask the class")
    assert [one["text"] for one in again.fields[-2:]] == ["Fair?", "Yes"]


def test_closing_goes_back_to_the_same_slide_and_pause_and_sending_still_work():
    teacher, ann = classroom()
    ask(teacher.send("risk", "votes"), "Why?")
    teacher.press("remote", {"paused": True})
    assert "Eyes up" in ann.run().text
    assert not is_asked(ann)
    teacher.press("remote", {"paused": False})
    assert is_asked(ann)
    teacher.click("Close the question")
    assert teacher.component("remote")["slide"] == "votes"
    assert not is_asked(ann)
    teacher.click("Ask the class").click("Reopen the last question")
    assert is_asked(ann)
    teacher.send("turns")
    assert not is_asked(ann)


def test_a_student_can_hand_the_device_over_during_a_question():
    teacher, ann = classroom()
    ask(teacher, "Why?")
    ann.run().type("Your answer", "half a thought").click("Not ")
    assert is_asked(ann.click("Stay signed in"))
    ann.click("Not ").click("Sign out")
    assert ann.saved("room-membership") is None
    assert "half a thought" not in everything_sent_to(ann)


def test_a_student_who_keeps_their_writing_private_is_offered_no_box():
    teacher, ann = classroom()
    with rooms().database.transaction() as db:
        db.exec_driver_sql("UPDATE students SET consent = 'no'")
    ask(teacher, "Why?")
    assert "Why?" in on_screen(ann)
    assert "Send" not in ann.buttons
    assert "0 of 0" in teacher.text
    answer(ann.click("Yes, keep it"), "because")
    assert "1 of 1" in teacher.run().text


def test_a_question_is_saved_as_it_is_asked_and_offered_first_in_its_lesson():
    teacher, _ = classroom()
    rooms().saved_questions.save(teacher.key, OwnQuestion("For any day"), "")
    write(teacher.send("turns"), "Fair?", "choice", "Yes\nNo")
    teacher.set("selectbox", "For your other classes", "turns").click("Put it on every screen")
    other = rooms().create(Rules(), teacher.key.secret)
    teacher.app.query_params.clear()
    teacher.go("lead", {"class": other.code}).send("turns").click("Ask the class")
    first, second = teacher.widget("selectbox", "Saved questions").options
    assert first.endswith(": Fair? (Yes / No)")
    assert second == "For any day (Words)"
    teacher.set("selectbox", "Saved questions", first).click("Put it on every screen")
    assert rooms().questions.latest(other).question == OwnQuestion("Fair?", "choice", ("Yes", "No"))


def test_a_question_is_saved_before_the_day_and_cover_can_ask_it_but_not_delete_it(monkeypatch):
    panel = class_page.Tool("Questions", partial(saved.show, slug="risk"), for_cover=True)
    monkeypatch.setitem(class_page.TOOLS, "questions", panel)
    expect_notice("Type the question first")
    teacher = Teacher("lead").click("Start a class").tool("questions")
    assert teacher.click("Save the question").notices
    teacher.type("Your question", HOSTILE).click("Save the question")
    assert ESCAPED in teacher.text
    assert teacher.field("Your question")["text"] == ""
    rooms().teachers.accept("cover", rooms().cover.invite(teacher.key, time.time() + 60))
    cover = Teacher(
        "lead", {"class": teacher.code, "tab": "questions"}, **{"room-teacher": "cover"}
    )
    assert ESCAPED in cover.text
    assert not {"Delete", "Save the question"} & set(cover.buttons)
    (label,) = cover.console().click("Ask the class").widget("selectbox", "Saved").options
    cover.set("selectbox", "Saved", label).click("Put it on every screen")
    assert rooms().questions.latest(teacher.key).question.text == HOSTILE
    assert ESCAPED not in teacher.click("Delete").text


@pytest.mark.parametrize(
    ("numbers", "ticks", "far"),
    [
        ([1 / 6] * 9 + [0.5, 5 / 6, 69_420], ["0", "0.2", "0.4", "0.6", "0.8", "1"], (0, 1)),
        ([-999, 18, 20, 20, 25], ["18", "20", "22", "24", "26"], (1, 0)),
        ([0], ["0", "0.2", "0.4", "0.6", "0.8", "1"], (0, 0)),
        ([3000, 3000], ["0", "500", "1,000", "1,500", "2,000", "2,500", "3,000"], (0, 0)),
    ],
)
def test_the_number_line_has_round_ticks_and_ignores_a_silly_answer(numbers, ticks, far):
    plot = dot_plot.of(numbers)
    assert ([label for _, label in plot.ticks], (plot.below, plot.above)) == (ticks, far)


@given(st.lists(st.decimals(-(10**12), 10**12, places=6).map(float), min_size=1, max_size=8))
def test_every_number_is_on_the_line_or_counted_beside_it(numbers):
    ticks, dots, below, above = dot_plot.of(numbers)
    (low, _), (high, _) = ticks[0], ticks[-1]
    assert len(dots) + below + above == len(numbers)
    assert 2 <= len({label for _, label in ticks}) == len(ticks) <= 9
    assert all(-1e-6 <= (one - low) / (high - low) <= 1 + 1e-6 for one in dots)
