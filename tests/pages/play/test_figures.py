"""Figures on screen add up."""

import re
from decimal import Decimal

import pytest

from pages.play import coaching
from pages.ui import markup
from pig_core import Rules
from pig_core.coach import Advice, Mistake
from pig_core.table.match import Match
from pig_core.table.seating import Seat, Table
from tests.pages.driver import Visit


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
        return coaching._worth_showing(
            Mistake(1, None, Advice(roll, hold, True, hold), hold - roll)
        )

    assert not listed(0.4997, 0.5004)
    assert listed(0.5001, 0.5008)


def test_the_chances_at_a_table_add_up():
    chances = enumerate([0.3334, 0.3333, 0.3333])
    html = markup.render("play/chances", names="ABC", chances=chances, games=0, usual=None)
    assert figures(html) == [Decimal("33.4"), Decimal("33.3"), Decimal("33.3")]


def test_the_win_chance_bar_adds_up():
    for chance in range(15, 1000, 10):
        assert (
            sum(figures(markup.render("ui/race/odds", names="AB", chance=chance / 10_000))) == 100
        )
