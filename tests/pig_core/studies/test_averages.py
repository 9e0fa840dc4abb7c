from collections import Counter
from itertools import product
from math import prod

import numpy as np
import pytest
from scipy import stats

from pig_core import HoldAt, Rules, simulate_turns
from pig_core.studies.averages import SIZES, sample_means, samples_played, totals_by_size

EACH_GAME = pytest.mark.parametrize(
    "rules",
    [Rules(), Rules("two-dice"), Rules("big-pig", 30, 8, 3), Rules("pig", 2, 2, 2)],
    ids=str,
)


@pytest.mark.parametrize(
    ("size", "error", "coverage"),
    [(5, 4.713200584, 0.960786303), (30, 1.924156081, 0.948091640), (100, 1.05390369, 0.94995846)],
)
def test_reference_values(size, error, coverage):
    mean = sample_means(Rules())[size]
    assert (mean.normal.stdev, mean.coverage) == pytest.approx((error, coverage), abs=1e-9)


def test_convolution_agrees_with_listing_every_sample():
    mean, listed = sample_means(Rules())[4], Counter()
    for sample in product(mean.turn, repeat=4):
        listed[sum(sample)] += prod(mean.turn[points] for points in sample)
    assert mean.chances == pytest.approx([listed[total] for total in range(101)], abs=1e-15)


@EACH_GAME
def test_every_size_has_the_centre_and_spread_of_its_curve(rules):
    for size, mean in sample_means(rules).items():
        values, chances = mean.totals / size, mean.chances
        centre = values @ chances
        spread = np.sqrt((values - centre) ** 2 @ chances)
        assert (centre, spread) == pytest.approx((mean.normal.mean, mean.normal.stdev))
        assert mean.pile_chances.sum() == pytest.approx(1)
        assert np.abs(mean.pile(mean.totals) * mean.pile_width - values).max() <= (
            mean.pile_width / 2 + 1e-9
        )


@pytest.mark.parametrize("size", [1, 5, 30])
def test_the_curves_error_agrees_with_a_simulated_kolmogorov_distance(size):
    mean = sample_means(Rules())[size]
    means = simulate_turns(Rules(), HoldAt(20), 40_000 * size, seed=1).reshape(-1, size).mean(1)
    seen = stats.kstest(means, stats.norm(mean.normal.mean, mean.normal.stdev).cdf).statistic
    assert mean.normal_error == pytest.approx(seen, abs=0.008)


@pytest.mark.parametrize("size", [size for size in SIZES if size >= 25])
def test_the_piles_of_large_samples_make_one_hill(size):
    piles = sample_means(Rules())[size].pile_chances
    assert np.count_nonzero(np.diff(np.sign(np.diff(piles[piles > 1e-4])))) == 1


@EACH_GAME
def test_a_larger_sample_adds_turns_and_more_samples_add_rows(rules):
    samples = samples_played(rules, 150, seed=3)
    assert (samples[:7] == samples_played(rules, 7, seed=3)).all()
    for size, totals in totals_by_size(samples).items():
        assert totals.tolist() == [sum(row[:size]) for row in samples.tolist()]


def test_the_means_near_the_centre_hold_nearly_all_the_chance_by_either_reckoning():
    mean = sample_means(Rules())[100]
    near = mean.near_centre()
    assert sum(near.values()) == pytest.approx(1, abs=2e-4)
    assert sum(map(mean.by_the_curve, near)) == pytest.approx(1, abs=2e-4)
    assert sum(value * chance for value, chance in near.items()) == pytest.approx(8.14, abs=0.01)
