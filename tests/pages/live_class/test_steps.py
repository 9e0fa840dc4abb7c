from pages.ui.server.rooms import rooms
from tests.pages.lessons.closing import practise
from tests.pages.live_class.classroom import classroom
from tests.pages.marks.test_marks import row_of


def switch_off(teacher, *labels):
    teacher.tool("lessons").set("radio", "Lesson", "risk")
    for label in labels:
        teacher.set("toggle", label, False)


def headers(visit):
    return [one.value for one in visit.app.header]


def tabs(teacher):
    return [one["tab"] for one in teacher.component("remote")["slides"] if one["tab"]]


def test_a_step_that_is_off_leaves_the_page_the_mark_and_what_finishing_needs():
    teacher, ann = classroom()
    rooms().change(teacher.key, lambda plan: plan.with_lesson("risk"))
    switch_off(teacher, "Predict", "Explain in writing", "Exit ticket")
    assert headers(ann.run().go("risk")) == ["Experiment"]
    ann.reveal().press("choices", 2)
    assert headers(ann) == ["Experiment", "Exact answer", "Explain", "Practise"]
    assert "A friend says" not in str(ann.fields)
    assert row_of(ann, teacher.marks(lesson="")) == ["1 / 4", "1 / 4 Practice not done"]
    assert "✓ Finished" in practise(ann).go("class").text
    assert row_of(ann, teacher.marks(lesson="")) == ["4 / 4", "4 / 4 ✓ Done"]
    assert headers(ann.go("turns")) == ["Predict"]


def test_the_slides_leave_out_a_step_that_is_off():
    teacher, ann = classroom()
    assert tabs(teacher.send("risk"))[3:] == ["Explain", "Ask again", "Practise", "Exit ticket"]
    switch_off(teacher, "Predict", "Explain in writing", "Practise")
    assert tabs(teacher.console()) == ["Question", "Experiment", "Reveal", "Check", "Exit ticket"]
    assert "Your teacher will open the experiment" in ann.run().go("risk").text
    teacher.slide("ticket")
    assert headers(ann.run())[-1] == "Exit ticket"
    assert "Practise" not in headers(ann)


def test_another_class_can_copy_the_steps():
    teacher, _ = classroom()
    first = teacher.key
    switch_off(teacher, "Exit ticket")
    second = rooms().create(rooms().room(first).plan.rules, first.secret)
    assert rooms().room(second).plan.tasks_off == set()
    rooms().change(first, lambda plan: plan.with_only_lessons(["turns", "quiz-after"]))
    teacher.tool("plan").unfold("copy").click("Copy here")
    assert rooms().room(second).plan.lessons == ("turns",)
    assert rooms().room(second).plan.tasks_off == {("risk", "ticket")}
