from urllib.parse import urlencode

import pytest

from pages.ui.state.links import Link
from pig_core import PigError, Rules
from pig_core.rule_words.recipes import NamedRule
from pig_core.table.seating import Seat, Table
from tests.notices import expect_notice
from tests.pages.driver import Visit


@pytest.mark.parametrize(
    "link",
    [
        Link(Rules()),
        Link(Rules("two-dice", rounds=5, head_start=4), Seat("owl"), 3),
        Link(Rules(goal=50, last_turn=True, faces=["out", 2, "wipe"], weights=[4, 8, 1])),
        Link(Rules("big-pig", 200, 8, 8), Seat("owl"), 0),
        Link(Rules(), Seat("custom", threshold=33, chase=4), 12),
        Link(Rules(), Seat("mine", strategy=NamedRule("Challenger", "Rolls ≥ 4 or score + 1 > 9"))),
    ],
)
def test_a_link_reads_back(link):
    assert Link.read({name: str(value) for name, value in link.query().items()}) == link


def test_a_link_may_be_typed_loosely():
    link = Link.read({"Game": " Two Dice", "GOAL": "050 ", "opponent": "Owl", "utm_source": "x"})
    assert link == Link(Rules("two-dice", 50), Seat("owl"))


@pytest.mark.parametrize(
    "query",
    [
        {"goal": "lots"},
        {"goal": "9" * 5000},
        {"sides": "4", "bust": "6"},
        {"opponent": "7"},
        {"seed": "-1"},
        {"game": ""},
    ],
)
def test_a_bad_link_opens_with_defaults_and_a_notice(query):
    expect_notice("This link has a mistake")
    with pytest.raises(PigError):
        Link.read(query)
    visit = Visit("play", query)
    assert "This link has a mistake" in visit.text
    assert "First to 100" in visit.component("board")["scene"]


def test_a_link_gives_way_to_later_changes():
    visit = Visit("rules", {"game": "big-pig", "goal": "50"})
    assert "How to play Big Pig" in visit.text
    visit.type("Goal", 60).run()
    assert "of 60 wins" in visit.text
    assert not visit.app.query_params


def test_a_link_leaves_alone_what_it_does_not_carry():
    table = Table((Seat(name="Ann"), Seat("goat", "Billy")), first="roll", real_dice=True)
    visit = Visit("play", {"opponent": "goat"}, table=table)
    assert visit.storage.values["table"] == table
    visit = Visit("play", {"opponent": "owl"}, table=table)
    assert visit.storage.values["table"] == table.with_seat(1, Seat("owl"))


def test_a_link_to_a_game_with_the_usual_ending_names_nothing_more():
    assert urlencode(Link(Rules("big-pig", 50)).query()) == "game=big-pig&goal=50&sides=6&bust=1"


def test_a_link_to_invent_a_game_leaves_the_rules_alone():
    visit = Visit("invent", {"faces": "out,2,5", "rounds": "3"}, rules=Rules(goal=50))
    assert visit.run().saved("rules")["goal"] == 50
    assert not visit.saved("room-game-asked-for")
