"""Playing at a shared table. Each `Visit` is a device of its own."""

import json
import time
from dataclasses import replace

import pytest

from pages.ui.server.rooms import rooms
from pig_core import Rules
from pig_core.classroom import table_rows, tables
from pig_core.table.shared import MOVE_PATIENCE
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.play.player import frames


@pytest.fixture(autouse=True)
def _own_server(tmp_path, monkeypatch):
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path))
    monkeypatch.setattr(table_rows, "new_seed", lambda: "5eed")


def stored(visit, name):
    return json.loads(visit.device.get(name, "null"))


def sitting(visit):
    return rooms().tables.view(stored(visit, "room-table"), stored(visit, "room-token"))


def host(**saved):
    return Visit("play", **saved).click("Invite a friend")


def guest(of, **options):
    return Visit("play", {"table": stored(of, "room-table")}, **options)


def started(goal=100):
    ann = host(rules=Rules(goal=goal))
    bob = guest(ann)
    return ann.press("seats", {"start": True}), bob.run()


def press(visit, move):
    return visit.press("board", {"move": move, "at": frames(visit)[-1]["at"]})


def finish(*players):
    while (table := sitting(players[0]).table).playing:
        holds = table.match.game.turn_total >= 10
        press(players[table.awaited].run(), "hold" if holds else "roll")
    return [one.run() for one in players]


def pass_time(monkeypatch, seconds):
    later = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: later)


def test_an_invitation_has_a_code_a_link_and_a_picture():
    ann = host()
    assert f"http://school.test/play?table={sitting(ann).code}" in ann.text
    assert "QR code" in ann.text
    assert not ann.has("board")


def test_friends_join_by_the_link_on_play_and_on_home():
    ann = host()
    typed = f" {sitting(ann).code.lower()} "
    friends = [
        guest(ann),
        Visit("play").unfold("join-table").type("Table code", typed).click("Join the table"),
        Visit().type("Class, card or table code", typed, enter=True),
    ]
    for friend in friends:
        assert "Waiting for" in friend.component("seats")["html"]
        assert sitting(friend).person.name in ann.run().component("seats")["html"]
    assert "table" not in friends[0].app.query_params
    assert len(sitting(ann).table.people) == 4


@pytest.mark.parametrize(
    ("code", "words"), [("BBBBBBB", "No table has that code"), ("<b>", "has 7 letters")]
)
def test_a_wrong_link_says_so_above_the_solo_game(code, words):
    expect_notice(words)
    assert Visit("play", {"table": code}).component("board")["rolled"]


def test_a_full_table_says_so():
    ann = host()
    for number in range(9):
        rooms().tables.join(sitting(ann).code, f"token {number}")
    expect_notice("That table is full")
    assert not guest(ann).has("seats")


def test_the_host_sets_the_table_and_a_guest_cannot():
    ann = host()
    bob = guest(ann)
    assert "<button" not in bob.component("seats")["html"]
    expect_notice("Only the host")
    bob.press("seats", {"start": True})
    ann.press("seats", {"computers": ["fox"]}, {"goal": 30}, {"start": True})
    match = sitting(bob).table.match
    assert (match.game.players[2], match.rules.goal) == ("Fox", 30)
    assert "Pig to 30" in bob.run().text


def test_only_the_mover_moves_and_nobody_is_sent_a_throw_early():
    ann, bob = started()
    assert [one.component("board")["open"] for one in (ann, bob)] == [True, False]
    assert [one["rolled"] for one in frames(ann) + frames(bob)] == [None, None]
    expect_notice("It is not your turn")
    press(bob, "roll")
    press(ann, "roll")
    ((face,),) = sitting(ann).table.match.throws
    for player in (ann, bob.run()):
        assert f"Rolled {face}" in frames(player)[-1]["scene"]


@pytest.mark.parametrize("sent", [{"at": None}, {"at": "junk"}, {"move": "faces", "faces": [6]}])
def test_a_press_that_the_shared_board_never_sends_is_refused(sent):
    ann, _ = started()
    expect_notice("did not count")
    ann.press("board", {"move": "roll", "at": frames(ann)[0]["at"]} | sent)
    assert sitting(ann).table.match.throws == ()


def test_a_tab_is_sent_every_move_that_it_missed_and_a_new_one_only_the_latest():
    ann = host().press("seats", {"computers": ["goat", "lamb"]}, {"start": True})
    press(ann, "hold")
    code, moves = sitting(ann).code, sitting(ann).table.move_id.moves
    assert moves >= 3
    for _ in range(2):
        assert [one["at"] for one in frames(ann)] == [f"{code}.0.{n}" for n in range(moves + 1)]
        ann.run()
    assert [one["at"] for one in frames(Visit("play", saved=ann.device))] == [f"{code}.0.{moves}"]


def test_a_game_ends_with_a_verdict_and_either_player_starts_the_next():
    ann, bob = finish(*started(goal=20))
    assert all("Show the numbers" in one.text for one in (ann, bob))
    press(bob, "again")
    press(ann, "again")
    assert sitting(ann).table.move_id == (1, 0)


def test_a_latecomer_watches_until_the_next_game():
    ann, bob = started(goal=20)
    cat = guest(ann)
    assert "You are watching" in cat.text
    assert cat.component("board")["noButtons"]
    assert f"{sitting(cat).person.name} is watching" in ann.run().text
    finish(ann, bob)
    assert "You are watching" not in press(cat.run(), "again").text


def test_a_computer_takes_over_and_the_player_comes_back(monkeypatch):
    ann, bob = started()
    assert "press" not in ann.component("take_over")["offer"]
    assert bob.component("take_over")["offer"]["seconds"] > 0
    pass_time(monkeypatch, MOVE_PATIENCE)
    bob.press("take_over", bob.run().component("take_over")["offer"]["press"])
    assert f"A computer is playing for {sitting(ann).person.name}" in bob.text
    assert "A computer is playing for you" in ann.run().text
    assert not any(one["open"] for one in frames(ann))
    ann.click("I’m back")
    press(bob.run(), "hold")
    assert frames(ann.run())[-1]["open"]


def test_a_watcher_whose_players_have_all_gone_can_start_again():
    ann, bob = started()
    cat = guest(ann)
    for player in (ann, bob):
        player.click("Leave the table")
    assert "Everyone in this game has gone" in cat.run().text
    assert frames(cat.click("Start a new game"))[-1]["open"]


def test_the_solo_game_waits_and_the_code_gets_a_seat_back():
    ann, bob = started()
    cat = press(Visit("play"), "roll")
    solo, at = cat.device["match"], cat.component("board")["at"]
    name = sitting(cat.go("play", {"table": sitting(ann).code})).person.name
    assert cat.click("Leave the table").component("board")["at"] == at
    assert cat.device["match"] == solo
    assert sitting(cat.unfold("join-table").click("Join the table")).person.name == name
    assert f"At a table, as {sitting(bob).person.name}" in [
        link.proto.label for link in bob.go("rules").app.get("page_link")
    ]


def test_going_back_to_the_link_does_not_seat_someone_who_has_left():
    ann = host()
    bob = guest(ann).click("Leave the table")
    assert bob.go("play", {"table": sitting(ann).code}).has("board")
    assert sitting(ann).table.members == [0]


def test_someone_who_is_removed_is_told():
    ann = host()
    bob = guest(ann)
    ann.press("seats", {"remove": 1})
    expect_notice("The host has taken you off")
    assert bob.run().has("board")


def test_an_expired_table_says_so(monkeypatch):
    ann, _ = started()
    pass_time(monkeypatch, tables.KEPT_FOR_HOURS * 3600 + 1)
    expect_notice("Your table has closed")
    assert stored(ann.run(), "room-table") is None


def test_the_link_in_a_second_tab_is_the_same_player():
    ann = host()
    expect_notice("This device is at the table already")
    assert sitting(guest(ann, saved=ann.device)).table.members == [0]


def test_the_next_student_at_a_device_gets_a_seat_of_their_own():
    ann = host()
    bob = guest(ann)
    expect_notice("This device is at the table already")
    cat = guest(ann, saved=bob.device, arrived=True)
    assert f"Welcome back, <b><bdi>{sitting(bob).person.name}" in cat.text
    cat.click("Not you?").click("Erase everything")
    assert (sitting(cat).me, sitting(ann).table.members) == (2, [0, 2])


def test_a_student_who_is_dealt_finds_their_table_until_the_class_moves_on():
    key = rooms().create(Rules())
    students = [Visit("class", {"code": rooms().room(key).code}) for _ in range(2)]
    rooms().deals.deal(key)
    for student in students:
        assert "Table 1" in student.go("play").text
        assert "Leave the table" not in student.buttons
    (mover,) = (one for one in students if one.component("board")["open"])
    press(mover, "roll")
    assert len(rooms().deals.tables(key)[0].games[0].peoples_moves) == 1
    rooms().lead(key, lambda plan: replace(plan, activity=""))
    assert mover.go("play").component("board")["rolled"]


def test_a_damaged_file_leaves_the_solo_game_and_the_seat():
    ann = host()
    file = rooms().database.path
    whole = file.read_bytes()
    file.write_bytes(b"not a database" * 100)
    expect_notice("Your table cannot be opened just now")
    assert ann.run().has("board")
    file.write_bytes(whole)
    assert ann.run().has("seats")


@pytest.mark.parametrize("number", [-1, 99])
def test_a_press_about_nobody_is_refused(number):
    expect_notice("no such player")
    ann = host()
    guest(ann)
    ann.run().press("seats", {"remove": number}).press("take_over", [number, [-1, 0]])
    assert [one.status for one in sitting(ann).table.people] == ["here", "here"]


def test_erasing_a_device_does_not_seat_it_at_a_table_that_it_left():
    ann = host()
    bob = guest(ann, name="Bob").click("Leave the table")
    bob.click("Not you?").click("Erase everything")
    assert sitting(ann).table.here == [0]


def test_a_class_code_with_a_character_too_many_is_not_taken_for_a_table():
    expect_notice("No class or table has that code")
    assert Visit("class").type("Class code", "BCDFGHJ", enter=True).refusals


def test_a_slow_player_is_warned_before_the_others_can_go_on_without_them():
    warning, offer = (one.run().component("take_over")["offer"] for one in started())
    assert "press" not in warning
    assert 0 < warning["seconds"] < offer["seconds"] - 10


def test_whoever_is_left_alone_is_told_who_they_will_play():
    ann, bob = started(goal=10)
    finish(ann, bob)
    name = sitting(ann).person.name
    ann.click("Leave the table")
    assert f"{name} has left." in bob.run().text
    assert "Goat will play you" in bob.text
