import re

import pytest

from pages.rules import paper
from pages.ui.components import rules_sheet
from pig_core import Rules
from tests.pages.driver import Visit


@pytest.mark.parametrize(
    ("rules", "special"),
    [
        (Rules(), ""),
        (Rules("gentle-two-dice"), ""),
        (Rules("doubles-out"), ""),
        (Rules("two-dice", bust_face=3), "Double 3 sends the score back to 0."),
        (Rules("big-pig"), "Double 1 adds 25. Any other double adds twice its sum."),
        (Rules("big-pig", 100, 8, 8), "Double 8 adds 25. Any other double adds twice its sum."),
        (Rules("big-pig", sides=2), "Double 1 adds 25. Any other double adds 8."),
    ],
)
def test_the_scoresheet_says_what_is_special(rules, special):
    for name in ("Blank scoresheet", "Sample scoresheet"):
        sheet = paper.game_sheets(rules, 2)[name]
        assert re.search("is lost.(.*)The first to", sheet, re.DOTALL)[1].strip() == special


@pytest.mark.parametrize(
    "rules", [Rules(), Rules("big-pig", 2, 2, 2), Rules("two-dice", 1000, 20, 8)], ids=str
)
def test_the_rules_page_steps_through_its_examples(rules):
    visit = Visit("rules", rules=rules)
    for _ in range(4):
        visit.click("Next")
    assert "banked" in visit.text or "You win" in visit.text
    assert len(visit.component("printer")["sheets"]) == 3


def test_the_lessons_answers_stay_folded_until_asked_for():
    visit, answers = Visit("rules"), r"1 in 6|11 in 36|16\.7|8\.14|51\.2|(?i:hold at) \**2[05]"
    assert not re.search(answers, visit.text)
    assert re.search(answers, visit.unfold("tips").text)


def test_the_scoresheet_has_a_row_for_each_round_after_the_head_start():
    sheet = paper.game_sheets(Rules(rounds=5, head_start=4), 3)["Blank scoresheet"]
    assert re.findall(r"Round (\d+)", sheet) == list("12345")
    assert "Head start</th><td>0</td><td>4</td><td>4</td></tr>" in sheet


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (Rules(goal=12, last_turn=True), "finish the round|Who gets a last turn|not always enough"),
        (Rules(rounds=1), "After 1 turn each|There is no goal|Watch the scores"),
        (Rules(goal=12, head_start=4), "begins with 4 points|score of 12 or more|It is a race"),
    ],
)
def test_the_rules_the_questions_and_the_tips_follow_the_ending(rules, said):
    text = Visit("rules", rules=rules).unfold("tips").text
    assert set(re.findall(said, text)) == set(said.split("|"))
    assert ("wins at once" in text) != rules.ending.can_tie


def test_the_chances_of_a_spinner_count_its_slices():
    rules = Rules(goal=12, faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1])
    text = Visit("rules", rules=rules).unfold("tips").text
    assert "20 equal slices" in text
    chances = re.findall(r'"row">(A \w+)</th><td>(\d+) in 20<', text)
    assert chances == [("A pig", "4"), ("A wipe", "1"), ("A number", "15")]


def test_the_name_on_a_rules_sheet_is_text():
    assert "How to play <bdi>&lt;i&gt;Snout</bdi>" in rules_sheet.html(Rules(), "<i>Snout")
