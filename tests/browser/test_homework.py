"""Homework in real browsers: a teacher far from the server sets it, and a student peeks."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from pig_core.classroom.access import Key
from pig_core.classroom.store import Rooms

ZONE = "Pacific/Kiritimati"  # 14 hours ahead of UTC


def test_homework_is_due_on_the_teachers_calendar_and_a_peek_is_marked(student, server):
    teacher = student("lead", timezone_id=ZONE)
    teacher.button("Start a class").click()
    link = teacher.text_of(".address")
    ann, key = student(link), Key(teacher.saved("room-teacher"), link.rpartition("=")[2])
    teacher.button("Homework").click()
    teacher.page.get_by_role("dialog").get_by_text("The risk").click()
    teacher.button("Set homework").dblclick()
    expect(teacher.button("Take off")).to_have_count(1)

    rooms, due = Rooms(server.data / "rooms.sqlite3"), datetime.now(ZoneInfo(ZONE)) + timedelta(7)
    (deadline,) = rooms.room(key).plan.deadlines
    assert deadline.ends.isoformat() == f"{due.date()}T23:59:59.999999+14:00"
    ann.sees(f"Due {due:%a} {due.day} {due:%b}")

    ann.open("risk?skip=1").sees("Lock in my guess")
    expect(ann.page.get_by_text("Exact answer")).to_have_count(0)
    ann.button("Switch student").click()
    ann.button("Sign out").click()
    ann.sees("Class code, or the code on your card")
    expect(ann.page.get_by_text("Your work is kept in this browser only")).to_be_visible()
    ann.open("risk?skip=1").sees("Exact answer")
    ann.wait_until_saved("room-absence")
    (card,) = rooms.register.cards(key)
    ann.open(f"class#card={card.code}").sees(f"You are {card.nickname}")

    teacher.open(f"marks?class={key.code}").sees("Answer opened while signed out")
