import pytest

from pig_core.distribution import Estimate


def test_intervals():
    assert Estimate.of_share(5, 10) == pytest.approx((0.5, 0.2366, 0.7634), abs=1e-4)
    assert Estimate.of_share(0, 1) == pytest.approx((0, 0, 0.7935), abs=1e-4)
    assert Estimate.of_mean([0, 2] * 50) == pytest.approx((1, 0.804, 1.196), abs=1e-3)
