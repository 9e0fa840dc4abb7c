import re

from pages.lessons import COURSE
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom


def test_each_lesson_has_a_picture_and_its_progress():
    visit = Visit("risk").guess(1).click("+10").reveal().type("A friend", "No.")
    visit.press("choices", 2).go("turns").guess(9).go("home")
    assert len(set(re.findall('<img src="(.*?)"', visit.text))) == len(COURSE)
    progress = re.findall("<span>(.*?)</span></p>", visit.text)
    assert progress == ["✓ Finished", "1 of 4 done"]


def test_a_class_code_typed_at_home_joins_the_class():
    _, ann = classroom()
    code = ann.storage.values["room-membership"].code
    bob = Visit().type("Class, card or table code", f" {code.lower()}", enter=True)
    assert "You are in!" in bob.text
    assert "Class, card or table code" not in [field["label"] for field in bob.go("home").fields]


def test_a_wrong_code_is_kept_to_be_corrected():
    expect_notice("No class has that code")
    assert (
        Visit()
        .type("Class, card or table code", "ABCDEF")
        .click("Join")
        .field("Class code")["text"]
        == "ABCDEF"
    )


def test_the_statistics_lessons_have_one_link_and_no_card():
    links = [(one.proto.page, one.proto.label) for one in Visit("home").app.get("page_link")]
    to_statistics = [link for link in links if link[0] in ("averages", "loaded-die")]
    assert to_statistics == [("averages", "Statistics, for ages 16+")]


def ways_in(visit):
    return {one.proto.label: one.proto.page for one in visit.go("home").app.get("page_link")}


def test_the_way_in_to_the_lessons_leads_to_the_first_that_is_unfinished():
    visit = Visit("home")
    assert ways_in(visit)["Start the lessons"] == "risk"
    visit.go("risk").guess(1)
    assert ways_in(visit)["Go on with lesson 1"] == "risk"
    visit.go("risk").click("+10").reveal().type("A friend", "No.")
    assert ways_in(visit.press("choices", 2))["Go on with lesson 2"] == "turns"


def test_a_teacher_and_a_student_each_go_back_to_their_own_side_of_the_class():
    teacher, ann = classroom()
    assert ways_in(teacher)["Go to your classes"] == "lead"
    assert ways_in(ann)["Go to your class"] == "class"


def test_practice_has_a_way_in():
    assert ways_in(Visit("home"))["Practice"] == "practice"
