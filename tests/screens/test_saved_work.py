import json
from pathlib import Path

import pytest

from pages.ui.state.browser_storage import EVERYTHING, Snapshot, Store
from pages.ui.state.links import Link
from pig_core import PigError, Rules
from pig_core.table.seating import Seat, Table
from pig_core.written_rule.recipes import Saved
from tests.screens.driver import Visit

VERSION_1 = json.loads(
    (Path(__file__).parents[1] / "fixtures/saved-work-1.json").read_text("utf-8")
)
PAGES = [
    "lab",
    "notebook",
    "teacher",
    "winning",
    "two-dice",
    "home",
    "stand_up",
    "our_dice",
    "classroom",
    "play",
    "rules",
    "risk",
    "turns",
    "thresholds",
]


def test_version_1_opens_whole():
    visit = Visit("play", saved=VERSION_1)
    assert "Zoë" in visit.component("board")["scene"]
    assert visit.component("board")["hold"] == "bank 9"
    assert "You won 2, lost 1" in visit.widget("radio", "Your opponent").proto.captions[1]
    assert "Your guess, 15, fitted" in visit.text
    assert visit.go("risk").field("A friend")["text"] == "Dice have no memory."
    assert "You said: **15**" in visit.go("turns").text
    assert visit.go("thresholds").component("slider")["value"] == 30
    assert "Bold" in visit.go("lab").text
    assert visit.field("Hold")["text"] == "rolls >= 4"
    assert "Hold at 22 points or after 7" in visit.set("button_group", "How to", "build").text
    assert visit.go("two-dice").component("grid")["html"].count('pressed="true"') == 2
    assert "Yes! Rolling wins" in visit.go("winning").text
    assert visit.go("notebook").field("Your name")["text"] == "Zoë"
    assert "Sat on 5: <bdi>Al" in visit.go("stand-up").text
    assert "Read 26 rolls" in visit.go("our-dice").text
    assert not visit.store.damaged
    assert "**2 times** in 3 rolls" in visit.set("button_group", "Where", "Tap").text
    assert set(VERSION_1) <= set(visit.store.values)


@pytest.mark.parametrize(
    "junk", ["{", "[[" * 5000, '"\ud800"', "-1", '{"goal": 0, "seats": [], "seed": -1}']
)
def test_damaged_work_gives_a_notice_and_a_working_app(junk):
    visit = Visit(saved=dict.fromkeys(VERSION_1, junk))
    for page in PAGES:
        assert "Some saved work was damaged" in visit.go(page).text
    assert "damaged" not in visit.click("OK").text


def test_one_damaged_item_costs_only_itself():
    illegal = VERSION_1["match"].replace("[4]", "[9]")
    visit = Visit("play", saved=VERSION_1 | {"match": illegal})
    assert visit.store.damaged.keys() == {"match"}
    assert visit.click("OK").store.texts.keys() == VERSION_1.keys() - {"match"}


def test_a_snapshot_keeps_writes_that_the_browser_has_not_made_yet():
    store = Store()
    store.write("done", "1")
    store.write("pending", "2")
    store.load(Snapshot({"done": "3", "pending": "0", "other tab": "4"}, applied=1))
    assert store.texts == {"done": "3", "pending": "2", "other tab": "4"}
    store.clear()
    store.load(Snapshot({"done": "3"}, applied=2))
    assert (store.texts, list(store.writes)) == ({}, [EVERYTHING])


@pytest.mark.parametrize(
    "link",
    [
        Link(Rules()),
        Link(Rules("big-pig", 200, 8, 8), Seat("owl"), 0),
        Link(Rules(), Seat("custom", threshold=33, chase=4), 12),
        Link(Rules(), Seat("mine", strategy=Saved("Challenger", "Rolls ≥ 4 or score + 1 > 9"))),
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


@pytest.mark.parametrize(
    "rules", [Rules(), Rules("big-pig", 2, 2, 2), Rules("two-dice", 1000, 20, 8)], ids=str
)
def test_the_rules_page_steps_through_its_examples(rules):
    visit = Visit("rules", rules=rules)
    for _ in range(4):
        visit.click("Next")
    assert "banked" in visit.text or "You win" in visit.text
    assert len(visit.component("printer")["sheets"]) == 3


def test_dismissing_the_notice_spares_work_saved_since():
    store = Store()
    store.load(Snapshot({"match": "{"}))
    store.write("match", "null")
    store.load(Snapshot({"match": "null"}, applied=1))
    store.drop_damaged()
    assert store.texts == {"match": "null"}


def test_a_link_leaves_alone_what_it_does_not_carry():
    table = Table((Seat(name="Ann"), Seat("goat", "Billy")), first="roll", real_dice=True)
    visit = Visit("play", {"opponent": "goat"}, table=table)
    assert visit.store.values["table"] == table
    visit = Visit("play", {"opponent": "owl"}, table=table)
    assert visit.store.values["table"] == table.with_seat(1, Seat("owl"))
