import pytest

from pig_core import HoldAt, Rules, turn_distribution
from pig_core.distribution import Estimate


def test_intervals():
    assert Estimate.of_share(5, 10) == pytest.approx((0.5, 0.2366, 0.7634), abs=1e-4)
    assert Estimate.of_share(0, 1) == pytest.approx((0, 0, 0.7935), abs=1e-4)
    assert Estimate.of_mean([0, 2] * 50) == pytest.approx((1, 0.804, 1.196), abs=1e-3)


def test_the_spread_of_a_turn():
    turn = turn_distribution(Rules(), HoldAt(20))
    assert (turn.variance, turn.std) == pytest.approx((111.071298748, 10.539036899), abs=1e-9)
