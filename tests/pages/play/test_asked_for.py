"""A game that is asked for away from Play is never hidden by an old table or an old result."""

import msgspec
import pytest

from pages.ui.server.rooms import rooms
from pig_core import Rules
from pig_core.rule_words.recipes import NamedRule
from pig_core.table.match import Match
from pig_core.table.seating import MINE, Seat, Table
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.live_class.classroom import classroom
from tests.pages.play.test_friends import host

LINK = {"game": "big-pig", "opponent": "owl"}
BOLD = NamedRule("Bold", "hold at 30")
STILL_SEATED = "You are still at this table"


@pytest.fixture(autouse=True)
def _own_server(tmp_path, monkeypatch):
    monkeypatch.setenv("PIG_LAB_DATA", str(tmp_path))


def won_against(opponent):
    """The saved work of someone who has just won."""
    rules, table = Rules(goal=6), Table((Seat(), opponent))
    return {"rules": rules, "table": table, "match": Match(rules, table, 1, throws=((6,), ()))}


def is_over(visit):
    work = visit.app.session_state.get("class-folder") or visit.storage
    return work.values["match"].game.winner is not None


@pytest.mark.parametrize("page", ["play", "home"])
def test_an_old_table_offers_the_game_of_a_link(page):
    expect_notice(STILL_SEATED)
    ann = Visit(page, LINK, host().device, opened=True).go("play")
    assert "Big Pig to 100 against Owl" in ann.notices[0]
    ann = Visit("play", saved=ann.device).click("Leave and play it")
    assert ann.has("board")
    assert "Big Pig to 100" in ann.text


def test_staying_at_the_table_lasts_through_a_refresh():
    expect_notice(STILL_SEATED)
    ann = Visit("play", LINK, host().device, opened=True).click("Stay here")
    ann = Visit("play", LINK, ann.device)
    assert ann.has("seats")
    assert not ann.notices


def test_a_table_opened_after_a_link_hides_nothing():
    assert not Visit("home", LINK, opened=True).go("play", {"table": seat(host())}).notices


def seat(visit):
    return visit.saved("room-table")


def test_an_old_table_does_not_hide_the_rules_of_a_link():
    assert "How to play Big Pig" in Visit("rules", LINK, host().device, opened=True).text


def test_an_old_table_offers_the_game_that_a_class_is_sent_to():
    expect_notice(STILL_SEATED)
    teacher, ann = classroom(rules=Rules(goal=50))
    ann.go("play").click("Invite a friend")
    teacher.send("play")
    assert "Pig to 50" in ann.run().notices[0]


def test_an_old_table_offers_the_game_against_a_strategy():
    expect_notice(STILL_SEATED)
    ann = host(strategies=[BOLD]).go("lab").click("Play against it").go("play")
    assert "against Bold" in ann.notices[0]


@pytest.mark.parametrize("last", [Seat("goat"), Seat(MINE, strategy=BOLD)])
def test_play_against_it_opens_a_new_game(last):
    ann = Visit("lab", strategies=[BOLD], **won_against(last)).click("Play against it").go("play")
    assert not is_over(ann)
    assert ann.storage.values["match"].table.seats[1].strategy == BOLD


def test_a_link_opens_a_new_game_but_a_refresh_keeps_the_result():
    link, saved = {"goal": "6", "opponent": "goat"}, won_against(Seat("goat"))
    assert is_over(Visit("play", link, **saved))
    assert not is_over(Visit("play", link, opened=True, **saved))


def test_a_class_is_sent_to_a_new_game_but_fetching_stragglers_keeps_a_result():
    saved = won_against(Seat("goat"))
    teacher, _ = classroom(rules=saved["rules"])

    def winner():
        student = teacher.student()
        work = {name: msgspec.json.encode(saved[name]).decode() for name in ("table", "match")}
        rooms().work.keep(teacher.code, student.saved("room-token"), work)
        return student.run()

    away, there = winner(), winner().go("play")
    teacher.send("play")
    assert not is_over(away.run().go("play"))
    assert is_over(there.run())
