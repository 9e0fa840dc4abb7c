"""A teacher and several students in real browsers: pace, the projector, marks and cards."""

import csv

import pytest
from playwright.sync_api import expect

from benchmarks import made_up_class
from pages.lessons import LESSONS
from pages.teacher import class_route
from pages.teacher.routes import ROUTES
from pig_core.classroom.store import Rooms
from tests.browser.access import UNDRAWN
from tests.browser.student import LAPTOP, PHONE
from tests.browser.test_class import key_of, start_class
from tests.browser.test_course import download
from tests.notices import allow_notice

PROJECTOR = {"width": 1920, "height": 1080}


def nickname(student):
    return (
        student.page.get_by_role("heading", name="You are ").inner_text().removeprefix("You are ")
    )


def explanation(student):
    return student.page.get_by_placeholder("In your own words")


def reaches(teacher, slide):
    expect(teacher.page.locator(".remote").first).to_have_attribute("data-slide", slide)


def key(teacher, pressed, slide):
    teacher.page.keyboard.press(pressed)
    reaches(teacher, slide)


def send(teacher, activity):
    teacher.choose("What next?", activity)
    teacher.button("Send everyone").click()
    expect(teacher.page.locator(".remote .title").first).to_contain_text(activity)


def open_marks(teacher, view):
    marks = teacher.new_tab("marks")
    marks.toggle("Show names and writing")
    marks.page.get_by_text(view, exact=True).click()
    return marks


def all_that_reaches(student):
    """Every frame of the student's sockets, from now on."""
    frames = []

    def listen(socket):
        socket.on("framereceived", lambda frame: frames.append(repr(frame)))

    student.page.on("websocket", listen)
    student.refresh()
    return frames


@pytest.mark.animated
def test_a_lesson_from_guess_to_marks_through_a_killed_server(student, own_server, tmp_path):
    allow_notice("may not have counted")
    teacher, students, _ = start_class(student, own_server, 3, PROJECTOR)
    ann, bob, cy = students
    names, heard_by_bob = [nickname(one) for one in students], all_that_reaches(bob)
    send(teacher, "What a turn is worth")
    for one, guess in zip(students, (8, 20, 50), strict=True):
        one.guess(guess)
        expect(one.button("Skip")).to_have_count(0)
        one.button("Lock in").click()
        one.sees("Your guess is in")
    teacher.sees("3 of 3 have guessed")
    key(teacher, "ArrowRight", "votes")
    key(teacher, "PageDown", "pool")
    for one in students:
        one.button("All 30").dblclick()
        one.sees_trials(30)
    cy.try_thresholds(10, 15, 25, 30)
    cy.sees("You have done your 30 turns")
    cy.button("Try a challenge").click()
    cy.button("All 100,000").click()
    cy.sees_trials(100_000)
    teacher.page.keyboard.press("t")
    teacher.sees_trials(100)

    own_server.kill()
    own_server.start()
    for one in (teacher, ann):
        one.refresh()
    teacher.sees_trials(100)
    ann.sees("Your teacher will reveal")
    key(teacher, "4", "explain")
    expect(explanation(bob)).to_be_in_viewport()  # he has touched nothing since the kill
    explanation(bob).fill("Bob's own words")
    explanation(ann).press_sequentially("Forty is too much to risk")  # and no more than that
    teacher.sees("2 of 3 have written something")

    register = Rooms(own_server.rooms_file).register
    (anns,) = (one for one in register.cards(key_of(teacher)) if one.nickname == names[0])
    register.rename(key_of(teacher), anns.student, "Ann Realname")
    marks = open_marks(teacher, "By question")
    card = marks.page.get_by_role("article", name="Ann Realname")
    card.get_by_label("Project").check()
    card.get_by_label("Comment").fill("Say what you could win")
    card.get_by_role("radio", name="2").dblclick()
    ann.sees("Your teacher gave 2 out of 2")
    ann.sees("Say what you could win")
    expect(teacher.button("An explanation")).to_be_visible()
    teacher.page.keyboard.press("ArrowRight")
    teacher.sees("Forty is too much to risk")
    assert "Realname" not in teacher.page.content()

    key(teacher, "5", "again")
    ann.guess(20)
    ann.button("Lock in").click()
    ann.sees("Asked again, you said")
    key(teacher, "ArrowRight", "after")
    teacher.sees("Before: 1 of 3 right")
    teacher.sees("After: 1 of 1 right")

    own_server.kill()
    own_server.start()
    expect(marks.refresh().page.get_by_text("Realname")).to_have_count(0)
    with download(marks, "CSV", tmp_path).open(encoding="utf-8-sig") as file:
        first, *others = csv.DictReader(file)
    lesson = {name.partition(": ")[2]: cell for name, cell in first.items()}
    assert (first["Name"], first["Nickname"], len(others)) == ("Ann Realname", names[0], 2)
    assert [lesson[part] for part in ("guess", "second guess", "explanation mark")] == [
        "8",
        "20",
        "2",
    ]

    bob.refresh().open("marks").sees("Marks are for the teacher")
    assert "own words" in str(heard_by_bob)
    secrets = ("Realname", "Forty is too", "Say what you", names[0], key_of(teacher).secret)
    assert [secret for secret in secrets if secret in str(heard_by_bob)] == []


def test_a_pause_keeps_half_a_sentence_and_a_card_carries_it(student, server):
    teacher, (ann,), _ = start_class(student, server, 1)
    name = nickname(ann)
    send(teacher, "The risk")
    key(teacher, "4", "explain")
    explanation(ann).press_sequentially("The die has no")
    teacher.page.keyboard.press("p")
    ann.sees("Eyes up!")
    teacher.page.keyboard.press("p")
    expect(explanation(ann)).to_have_value("The die has no")

    (card,) = Rooms(server.rooms_file).register.cards(key_of(teacher))
    ann.settle()
    guest = student("", PHONE)
    guest.page.get_by_label("Class, card or table code").fill(card.code.lower())
    guest.button("Join").dblclick()
    guest.sees(f"{name} · Switch student")
    guest.wait_until_saved("room-membership")
    expect(explanation(guest.refresh())).to_have_value("The die has no")
    teacher.sees("1 joined")


def test_a_comment_survives_answers_arriving_and_back_hides_the_names(student, server):
    teacher, (ann, bob), _ = start_class(student, server, 2)
    name = nickname(ann)
    send(teacher, "The risk")
    key(teacher, "4", "explain")
    explanation(ann).fill("First")
    marks = open_marks(teacher, "By question")
    comment = marks.page.get_by_role("article", name=name).get_by_label("Comment")
    comment.press_sequentially("Half a ")
    explanation(bob).fill("Second")
    ann.page.get_by_role("radio").first.check()  # which moves her card to another group
    marks.sees("a pig out is due")
    marks.sees("Second")
    marks.page.keyboard.type("thought")
    marks.page.get_by_role("link", name="Console").click()
    ann.sees("Half a thought")
    reaches(marks, "explain")
    marks.page.go_back()
    marks.sees("1 word, hidden")


def test_a_double_click_on_next_does_not_reveal(student, server):
    teacher, _, _ = start_class(student, server, 0)
    send(teacher, "The risk")
    key(teacher, "ArrowRight", "votes")
    teacher.button("Experiment →").dblclick()
    reaches(teacher, "pool")
    reaches(teacher.refresh(), "pool")


def test_every_slide_fits_a_projector_and_a_laptop(student, server):
    teacher, _, _ = start_class(student, server, 0)
    sizes = [LAPTOP, PROJECTOR]
    rooms = Rooms(server.rooms_file)
    made_up_class.fill(rooms, key_of(teacher), 30, LESSONS)
    rooms.change(key_of(teacher), lambda plan: class_route.with_route(plan, ROUTES[0]))
    expect(teacher.page.locator(".timed-plan")).to_be_visible()
    bar, onward = teacher.page.locator(".remote").first, teacher.page.locator(".onward").first
    for lesson in LESSONS:
        send(teacher, lesson.title)
        reaches(teacher, "question")
        while True:
            expect(teacher.ready().page.locator(UNDRAWN)).to_have_count(0)
            for size in sizes:
                teacher.page.set_viewport_size(size)
                teacher.wait_for_a_frame()
                where = f"{lesson.slug}: {bar.get_attribute('data-slide')} at {size}"
                for part in (bar, teacher.button("Send everyone"), teacher.button("End period")):
                    expect(part, where).to_be_in_viewport(ratio=1)
            sizes.reverse()  # so that each slide needs one resize
            if onward.inner_text() == "The end":
                break
            teacher.page.keyboard.press("PageDown")
            expect(bar).not_to_have_attribute("data-slide", "")
