"""The still picture of a die or a spinner."""

from math import atan2, tau
from xml.etree import ElementTree

import pytest

from pages.invent import picture
from pig_core import Rules

JACKPOT = Rules(faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1])


def test_a_spinners_edges_and_cuts_make_equal_slices():
    sectors = picture.sectors(JACKPOT.faces, JACKPOT.weights)
    lines = [point for sector in sectors for point in (sector.start, *sector.cuts)]
    turns = [atan2(x, -y) % tau / tau for x, y in lines]
    assert turns == pytest.approx([line / 20 for line in range(20)], abs=1e-3)
    assert [len(sector.cuts) + 1 for sector in sectors] == [4, 8, 6, 1, 1]


@pytest.mark.parametrize(
    ("rules", "numbers", "says"),
    [
        (JACKPOT, ["2", "5", "20"], "20 equal slices: pig out on 4 slices, 2 points on 8 slices"),
        (Rules(sides=3), ["2", "3"], "A die with 3 faces: pig out, 2 points and 3 points."),
        (Rules(faces=[7, 9, "out"], weights=[100, 1, 100]), ["7"], "9 points on 1 slice"),
    ],
)
def test_a_picture_shows_the_numbers_that_fit_and_says_them_all(rules, numbers, says):
    drawn = ElementTree.fromstring(picture.svg(rules).strip())
    assert [one.text for one in drawn.iterfind(".//{*}text")] == numbers
    assert says in picture.html(rules)
