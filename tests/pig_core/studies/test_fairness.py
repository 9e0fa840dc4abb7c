import pytest

from pig_core.studies.fairness import CLASSES, unevenness


def test_unevenness():
    test = unevenness([5, 8, 9, 8, 10, 20], seed=1)
    assert (test.ours, test.from_the_curve) == pytest.approx((13.4, 0.0199), abs=1e-4)
    assert test.as_uneven / CLASSES == pytest.approx(0.02, abs=0.005)
    assert unevenness([1, 0, 0], seed=1).as_uneven == CLASSES
