import json

import pytest

from pages.ui.state.browser_storage import EVERYTHING, BrowserStorage, Snapshot
from pig_core.classroom.released_names import read_name
from tests.fixtures import FIXTURES
from tests.notices import expect_notice
from tests.pages.driver import Visit
from tests.pages.play.player import cards

VERSION_1 = json.loads((FIXTURES / "saved-work-1.json").read_text("utf-8"))
RENAMED = {read.key.name if (read := read_name(n)) else n: text for n, text in VERSION_1.items()}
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
    expect_notice("It holds at 10")
    visit = Visit("play", saved=VERSION_1)
    assert "Zoë" in visit.component("board")["scene"]
    assert visit.component("board")["hold"] == "bank 9"
    assert "Won 2, lost 1" in cards(visit)["lamb"]
    assert "Your guess, 15, fitted" in visit.text
    assert visit.go("risk").field("A friend")["text"] == "Dice have no memory."
    assert visit.unfold("deeper-risk").widget("selectbox", "Does any face").value == int(
        VERSION_1["risk-face-pig-100-6-1"]
    )
    assert "You said: **15**" in visit.go("turns").text
    assert visit.go("thresholds").stage["controls"]["hold"]["value"] == 30
    assert "Bold" in visit.go("lab").text
    assert visit.field("Hold")["text"] == "rolls >= 4"
    assert "Hold at 22 points or after 7" in visit.set("button_group", "How to", "build").text
    assert visit.go("two-dice").stage["controls"]["marks"]["value"] == [0, 1]
    assert "Yes! Rolling wins" in visit.go("winning").text
    assert visit.go("notebook").field("Your name")["text"] == "Zoë"
    assert "Sat on 5: <bdi>Al" in visit.go("stand-up").text
    assert "Read 26 rolls" in visit.go("our-dice").text
    assert not visit.storage.damaged
    assert "**2 times** in 3 rolls" in visit.set("button_group", "Where", "Tap").text
    assert set(RENAMED) <= set(visit.storage.values)


@pytest.mark.parametrize(
    "junk", ["{", "[[" * 5000, '"\ud800"', "-1", '{"goal": 0, "seats": [], "seed": -1}']
)
def test_damaged_work_gives_a_notice_and_a_working_app(junk):
    expect_notice("Some saved work was damaged")
    visit = Visit(saved=dict.fromkeys(VERSION_1, junk))
    for page in PAGES:
        assert "Some saved work was damaged" in visit.go(page).text
    assert "damaged" not in visit.click("OK").text


def test_one_damaged_item_costs_only_itself():
    expect_notice("Some saved work was damaged")
    illegal = VERSION_1["match"].replace("[4]", "[9]")
    visit = Visit("play", saved=VERSION_1 | {"match": illegal})
    assert visit.storage.damaged.keys() == {"match"}
    assert visit.click("OK").storage.texts.keys() == RENAMED.keys() - {"match"}


def test_a_snapshot_keeps_writes_that_the_browser_has_not_made_yet():
    storage = BrowserStorage()
    storage.write("done", "1")
    storage.write("pending", "2")
    storage.load(Snapshot({"done": "3", "pending": "0", "other tab": "4"}, applied=1))
    assert storage.texts == {"done": "3", "pending": "2", "other tab": "4"}
    storage.clear()
    storage.load(Snapshot({"done": "3"}, applied=2))
    assert (storage.texts, list(storage.writes)) == ({}, [EVERYTHING])


def test_dismissing_the_notice_spares_work_saved_since():
    storage = BrowserStorage()
    storage.load(Snapshot({"match": "{"}))
    storage.write("match", "null")
    storage.load(Snapshot({"match": "null"}, applied=1))
    storage.drop_damaged()
    assert storage.texts == {"match": "null"}
