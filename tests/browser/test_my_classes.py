"""A teacher sets up two classes, and runs them in two tabs."""

from dataclasses import replace
from unittest.mock import patch

from playwright.sync_api import expect

from benchmarks import made_up_class
from pig_core import Rules
from pig_core.classroom.plan import Progress
from pig_core.classroom.store import Rooms
from tests.browser import access
from tests.browser.test_teaching import key, reaches, send


def rename(teacher, name):
    teacher.button("Rename").click()
    expect(teacher.page.get_by_label("Class name")).to_be_focused()
    teacher.page.keyboard.type(name)
    teacher.page.keyboard.press("Escape")  # with no Enter
    expect(teacher.page.get_by_role("heading", name=name, exact=True)).to_be_visible()


def card(teacher, name):
    heading = teacher.page.get_by_role("heading", name=name)
    return teacher.page.locator("[class*=st-key-my-class-]").filter(has=heading)


def test_two_classes_from_their_set_up_to_the_end_of_a_period(student):
    first = student("lead")
    first.button("Start a class").dblclick()
    rename(first, "7A")
    first.page.get_by_role("link", name="Plan", exact=True).click()
    first.choose("Route", "Ages 14 to 18: 3 periods")
    first.sees("Print the pack")
    assert access.faults(first.ready()) == []
    first.button("Copy set-up").click()
    first.button("Copy to a new class").dblclick()
    expect(first.page.locator(".my-class")).to_have_count(2)
    assert access.faults(first.ready()) == []

    second = first.new_tab("lead")
    for tab, name in [(first, "7A"), (second, "Class 1")]:
        card(tab, name).get_by_role("button", name="Start period 1").dblclick()
        expect(tab.page.locator(".timed-plan [aria-current]")).to_contain_text("Quiz before")
        tab.button("Send everyone").click()
        reaches(tab, "quiz")
        send(tab, "The risk")
        reaches(tab, "question")
    key(first, "ArrowRight", "votes")
    key(second, "3", "answer")
    reaches(first.refresh(), "votes")

    answer = first.page.locator(".timed-plan").get_by_text("the same on every roll")
    first.page.locator(".timed-plan summary", has_text="Reveal").click()
    expect(answer).to_be_hidden()
    first.page.locator(".timed-plan [open]").get_by_text("Answer", exact=True).click()
    expect(answer).to_be_visible()
    assert access.faults(first) == []
    first.button("Hide").click()
    expect(first.refresh().button("Show the plan")).to_be_visible()

    console = first.page.url
    first.page.get_by_role("link", name="Marks").click()
    expect(first.page).to_have_title("7A · Marks · Pig Lab")
    expect(first.ready().page).to_have_url(console.replace("/lead", "/marks"))
    first.page.go_back()
    expect(first.page).to_have_url(console)
    reaches(first, "votes")
    first.button("End period").dblclick()
    expect(card(first, "7A")).to_contain_text("next: period 2")
    expect(card(first, "Class 1")).to_contain_text("now: period 1")
    first.page.go_back()
    first.sees("Next: period 2")
    assert access.faults(first) == []
    expect(first.button("End period")).to_have_count(0)
    reaches(second.refresh(), "answer")


def test_the_controls_keep_to_one_row_at_their_widest(student, server):
    rooms = Rooms(server.rooms_file)
    with patch("pig_core.classroom.codes.new_code", lambda length=6: "WWMMWW".ljust(length, "W")):
        mine = rooms.create(Rules(), name="Year 7, set 2, with Mrs O'Neill")
    made_up_class.fill(rooms, mine, 28, [])
    rooms.register.add(mine, ["Absent Al"])
    rooms.lead(mine, lambda plan: replace(plan, activity="risk", locked=True))
    teacher = student(f"lead?class={mine.code}", saved={"room-teacher": mine.secret})
    teacher.sees("28 of 29 joined")
    first, last = (teacher.button(name).bounding_box() for name in ("Send everyone", "End period"))
    assert first["y"] == last["y"]


def test_the_code_and_the_end_of_a_game_fit_a_projector(student, server):
    rooms = Rooms(server.rooms_file)
    mine = rooms.create(Rules())
    made_up_class.fill(rooms, mine, 28, [])
    rooms.lead(
        mine, lambda plan: replace(plan, progress=Progress("younger-3", visited=("quiz-before",)))
    )
    teacher = student(f"lead?class={mine.code}", saved={"room-teacher": mine.secret})
    for width, height in [(1920, 1080), (1366, 768)]:
        teacher.page.set_viewport_size({"width": width, "height": height})
        expect(teacher.page.locator(".arrivals span").first).to_be_in_viewport(ratio=1)
        qr, code = (teacher.page.locator(f".invitation {one}") for one in ("img", ".code"))
        assert code.bounding_box()["x"] > qr.bounding_box()["x"] + qr.bounding_box()["width"]
    teacher.button("Send everyone").click()
    teacher.page.get_by_text("I am throwing real dice").click()
    expect(teacher.page.get_by_text("Tap the face")).to_be_visible()
    for _ in range(5):
        rooms.play(mine, lambda game: game.roll((4,)).sit(game.names[:1]).roll((1,)))
    teacher.sees("wins with 20")
    expect(teacher.page.get_by_text("Tap the face")).to_be_hidden()
    for name in ("New game", "End period"):
        expect(teacher.button(name)).to_be_in_viewport(ratio=1)


def test_the_offer_of_cards_goes_once_they_are_printed(student, server):
    rooms = Rooms(server.rooms_file)
    mine = rooms.create(Rules())
    rooms.register.add(mine, ["Sam Lee"] * 28)
    teacher = student("lead", saved={"room-teacher": mine.secret})
    teacher.button("Print cards for 28").click()
    expect(teacher.button("Print 28 cards")).to_be_visible()
    teacher.page.pdf()
    teacher.page.get_by_role("link", name="My classes").last.click()
    teacher.sees("Kept until")
    expect(teacher.button("Print cards for")).to_have_count(0)
