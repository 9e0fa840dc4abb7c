"""A teacher's classes: their names, their set-ups, and two of them in two tabs."""

from dataclasses import replace
from datetime import UTC, date
from html import escape

import pytest

from pages.live_class import manage_tab
from pages.teacher.class_route import with_set_up
from pages.teacher.routes import OLDER
from pages.ui.server.rooms import rooms
from pig_core import Rules
from pig_core.classroom.plan import Deadline, Plan, Progress
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import Teacher, classroom, everything_sent_to


def named(teacher, name):
    return teacher.type("Class name", name, enter=True)


def two_classes():
    """A tab for each of 7A and 7B, which share one browser's storage."""
    first = named(Teacher("lead").click("Start a class"), "7A")
    return first, named(Teacher("lead", saved=first.device).click("Start a class"), "7B")


def refreshed(tab, *others):
    """The tab after a refresh, with all that the others have written since."""
    for other in others:
        tab.device |= other.device
    return Teacher("lead", {"class": tab.code}, tab.device)


def names(teacher):
    return {one.room.name for one in rooms().teachers.classes(teacher.key.secret)}


def test_each_class_has_a_name_a_head_count_and_a_next_step():
    first, second = two_classes()
    rooms().register.add(first.key, [f"Student {number}" for number in range(28)])
    named(second, "10C")
    first.tool("plan").set("selectbox", "Route", "younger-3").click("Start period 1")
    text = first.click("Send everyone").click("End period").text
    parts = ["7A", "28 students, next: period 2", "The risk", "10C", "0 students, next: period 1"]
    assert sorted(parts, key=text.index) == parts
    assert first.code not in text


def test_new_classes_get_names_that_differ():
    teacher = Teacher("lead").click("Start a class").my_classes().click("Start a class")
    assert names(teacher) == {"Class 1", "Class 2"}


@pytest.mark.parametrize(
    ("typed", "why"),
    [(" 7a ", "Another of your classes"), ("\u200b ", "needs a name"), ("x" * 41, "40 characters")],
)
def test_a_name_that_would_not_tell_a_class_apart_is_refused(typed, why):
    expect_notice(why)
    _, second = two_classes()
    assert names(named(second, typed)) == {"7A", "7B"}


def test_a_name_stays_text_and_names_the_files(monkeypatch):
    exports = []
    monkeypatch.setattr(
        manage_tab, "large_download_button", lambda *given: exports.append(given[2])
    )
    name = "<b>7/A</b> *é*"
    teacher = named(Teacher("lead").click("Start a class"), name)
    for show in (teacher.console, teacher.my_classes, lambda: teacher.go("marks")):
        assert escape(name) in show().text
    assert teacher.download("Download marks")[0] == "pig-marks-b-7-A-b-é.xlsx"
    teacher.tool("manage")
    assert exports[-1] == "pig-class-b-7-A-b-é.csv"


def test_a_route_is_attached_from_plans_and_sheets_with_its_rules():
    first, second = two_classes()
    plans = Visit("teacher", saved=first.device).set("button_group", "Who", OLDER).type("Goal", 50)
    labels = plans.unfold("attach").click("Use it").buttons
    assert [one for one in labels if "use" in one.lower()] == ["✓ In use", "Use it"]
    plan = rooms().room(first.key).plan
    assert (plan.progress.route, plan.rules) == ("older-3", Rules(goal=50))
    assert rooms().room(second.key).plan.rules == Rules()


@pytest.mark.parametrize("button", ["Copy here", "Copy to a new class"])
def test_a_copied_set_up_has_no_students_and_starts_at_the_beginning(button):
    first, _ = two_classes()
    source = first.key
    first.student()
    rooms().change(source, lambda plan: plan.with_lesson("two-dice"))
    first.tool("plan").set("selectbox", "Route", "younger-5").type("Goal", 50)
    first.click("Start period 1").click("Send everyone").click("End period").click("Yes, end it")
    first.tool("plan").unfold("copy").click(button)
    wanted = "7B" if button == "Copy here" else "Class 1"
    (copy,) = (one for one, _ in rooms().teachers.classes(source.secret) if one.name == wanted)
    assert (copy.plan.rules, copy.plan.lessons) == (Rules(goal=50), ("two-dice",))
    assert (copy.plan.progress.route, copy.plan.progress.period) == ("younger-5", 1)
    assert rooms().everyone(source._replace(code=copy.code)) == []


def test_two_tabs_keep_their_own_slide_rules_and_trials():
    first, second = two_classes()
    first.send("risk", "pool").click("+10").slide("votes")
    second = refreshed(second, first).send("risk", "pool")
    assert second.stage["reel"]["frames"][-1][0] == 0
    second.type("Goal", 50).send("turns", "why-2")

    first = refreshed(first, second)
    assert first.component("remote")["slide"] == "votes"
    assert first.send("risk").slide("pool").stage["reel"]["frames"][-1][0] == 10
    assert rooms().room(first.key).plan.rules == Rules()
    assert refreshed(second, first).component("remote")["slide"] == "why-2"
    assert second.saved("rules") is None


def test_new_rules_wait_for_the_next_sending():
    teacher, ann = classroom()
    assert "Send them again" in teacher.send("risk").type("Goal", 50).text
    assert ann.run().saved("rules")["goal"] == 100
    assert "Send them again" not in teacher.click("Send everyone").text
    assert ann.run().saved("rules")["goal"] == 50


def test_a_live_games_next_one_has_the_classs_rules():
    teacher, _ = classroom()
    teacher.type("Goal", 50).send("class")
    rooms().play(teacher.key, lambda game: game.roll((3,)))
    teacher.run().click("End this game")
    assert rooms().game(teacher.code).rules == Rules(goal=50)


def test_marks_and_our_dice_show_this_tabs_class_and_put_it_in_the_address():
    first, second = two_classes()
    second.set("selectbox", "Sides", 8).send("our-dice")
    second.student().go("our-dice").press("taps", 8).click("Send to the class")
    for tab, groups in [(first, "**0 groups**"), (second, "**1 group**")]:
        tab.app.query_params.clear()
        assert groups in tab.go("our-dice").set("button_group", "Where", "My class").text
        assert groups in Visit("our-dice", dict(tab.app.query_params), tab.device).text
    first.app.query_params.clear()
    assert "no students yet" in first.go("marks").component("form")["html"]
    html = first.set("selectbox", "Class", second.code).component("form")["html"]
    assert rooms().everyone(second.key)[0].nickname in html


def test_another_teachers_class_does_not_open():
    expect_notice("not one of yours")
    mine, theirs = classroom()[0], named(classroom()[0], "Their class")
    for page, query in [("lead", {}), ("lead", {"tab": "plan"}), ("marks", {})]:
        visit = Visit(page, {"class": theirs.code, **query}, mine.device)
        assert "Their class" not in everything_sent_to(visit)


def test_copying_a_set_up_takes_nothing_from_the_other_class():
    due = Deadline.at_end_of("risk", date(2999, 1, 1), UTC)
    past = Deadline.at_end_of("turns", date(2020, 1, 1), UTC)
    theirs = Plan(lessons=("risk",), deadlines=(due, past), progress=Progress("younger-3"))
    source = Plan(lessons=("turns", "two-dice"))
    assert with_set_up(theirs, source) == replace(theirs, lessons=("risk", "two-dice"))
    assert with_set_up(theirs, Plan(lessons=("risk",))) == theirs


def test_our_dice_offers_the_other_class_when_its_own_has_gone():
    expect_notice("That class was deleted")
    first, second = two_classes()
    first.go("our-dice").set("button_group", "Where the rolls", "My class")
    rooms().delete(first.key)
    assert first.run().widget("button_group", "Where the rolls")
    assert "**0 groups** sent rolls" in first.set("selectbox", "Class", second.code).text


def test_the_students_page_leads_a_signed_in_teacher_to_their_classes():
    teacher, _ = classroom()
    assert "signed in as a teacher" not in Visit("class").text
    visit = Visit("class", saved=teacher.device).click("Go to My classes")
    assert "Class 1" in visit.text
