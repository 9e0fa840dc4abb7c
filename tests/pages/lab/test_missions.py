from pages.ui.state.notebook_file import pack, portable, unpack
from pig_core import Rules
from pig_core.classroom.work_key import WorkKey
from pig_core.rule_words.recipes import Recipe
from tests.notices import expect_notice
from tests.pages.driver import Visit


def done(visit):
    return {name: text for name, text in visit.device.items() if "mission-" in name}


def test_a_mission_is_cheered_once_and_kept_with_the_rule_that_did_it():
    visit = Visit("lab")
    assert "Next: Beat Chick" in visit.text
    assert "Chick holds at 6. Is that too soon" in visit.text
    assert not done(visit)

    assert "Mission done: Beat Chick!" in visit.set("slider", "Hold at", 10).text
    assert "Next: Beat Lamb" in visit.text
    assert "Mission done" not in visit.set("slider", "Hold at", 11).text
    assert done(visit) == {WorkKey("lab", "mission-chick").name: '"turn_total >= 10"'}

    refreshed = Visit("lab", saved=visit.device).set("slider", "Hold at", 3)
    assert "Next: Beat Lamb" in refreshed.text
    assert "with <code>turn_total &gt;= 10</code>" in refreshed.text


def test_missions_belong_to_their_rules_and_travel_in_the_notebook_file():
    visit = Visit("lab").set("slider", "Hold at", 25).set("slider", "Hold at", 5)
    carried = unpack(pack(portable(visit.device)))
    assert "3 of 5 missions done" in Visit("lab", saved=carried).text
    assert "0 of 5 missions done" in Visit("lab", saved=carried, rules=Rules(goal=60)).text


def test_a_tie_says_why_it_is_not_a_win():
    text = Visit("lab").set("slider", "Hold at", 20).text
    assert all(words in text for words in ["Next: Beat Goat", "50.0%", "a tie is not a win"])


def test_the_last_mission():
    text = Visit("lab", **{"lab-recipe": Recipe(21, lead=1, race=29)}).text
    assert all(words in text for words in ["5 missions done", "Every mission done!", "49.5%"])


def test_a_mission_that_cannot_be_done_is_not_offered():
    text = Visit("lab", rules=Rules(goal=10)).text
    assert "Beat Goat" not in text
    assert "even perfect play only ties with Goat" in text
    assert "of 4 missions done" in text


def test_a_rule_with_a_mistake_has_no_win_rate():
    expect_notice("At character")
    visit = Visit("lab", **{"lab-mode": "write"}).type("Hold when", "<b>")
    assert "Fix the rule" in visit.text
    assert "It wins" not in visit.text
