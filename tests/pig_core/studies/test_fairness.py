import numpy as np
import pytest
from scipy.stats import binom

from pig_core import Rules
from pig_core.simulation import Dice
from pig_core.studies.fairness import CLASSES, example_class, odd_face, replay, unevenness


def test_unevenness():
    test = unevenness([5, 8, 9, 8, 10, 20], seed=1)
    assert (test.ours, test.from_the_curve) == pytest.approx((13.4, 0.0199), abs=1e-4)
    assert test.as_uneven / CLASSES == pytest.approx(0.02, abs=0.005)
    assert unevenness([1, 0, 0], seed=1).as_uneven == CLASSES


def named(weights, rolls, classes):
    """The face that is named, or 0, for each of many classes."""
    chances = np.array(weights) / sum(weights)
    samples = np.random.default_rng(7).multinomial(rolls, chances, classes).tolist()
    return np.array([odd.face if (odd := odd_face(counts, 0)) else 0 for counts in samples])


@pytest.mark.slow
@pytest.mark.parametrize(("sides", "rolls"), [(6, 30), (6, 360), (20, 100)])
def test_a_fair_die_seldom_has_a_face_named(sides, rolls):
    assert (named([1] * sides, rolls, 400) > 0).mean() < 0.04


@pytest.mark.slow
@pytest.mark.parametrize(("weights", "face"), [([1, 1, 1, 2, 1, 1], 4), ([3, 1, 3, 3, 3, 3], 2)])
def test_a_face_that_comes_too_often_or_too_seldom_is_found(weights, face):
    found = named(weights, 360, 200)
    assert (found == face).mean() > 0.8
    assert set(found) <= {0, face}


@pytest.mark.slow
def test_two_loaded_faces_are_seldom_blamed_on_one():
    assert (named([2, 1, 1, 1, 1, 2], 360, 200) > 0).mean() < 0.05


def test_the_gap_is_compared_with_the_largest_gap_of_each_fair_class():
    odd = odd_face([5, 8, 9, 8, 10, 20], seed=1)
    assert (odd.face, odd.times, odd.expected) == (6, 20, 10)
    one_face = binom.sf(19, 60, 1 / 6) + binom.pmf(0, 60, 1 / 6)
    assert odd.as_far / CLASSES == pytest.approx(6 * one_face, abs=0.003)


@pytest.mark.parametrize(
    "counts",
    [
        [10, 10, 10, 10, 10, 10],
        [1, 0, 0, 0, 0, 0],
        [40, 40, 10, 10, 10, 10],  # tied
        [38, 35, 20, 20, 20, 20],  # nearly
        [35, 5, 20, 20, 20, 20],  # one up, and one down
        [200, 60, 60, 20, 20, 20],  # the rest are uneven too
        [90, 10],
    ],
    ids=str,
)
def test_no_face_is_named_unless_one_alone_is_the_cause(counts):
    assert odd_face(counts, seed=0) is None


def test_a_die_that_shows_only_one_face():
    assert odd_face([0, 0, 9, 0, 0, 0], seed=0).face == 3


@pytest.mark.parametrize(("loaded", "weights"), [(False, [1] * 6), (True, [1] * 5 + [2])])
def test_the_example_rolls_the_die_that_it_says(loaded, weights):
    classes = [np.ravel(example_class(6, loaded, seed)) for seed in range(100)]
    shares = np.array([np.bincount(rolls)[1:] / len(rolls) for rolls in classes])
    found = (np.sort(shares) if loaded else shares).mean(axis=0)
    assert found[-1] == pytest.approx(weights[-1] / sum(weights), abs=0.01)
    assert found[:-1].mean() == pytest.approx(1 / sum(weights), abs=0.01)


def test_replay():
    assert replay(Rules(), [6, 5, 1, 1, 6, 6, 3], threshold=12) == [0, 0, 12]
    assert replay(Rules("big-pig"), [4, 4, 1, 2, 5], threshold=12) == [16, 0]
    faces = (Dice(Rules(), 1).throw(200_000) + 1).tolist()
    turns = replay(Rules(), faces, 20)
    assert sum(turns) / len(turns) == pytest.approx(8.14, abs=0.2)
