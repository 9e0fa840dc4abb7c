"""A teacher's key and a cover link: what is on screen, copied, saved and left behind."""

import re

from playwright.sync_api import expect

from benchmarks.server import Server
from tests.browser.student import SCHOOL, Student
from tests.browser.test_course import download
from tests.notices import allow_notice, expect_notice


def with_a_class(student):
    teacher = student("lead")
    teacher.button("Start a class").click()
    teacher.sees("0 joined")
    return teacher, teacher.page.url


def test_a_key_is_kept_off_the_screen_and_signing_out_leaves_nothing(student, tmp_path):
    teacher, console = with_a_class(student)
    projector = teacher.new_tab(console)
    teacher.open("lead").button("Sign out").dblclick()
    teacher.button("Copy key").click()
    teacher.sees("Copied!")
    key = teacher.clipboard()
    assert re.fullmatch(r"\w{4}(-\w{4}){4}", key)
    assert key not in teacher.page.content()
    assert key in download(teacher, "Save to a file", tmp_path).read_text()
    teacher.button("Show key").dblclick()
    teacher.sees(key)

    teacher.page.get_by_text("I have kept my key").click()
    teacher.button("Yes, sign out").click()
    for tab in (teacher, projector):
        tab.sees("Have classes already?")
    teacher.page.go_back()
    teacher.sees("Have classes already?")
    assert key.replace("-", "") not in teacher.page.evaluate("JSON.stringify(localStorage)")

    home = student(console)
    home.page.get_by_role("textbox", name="Your sign-in key").fill(key.lower())
    home.button("Sign in").click()
    home.sees("0 joined")


def test_a_new_key_outlasts_a_tab_that_had_the_old_one(student):
    expect_notice("You have a new sign-in key")
    teacher, _ = with_a_class(student)
    old = teacher.saved("room-teacher")
    other = teacher.new_tab("lead")
    other.button("My sign-in key").click()
    other.button("Replace it").click()
    other.button("Replace my key").dblclick()
    other.button("I have kept it").click()
    expect(other.button("Keep my key")).to_have_count(0)
    allow_notice("key was replaced")  # until that tab hears from the other
    teacher.page.bring_to_front()
    teacher.sees("0 joined")
    assert teacher.refresh().saved("room-teacher") != old
    teacher.sees("0 joined")


def test_a_cover_link_is_sent_in_no_request_and_can_be_withdrawn(student):
    expect_notice("cover link has ended")
    teacher, console = with_a_class(student)
    teacher.open(f"{console}&tab=cover").button("Make a cover link").dblclick()
    teacher.button("Copy link").click()
    teacher.sees("Copied!")
    secret = (link := teacher.clipboard()).partition("#link=")[2]

    cover, sent = student("rules"), []
    cover.page.on("request", lambda request: sent.append(f"{request.url} {request.headers}"))
    cover.open(link).sees("0 joined")
    assert secret not in cover.page.url + "".join(sent)
    teacher.button("Withdraw the link").click()
    cover.sees("cover link has ended")


def test_with_no_password_only_a_browser_at_localhost_is_offered_a_class(browser):
    with Server(password="") as server, browser.new_context() as context:
        here, elsewhere = (
            Student(context.new_page(), server.url.replace("127.0.0.1", host)).open("lead")
            for host in ("localhost", SCHOOL)
        )
        elsewhere.sees("on the computer that runs Pig Lab")
        expect(elsewhere.button("Start a class")).to_have_count(0)
        here.button("Start a class").click()
        here.sees("0 joined")
