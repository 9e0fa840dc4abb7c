"""The teacher's own way in to a live class."""

from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom


def test_it_asks_for_no_code_and_starts_a_class():
    teacher = Visit("lead")
    assert "Class code" not in [field["label"] for field in teacher.fields]
    assert "/class?code=" in teacher.click("Start a class").text


def test_a_student_in_a_class_is_not_offered_one_to_start():
    _, ann = classroom()
    assert "This page is for teachers" in ann.go("lead").text
    assert "Start a class" not in ann.buttons
