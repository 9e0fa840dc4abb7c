from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from pig_core.rounding import round_to_total, tenths
from pig_core.words import decimal, number, percent, shares


@pytest.mark.parametrize(
    ("parts", "total", "rounded"),
    [
        ([0.0104, 0.0203, 0.0302], 61, [11, 20, 30]),
        ([0.0, 0.0109, 0.0206], 33, [0, 12, 21]),
        ([-0.00001, 0.0106], 12, [0, 12]),
        ([0.00001, -0.0106], -12, [0, -12]),
    ],
)
def test_the_nearest_miss_gives_way_unless_that_would_change_its_sign(parts, total, rounded):
    assert round_to_total(parts, total) == rounded


def test_a_half_is_rounded_as_it_is_shown():
    for chance in (halves / 2000 for halves in range(3, 1998, 2)):
        assert f"{tenths(chance) / 10}%" == percent(chance)


def test_a_half_is_rounded_up_as_in_school():
    assert (decimal(Fraction(1, 16)), percent(1 / 16), number(41 / 8)) == ("0.063", "6.3%", "5.13")
    assert (percent(0.9995), percent(0.0005), decimal(0.9995)) == (">99.9%", "0.1%", "0.9995")
    for count in range(2, 3998):
        taught = (Decimal(count) / 40).quantize(Decimal("0.1"), ROUND_HALF_UP)
        assert percent(Fraction(count, 4000)) == percent(count / 4000) == f"{taught}%"


def test_only_a_sure_share_reads_as_all_or_nothing():
    assert shares([0.99999, 0.00001, 0]) == [">99.9%", "<0.1%", "0.0%"]
    assert shares([1, 0]) == ["100.0%", "0.0%"]


@settings(derandomize=True)
@given(some.lists(some.integers(5, 300), min_size=2, max_size=10))
def test_shares_add_up_to_100(wins):
    chances = [won / sum(wins) for won in wins]
    shown = [float(share[:-1]) for share in shares(chances)]
    assert sum(shown) == pytest.approx(100)
    assert shown == pytest.approx([100 * chance for chance in chances], abs=0.1)
