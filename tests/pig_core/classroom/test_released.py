"""Every released database opens whole."""

import json
import math
import time
from dataclasses import replace

import msgspec
import pytest

from pig_core import PigError, Rules
from pig_core.classroom import access, codes, report
from pig_core.classroom.backups import CLASS_TABLES
from pig_core.classroom.marks import Feedback
from pig_core.classroom.store import Rooms
from pig_core.classroom.work_key import WorkKey, key_named
from pig_core.table.stand_up import StandUp
from tests.pig_core.classroom.school import (
    DAY,
    ESSAY,
    GUESS,
    RELEASED,
    TERM,
    by_link,
    query,
    released,
)

KEY, CODE = "fixture key", "TBHHFK"
NICKNAMES = TERM["nicknames"]
each_version = pytest.mark.parametrize("name", RELEASED[:4])


@pytest.fixture
def term(path, wait):
    """The school of `term-4`, upgraded on the next day."""
    wait(TERM["made"] + DAY - time.time())
    return released(path, "term-4")


@pytest.fixture
def still_led(monkeypatch):
    """A period does not lapse, so a plan reads as it was left."""
    monkeypatch.setattr(access, "LEADS_FOR_HOURS", math.inf)


def key_to(db, name):
    return by_link(db, TERM["classes"][name]["key"])


def device(browser, name):
    return TERM["classes"][name]["code"], json.loads(TERM["browsers"][browser]["room-token"])


@pytest.mark.parametrize("name", RELEASED)
def test_an_upgraded_file_has_todays_tables_and_loses_no_row(path, tmp_path, name):
    db = released(path, name)
    tables = {table for (table,) in query(path, "SELECT name FROM sqlite_master")}
    kept = {
        "rooms": "code, used",
        "shares": "student, topic, setting, value",
        "work": "student, text, at",
        "feedback": "student, lesson, comment, read, projected",
        "tables": "code, seed, state, room, deal, number",
        "table_people": "code, person, token_hash, student",
        "table_games": "code, game, state",
    }
    queries = [f"SELECT {columns} FROM {one}" for one, columns in kept.items() if one in tables]
    before = [sorted(query(path, one), key=repr) for one in queries]
    db.stale([])
    assert [sorted(query(path, one), key=repr) for one in queries] == before
    assert query(path, "PRAGMA foreign_key_check") == []
    assert all(
        item == "strategies" or key_named(item) for (item,) in query(path, "SELECT name FROM work")
    )
    Rooms(tmp_path / "new").create(Rules())
    schema = "SELECT sql FROM sqlite_master ORDER BY name"
    assert query(path, schema) == query(tmp_path / "new", schema)


@each_version
@pytest.mark.usefixtures("still_led")
def test_every_version_opens_whole(path, name):
    db = released(path, name)
    key = by_link(db, KEY)
    room, member = db.room(key), db.sign_ins.member(CODE, "fixture token")
    assert (room.plan.activity, room.plan.rules) == ("class", Rules("big-pig"))
    assert (room.plan.locked, member.consent) == (True, "unasked")
    assert [row[1:] for row in report.rows(db, key) if row[0] == member.nickname] == [
        ("joined", "", "", ""),
        ("stand-up game", "", "score", 16),
        ("guess in /turns, Pig to 100", "", "choice", 18),
        ("guess in /turns, Pig to 100", "", "wording", "18"),
        ("rolls of 6-sided dice", "", "counts 3", 2),
        ("rolls of 6-sided dice", "", "order", "3 3"),
        ("work in /turns", "Pig to 100", "guess", 18),
    ]
    assert db.stale([room.stamp, member.stamp, db.work.stamp(key), db.game_stamp(CODE)]) == set()
    db.delete(key)
    query(path, "DELETE FROM table_people WHERE code IN (SELECT code FROM tables)")
    left = [one.name for one in CLASS_TABLES if query(path, f"SELECT * FROM {one.name}")]
    assert left == ["tables"] * (name == "rooms-4")  # a table of friends


@each_version
def test_a_class_of_every_version_can_be_dealt_into_tables(path, name):
    db = released(path, name)
    key, member = by_link(db, KEY), db.sign_ins.member(CODE, "fixture token")
    db.deals.deal(key)
    sitting = db.tables.view(db.deals.my_table(CODE, "fixture token"), "fixture token")
    assert member.nickname in sitting.table.match.game.players


def test_those_who_were_out_under_version_4_are_still_out(path):
    db = released(path, "rooms-4")
    for status in ("left", "moved", "removed", "cleared"):
        why = "signed out" if status in ("left", "moved") else "off the class list"
        with pytest.raises(PigError, match=why):
            db.sign_ins.member(CODE, f"{status} token")
    with pytest.raises(PigError, match="does not open"):
        by_link(db, "deleted key")
    assert db.marks.my_feedback(CODE, "returned token")["risk", "explanation"].score == 2
    assert db.marks.my_placing(CODE, "returned token").place == 1


def test_the_next_student_gets_no_number_that_has_been_used(term, path):
    (highest,) = query(path, "SELECT max(id) FROM students")[0]
    assert term.register.add(key_to(term, "game"), ["New"])[0] > highest


def test_tables_saved_by_version_4_play_on_with_the_same_dice(path, monkeypatch):
    db = released(path, "rooms-4")
    [(then,)] = query(path, "SELECT max(used) FROM tables")
    monkeypatch.setattr(time, "time", lambda: then)
    table = db.tables.view("8M6HTYQ", "friend token").table
    assert table.match.game.players == ("Lucky Lemur", "Bold Seal", "Fox")
    assert table.match.game.position[:4] == ((8, 10, 0), 0, 0, 0)
    db.tables.move("8M6HTYQ", "host token", False, table.move_id)
    assert db.tables.view("8M6HTYQ", "host token").table.match.throws[-1] == (1,)
    (dealt,) = db.deals.tables(by_link(db, KEY))
    assert [one.game.winner for one in dealt.games] == [1, None]


def test_a_student_removed_under_version_1_is_no_longer_named(path):
    db = released(path, "rooms-1", "UPDATE students SET status = 'removed' WHERE id = 1;")
    assert (db.game(CODE).rounds[0].sat, db.game(CODE).rounds[0].total) == ({}, 16)
    assert b"Swift Zebra" not in path.read_bytes()
    with pytest.raises(PigError, match="off the class list"):
        db.sign_ins.member(CODE, "fixture token")


@pytest.mark.usefixtures("still_led")
def test_the_first_releases_guesses_show_in_the_marks(path):
    db = released(path, "lesson-1")
    key = key_to(db, "first")
    assert {one.name: one.text for one in db.work.of_class(key)} == {
        WorkKey("turns", "guess").name: "12",
        WorkKey("two-dice", "guess", Rules("two-dice", 1000, 8, 3)).name: "16",
    }
    assert (db.room(key).plan.step, len(db.shares(key))) == ("explain", 4)


def test_a_class_left_in_mid_lesson(term, request):
    key, ann = key_to(term, "lesson"), term.sign_ins.member(*device("ann", "lesson"))
    request.getfixturevalue("still_led")
    plan = term.room(key).plan
    assert (plan.activity, plan.step, plan.paused) == ("turns", "experiment", True)
    assert (ann.nickname, ann.room.plan.paused) == (NICKNAMES["ann"], False)
    names = [one.name for one in term.register.cards(key)]
    assert names == ["Ann Realname", "Bob Ó Súilleabháin", "Cy Tanaka", ""]
    words = "The die has no memory."
    assert term.room(key).plan.tasks_set("risk") == ["explanation", "check"]
    assert term.marks.feedback(key) == {
        (ann.number, "risk", "explanation"): Feedback(2, "Well put.", words, words)
    }
    texts = term.work.open(*device("ann", "lesson")).texts
    assert (texts[ESSAY], texts[GUESS]) == (json.dumps(words), "0")
    assert json.loads(texts["strategies"]) == [{"name": "Ann's rule", "rule": "turn_total >= 10"}]
    assert json.loads(texts[WorkKey("samples", "trials", seed=7).name]) == {"seed": 7, "count": 10}
    assert json.loads(texts[WorkKey("loaded-die", "dealt").name])["count"] == 50
    assert json.loads(texts[WorkKey("loaded-die", "dealt-verdict").name])["accused"]


def test_a_class_left_in_its_stand_up_game(term):
    key, dee, eve = key_to(term, "game"), NICKNAMES["dee"], NICKNAMES["eve"]
    assert term.room(key).plan.lessons == ("risk", "two-dice")
    game = term.game(key.code)
    assert (game.score(dee), game.score(eve), game.current.total) == (4, 10, 5)
    assert [one.nickname for one in term.marks.tournament(key).placings][:2] == [eve, dee]
    essays = [one.text for one in term.work.of_class(key) if one.name == ESSAY]
    assert essays[1:] == ['"Dee finished this at home."', '"Eve wrote this before she left."']
    assert term.sign_ins.member(*device("moved-to", "game")).nickname == dee


@pytest.mark.parametrize("browser", ["left", "moved-from"])
def test_a_device_whose_student_had_gone_is_not_signed_in_or_told_of_a_removal(term, browser):
    with pytest.raises(PigError, match="signed out"):
        term.sign_ins.member(*device(browser, "game"))


def test_only_the_unused_return_code_works_and_only_for_its_week(term, wait):
    used, unused = (
        codes.tidy_code(TERM["secrets"][f"{one}-return-code"]) for one in ("used", "unused")
    )
    bob = term.sign_ins.with_card(unused, "a new device")
    assert bob.nickname == NICKNAMES["bob"]
    assert "Bob thinks" in term.work.open(bob.room.code, "a new device").texts[ESSAY]
    for typed, days in [(used, 0), (unused, 7)]:
        wait(days * DAY)
        with pytest.raises(codes.UnknownCodeError):
            term.sign_ins.with_card(typed, "another")
    assert term.sign_ins.with_card(bob.card, "another").number == bob.number


@pytest.mark.parametrize(("browser", "consent"), [("said-no", "no"), ("not-asked", "unasked")])
def test_writing_is_not_kept_until_a_student_says_yes(term, path, browser, consent):
    theirs, trials = device(browser, "first"), WorkKey("turns", "trials").name
    private = {WorkKey("turns", "explanation").name: '"Private"', "strategies": "[]", GUESS: "1"}
    assert term.sign_ins.member(*theirs).consent == consent
    term.lead(key_to(term, "first"), lambda plan: replace(plan, activity="turns"))
    assert term.work.keep(*theirs, private | {trials: "{}"}).withheld == private.keys()
    assert term.work.open(*theirs).texts[trials] == "{}"
    assert b"Private" not in path.read_bytes()
    term.work.consent(*theirs, agrees=True)
    assert term.work.keep(*theirs, private).withheld == set()


def test_a_lesson_that_is_no_longer_led_gets_nothing_from_a_student_who_said_no(term):
    trials = WorkKey("turns", "trials").name
    assert term.work.keep(*device("said-no", "first"), {trials: "{}"}).withheld == {trials}


def test_a_class_that_was_nearly_due_is_kept_afresh(term, wait):
    wait(179 * DAY)
    term.expiry.sweep()
    assert not term.expiry.retention(key_to(term, "game")).ends_soon


def test_a_game_that_had_finished_stays_in_the_marks_after_a_new_one(path):
    finished = StandUp(Rules(), 1, (NICKNAMES["dee"],)).roll((6,)).end_round()
    db = released(
        path, "term-4", f"UPDATE rooms SET game = X'{msgspec.json.encode(finished).hex()}';"
    )
    db.play(key := key_to(db, "game"), lambda game: game.again(Rules()))
    assert db.game_scores(key) == {NICKNAMES["dee"]: 6}
