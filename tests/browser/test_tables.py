"""Three friends at one table, each in a browser of their own."""

import re
import secrets
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from pig_core import Rules
from pig_core.classroom.store import Rooms
from tests.browser.access import faults
from tests.browser.student import LAPTOP, PHONE
from tests.browser.wifi import Wifi

SEED, FACES = "5eed5eed5eed5eed5eed0003", (6, 4, 5, 3)  # and the first rolls that it gives
POSITION = r"\.0\.(\d+)"  # after the table's code: the first game, and the number of moves


def edit(server, statement, *values):
    with closing(sqlite3.connect(server.rooms_file)) as db, db:
        return db.execute(statement, values).fetchall()


def board(player):
    return player.page.locator(".board")


def all_at(players, code, moves):
    for player in players:
        expect(board(player)).to_have_attribute("data-at", f"{code}.0.{moves}")


def roll(player):
    expect(player.roll).to_have_attribute("aria-disabled", "false")
    player.wait_out_a_double_click()
    player.roll.click()


def faces(player):
    return [one.get_attribute("aria-label") for one in player.dice.all()]


def sit_down(student, server, third_at=None):
    ann = student("/play", at=server)
    ann.button("Invite a friend").click()
    code = ann.text_of(".invitation .code")
    bob = student(ann.text_of(".invitation .address"), PHONE, at=server)
    cat = student("/", at=third_at or server)
    cat.page.get_by_label("Class, card or table code").fill(code.lower())
    cat.button("Join").dblclick()
    cat.sees("Waiting for")
    expect(ann.page.locator(".friends-places [data-who]")).to_have_count(3)
    edit(server, "UPDATE tables SET seed = ? WHERE code = ?", SEED, code)
    ann.button(re.compile("^Start$")).click()
    all_at([ann, bob, cat], code, 0)
    return ann, bob, cat, code


@pytest.mark.animated
def test_everyone_sees_each_roll_and_nobody_sees_one_early(student, server):
    *players, code = ann, bob, _, _ = sit_down(student, server)
    heard = []
    for player in players:
        player.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda sent: heard.append(sent))
        )
        player.refresh()

    def everything_heard():
        return " ".join(one if isinstance(one, str) else one.decode("latin-1") for one in heard)

    for made in range(3):
        all_at(players, code, made)
        assert max(map(int, re.findall(code + POSITION, everything_heard()))) == made
        told = {int(face) for face in re.findall(r"Rolled (\d)", everything_heard())}
        assert told == set(FACES[:made])
        expect(bob.roll).to_have_attribute("aria-disabled", "true")
        bob.roll.click(force=True)
        bob.page.keyboard.press("h")
        roll(ann)
    all_at(players, code, 3)
    for player in players:
        assert faces(player) == [f"Rolled {face}" for face in FACES[:3]]
    assert SEED not in everything_heard()
    assert str(int(SEED, 16)) not in everything_heard()

    ann.hold.click()
    roll(bob)
    all_at(players, code, 5)
    expect(ann.roll).to_have_attribute("aria-disabled", "true")


def test_a_refresh_a_dropped_line_and_a_killed_server_lose_nothing(student, own_server):
    with Wifi(own_server, delay=0.05) as wifi:
        *players, code = ann, bob, cat, _ = sit_down(student, own_server, third_at=wifi)
        roll(ann)
        all_at([ann.refresh(), bob.refresh(), cat], code, 1)

        wifi.drop()
        roll(ann)
        all_at([ann, bob], code, 2)
        wifi.restore()
        all_at(players, code, 2)

        own_server.kill()
        roll(ann)
        expect(board(ann)).to_have_class(re.compile("unanswered"))
        own_server.start()
        all_at(players, code, 3)
        roll(ann)
        all_at(players, code, 4)
        for player in players:
            assert faces(player) == [f"Rolled {face}" for face in FACES[:4]]


def test_a_computer_takes_over_from_someone_who_has_gone(student, server):
    ann, bob, cat, code = sit_down(student, server)
    offer = bob.button("Let a computer play for them")
    expect(offer).to_be_hidden()
    ann.page.goto("about:blank")
    waited = (
        "UPDATE tables SET waiting_since = waiting_since - 27, count = count + 1 WHERE code = ?"
    )
    edit(server, waited, code)
    offer.click()
    cat.sees("A computer is playing for")
    expect(bob.roll).to_have_attribute("aria-disabled", "false")

    ann.open("/play").sees("A computer is playing for you")
    ann.button("I’m back").click()
    expect(cat.page.get_by_text("A computer is playing for")).to_have_count(0)
    for leaving in (bob, cat):
        leaving.button("Leave").click()
        leaving.button("Leave the table").click()
        expect(leaving.button("Invite a friend")).to_be_visible()
    expect(ann.roll).to_have_attribute("aria-disabled", "false")


def offered_a_take_over(student, server, at):
    """A phone with its browser's bars showing, at a table where the player to move is idle."""
    tables = Rooms(server.rooms_file).tables
    code = tables.open(Rules(), host := secrets.token_hex())
    for number in range(2):
        tables.join(code, f"{host} {number}")
    bob = student(f"/play?table={code}", PHONE | {"height": 664}, at=at)
    bob.sees("Waiting for")
    tables.start(code, host)
    edit(server, "UPDATE tables SET waiting_since = 0, count = count + 1 WHERE code = ?", code)
    bob.sees("Let a computer play for them")
    return bob


def test_the_offer_to_take_over_covers_no_button_and_goes_with_the_line(student, server, wifi):
    bob = offered_a_take_over(student, server, wifi)
    offer = bob.page.locator(".take-over")
    top, height = (offer.bounding_box()[side] for side in ("y", "height"))
    for button in (bob.roll, bob.hold, bob.button("Leave")):
        box = button.bounding_box()
        assert box["y"] >= top + height or box["y"] + box["height"] <= top
    wifi.drop()
    bob.sees("No connection")
    assert offer.is_hidden()
    wifi.restore()
    expect(offer).to_be_visible()


@pytest.mark.parametrize(("scheme", "size"), [("dark", PHONE), ("light", LAPTOP)])
def test_a_full_table_suits_a_screen_reader_and_a_keyboard(student, server, scheme, size):
    ann = student("/play", size, color_scheme=scheme)
    ann.button("Invite a friend").click()
    code = ann.text_of(".invitation .code")
    for number in range(8):
        Rooms(server.rooms_file).tables.join(code, f"friend {number}")
    ann.button("Add Goat").press("Enter")
    expect(ann.button("Remove Goat")).to_be_visible()
    expect(ann.button("Add Goat")).to_be_focused()
    found = faults(ann)
    ann.button(re.compile("^Start$")).press("Enter")
    expect(ann.roll).to_be_in_viewport(ratio=1)
    assert found + faults(ann) == []
