"""A week of three classes on three devices, which change hands at every period."""

import csv
from dataclasses import dataclass, field

from playwright.sync_api import expect

from pig_core.classroom import schema
from pig_core.classroom.database import Database
from pig_core.classroom.expiry import DAY
from tests.browser.test_class import throw
from tests.browser.test_course import download
from tests.browser.test_teaching import explanation, key, send
from tests.notices import allow_notice

CHIP = ".st-key-switch-student button"


@dataclass
class Child:
    nickname: str
    card: str
    guess: int

    @property
    def words(self):
        return f"What {self.nickname} thinks about {self.guess}"


@dataclass
class Class:
    console: object
    link: str
    children: list = field(default_factory=list)


def new_class(teacher):
    """In a tab of its own, which stays open all week."""
    console = teacher.new_tab("lead")
    console.button("Start a class").click()
    return Class(console, console.text_of(".address"))


def print_cards(taught, guesses):
    tab = taught.console.new_tab(f"{taught.console.page.url}&tab=list")
    tab.page.get_by_label("Paste names").fill("Name\nAnn Lee\n\nSam Roy\nSam Roy")
    tab.button("Add 3 students").click()
    expect(cards := tab.page.locator(".paper article")).to_have_count(3)
    for card, guess in zip(cards.all(), guesses, strict=True):
        nickname, code = (card.locator(part).text_content() for part in ("header span b", ".code"))
        taught.children.append(Child(nickname, code, guess))
    tab.page.close()


def chip(device):
    return device.page.locator(CHIP)


def walk_in(device, taught, guess):
    device.page.goto(taught.link)
    code = device.text_of(".card-code")
    nickname = device.text_of(f"{CHIP} b").removesuffix(" ·")
    device.button("OK").click()
    expect(device.page.locator(".card-code")).to_have_count(0)
    taught.children.append(Child(nickname, code, guess))


def scan(device, child):
    device.page.goto(f"{device.url}/class#card={child.card}")
    expect(chip(device)).to_contain_text(child.nickname)


def type_card(device, taught, child):
    device.page.goto(taught.link)
    device.page.get_by_label("The code on your card", exact=True).fill(child.card.lower())
    device.button("Join").dblclick()  # and no Enter
    expect(chip(device)).to_contain_text(child.nickname)


def seated(devices, taught, day):
    """Each child with a device that they did not have the day before."""
    return list(zip(devices[day:] + devices[:day], taught.children, strict=True))


def lock_in(device, child):
    device.guess(child.guess)
    device.button("Lock in").click()
    device.sees(f"You said: {child.guess}")


def start(taught):
    console = taught.console
    console.open(f"lead?class={taught.link[-6:]}&tab=plan").button("Start period").click()
    expect(console.button("End period")).to_be_visible()


def end(taught, devices):
    taught.console.button("End period").click()
    taught.console.button("Yes, end it").click()
    for device in devices:
        device.sees("The period is over")


def overnight(server, devices):
    """The server is killed, a day goes by, and pages that were left open sign themselves out."""
    server.kill()
    rooms, sign_ins = schema.rooms, schema.sign_ins
    with Database(server.rooms_file).transaction() as db:
        db.execute(rooms.update().values(led=rooms.c.led - DAY))
        db.execute(sign_ins.update().values(active_until=sign_ins.c.active_until - DAY))
    server.start()
    for device in devices:
        device.sees("The period is over")


def test_each_child_ends_the_week_with_one_row_and_their_own_work(student, own_server, tmp_path):
    allow_notice("may not have counted")
    teacher = student("lead", at=own_server)
    devices = [student("", at=own_server) for _ in range(3)]
    classes = paused, in_lesson, standing = [new_class(teacher) for _ in range(3)]

    # Monday. No period is ended, and no child signs out.
    print_cards(paused, (11, 12, 13))
    send(paused.console, "What a turn is worth")
    for device, child in seated(devices, paused, 0):
        scan(device, child)
        lock_in(device, child)
    paused.console.page.keyboard.press("p")
    for device, guess in zip(devices, (21, 22, 23), strict=True):
        device.sees("Eyes up!")
        walk_in(device, in_lesson, guess)
    send(in_lesson.console, "What a turn is worth")
    for device, child in seated(devices, in_lesson, 0):
        lock_in(device, child)
    key(in_lesson.console, "4", "explain")
    for device, child in seated(devices, in_lesson, 0):
        explanation(device).fill(child.words)  # and the next class's link comes at once
        walk_in(device, standing, child.guess + 10)
    send(standing.console, "stand-up")
    standing.console.page.get_by_text("I am throwing real dice").click()
    expect(standing.console.button("Threw 5")).to_be_visible()
    throw(standing.console, "5")
    devices[0].button("Sit").click()
    devices[0].sees("You sat, and banked 5.")
    overnight(own_server, devices)

    # Wednesday. Each class's link asks who is there, and the teacher ends each period.
    for taught in (standing, paused):
        start(taught)
        for device, child in seated(devices, taught, 1):
            type_card(device, taught, child)
            expect(device.page.get_by_text("Eyes up!")).to_have_count(0)
        send(taught.console, "What a turn is worth")
        for device, child in seated(devices, taught, 1) if taught is standing else ():
            lock_in(device, child)
        key(taught.console, "4", "explain")
        for device, child in seated(devices, taught, 1):
            device.sees(f"You said: {child.guess}")
            explanation(device).fill(child.words)  # and the bell goes as they type
        end(taught, devices)
    overnight(own_server, devices)

    # Friday. Each child looks at their notebook, and hands the device on.
    everyone = [child for taught in classes for child in taught.children]
    for taught in classes:
        for device, child in seated(devices, taught, 2):
            scan(device, child)
            device.open("notebook").sees(child.words)
            shown = device.page.content()
            assert [one for one in everyone if one.words in shown] == [child]
            chip(device).click()
            device.sees("Class code, or the code on your card")
    for device in devices:
        device.ready().page.wait_for_function("!JSON.stringify(localStorage).includes('unsent')")
        left = device.open("notebook").page.evaluate("JSON.stringify(localStorage)")
        assert "thinks" not in left + device.page.content()

    for taught in classes:
        marks = teacher.open(f"marks?class={taught.link[-6:]}")
        with download(marks, "CSV", tmp_path).open(encoding="utf-8-sig") as file:
            rows = list(csv.DictReader(file))
        columns = (
            "Nickname",
            *(f"What a turn is worth: {c}" for c in ("guess", "explanation")),
        )
        assert sorted([row[column] for column in columns] for row in rows) == sorted(
            [one.nickname, str(one.guess), one.words] for one in taught.children
        )
    scores = {row["Nickname"]: row["Stand-up score"] for row in rows}
    assert scores[standing.children[0].nickname] == "5"
