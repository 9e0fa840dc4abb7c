import re

import pytest

from pages.rules import paper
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
