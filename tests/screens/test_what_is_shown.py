"""Figures on screen add up, the lab warns, and the scoresheet has the whole of the scoring."""

import re
from decimal import Decimal

import pytest

from pages.play import coaching
from pages.rules import paper
from pages.ui import markup
from pig_core import Rules
from pig_core.coach import Advice, Mistake
from pig_core.table.match import Match
from pig_core.table.seating import Seat, Table
from tests.screens.driver import Visit


def figures(html):
    cells = re.findall(r"<(?:td|b)>([+−]?\d+\.\d)%?</", html)
    return [Decimal(cell.replace("−", "-")) for cell in cells]


@pytest.mark.parametrize("seed", range(6))
def test_the_review_adds_up(seed):
    match = Match(Rules(goal=30), Table((Seat("chick"), Seat("lamb"))), seed)
    while match.game.winner is None:
        match = match.computer_move()
    visit = Visit("play", match=match, rules=match.rules, table=match.table).unfold("review")
    start, *lines, end = figures(visit.text.split("Where the result came from")[1])
    assert len(lines) == 4
    assert start + sum(lines) == end


def test_a_mistake_is_not_listed_if_its_two_chances_read_the_same():
    def listed(roll, hold):
        return coaching._worth_showing(Mistake(1, None, Advice(roll, hold, True), hold - roll))

    assert not listed(0.4997, 0.5004)
    assert listed(0.5001, 0.5008)


def test_the_chances_at_a_table_add_up():
    chances = enumerate([0.3334, 0.3333, 0.3333])
    html = markup.render("play/chances", names="ABC", chances=chances, games=0, usual=None)
    assert figures(html) == [Decimal("33.4"), Decimal("33.3"), Decimal("33.3")]


def test_the_win_chance_bar_adds_up():
    for chance in range(15, 1000, 10):
        assert sum(figures(markup.render("play/odds", names="AB", chance=chance / 10_000))) == 100


def test_the_lab_warns_and_still_judges_the_rule():
    visit = Visit("lab", rules=Rules(goal=30), **{"lab-mode": "write"})
    assert 'class="notice"' not in visit.text
    visit.type("Hold when", "turn_total < 20")
    assert "small first roll" in visit.text
    assert "of its games against perfect play" in visit.text


@pytest.mark.parametrize(
    ("rules", "special"),
    [
        (Rules(), ""),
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
