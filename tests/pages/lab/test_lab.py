from pig_core import Rules
from pig_core.rule_words.recipes import NamedRule
from tests.notices import expect_notice
from tests.pages.driver import Visit


def test_a_built_strategy_reads_back_and_is_judged():
    visit = Visit("lab").set("slider", "Hold at", 25)
    assert all(
        words in visit.text for words in ["Hold at 25 points.", "turn_total &gt;= 25", "51.2%"]
    )
    assert "It wins <b>nearly 48 games in 100</b> against Owl." in visit.text
    assert all(words in visit.text for words in ["47.9%", "up from 8.4%", "first turn: 8.00"])
    assert "down from 47.9%" in visit.set("slider", "Hold at", 20).text
    assert "first turn: 8.14" in visit.text


def test_the_map_is_drawn_only_when_asked_for():
    visit = Visit("lab")
    assert not visit.charts
    assert visit.unfold("lab-map").charts[0]["data"][0]["type"] == "heatmap"


def test_a_mistake_is_marked_and_the_text_is_kept():
    expect_notice("At character 2")
    visit = Visit("lab").set("button_group", "How to", "write").type("Hold", "<b>scor > 3")
    assert "&lt;<mark>b</mark>&gt;scor" in visit.text
    assert visit.field("Hold")["text"] == "<b>scor > 3"


def test_saving_playing_against_and_deleting():
    expect_notice("Give the strategy a name", "already have a strategy")
    visit = Visit("lab")
    assert "Give the strategy a name" in visit.click("Save").text
    visit.type("Name it", " *Bold*  <i> ")
    assert "*Bold* &lt;i&gt;" in visit.click("Save").text
    assert "already have" in visit.set("slider", "Hold at", 30).click("Save").text
    assert "*Bold* &lt;i&gt;" in visit.click("Play against it").component("board")["scene"]
    assert "(0 of 40)" in visit.go("lab").click("Yes, delete").text
    assert "Hold when the turn total is at least 5" in visit.go("play").text


def test_a_round_robin_of_forty():
    shelf = [NamedRule(f"At {n}", f"turn_total >= {n}") for n in range(1, 41)]
    text = (
        Visit("lab", strategies=shelf).set("toggle", "Let the", False).click("Run the round").text
    )
    table = text[text.index("Average win rate") :]
    assert table.count("<tr>") == 40
    assert table.count("39 (tie)") == 2  # no roll scores 1, so holding at 1 and at 2 are the same


def test_the_lab_with_a_goal_too_high_to_solve():
    expect_notice("too many positions")
    visit = Visit("lab", rules=Rules(goal=500)).set("slider", "Hold at", 15)
    assert visit.app.metric[0].value == "7.85"
    assert "highest goal for that is 200. So there are no win rates or missions" in visit.text


def test_the_lab_warns_and_still_judges_the_rule():
    expect_notice("small first roll")
    visit = Visit("lab", rules=Rules(goal=30), **{"lab-mode": "write"})
    assert 'class="notice"' not in visit.text
    visit.type("Hold when", "turn_total < 20")
    assert "small first roll" in visit.text
    assert "in 100</b> against Owl" in visit.text
