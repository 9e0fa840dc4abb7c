from itertools import count, product
from math import prod

import numpy as np
import pytest
from scipy import stats

from pig_core import Rules
from pig_core.studies import loaded_die
from pig_core.studies.loaded_die import (
    Die,
    false_alarms_when_peeking,
    lengths,
    next_in_class,
    p_value,
    pair_counts,
    rolls_for_power,
)

EACH_DIE = pytest.mark.parametrize(
    "rules", [Rules(), Rules(sides=2), Rules(sides=8, bust_face=3), Rules(sides=20)], ids=str
)


@pytest.mark.parametrize(
    ("rolls", "critical", "false_alarm", "power"),
    [
        (30, 10, 0.019706284, 0.196593363),
        (60, 16, 0.033846199, 0.431202725),
        (120, 28, 0.037257396, 0.696351844),
        (300, 62, 0.040199981, 0.966215498),
    ],
)
def test_reference_values(rolls, critical, false_alarm, power):
    expected = (critical, false_alarm, power)
    assert loaded_die.tests(Rules())[rolls] == pytest.approx(expected, abs=1e-9)


@EACH_DIE
def test_the_rule_accuses_from_the_first_count_whose_p_value_is_at_most_five_in_a_hundred(rules):
    fair, every = 1 / rules.sides, loaded_die.tests(rules)
    rolls, (critical, false_alarms, power) = np.array(list(every)), np.array([*every.values()]).T
    assert false_alarms == pytest.approx(stats.binom.sf(critical - 1, rolls, fair))
    assert power == pytest.approx(stats.binom.sf(critical - 1, rolls, 1.5 * fair))
    assert false_alarms.max() <= 0.05 + 1e-12
    assert stats.binom.sf(critical - 2, rolls, fair).min() > 0.05


@pytest.mark.parametrize(("rolls", "ones"), [(1, 0), (2, 2), (60, 12), (300, 80)])
def test_the_p_value_is_that_of_a_one_sided_binomial_test(rolls, ones):
    expected = stats.binomtest(ones, rolls, 1 / 6, "greater").pvalue
    assert p_value(Rules(), rolls, ones) == pytest.approx(expected)


@EACH_DIE
def test_power_stays_up_from_the_number_of_rolls_that_is_named(rules):
    every, enough = loaded_die.tests(rules), rolls_for_power(rules, 0.8)
    assert every[enough - 1].power < 0.8
    assert min(test.power for rolls, test in every.items() if rolls >= enough) >= 0.8


def test_peeking_agrees_with_every_sequence_of_twelve_rolls():
    every = loaded_die.tests(Rules())
    accused = sum(
        prod(1 / 6 if bad else 5 / 6 for bad in rolls)
        for rolls in product((0, 1), repeat=12)
        if any(sum(rolls[:seen]) >= every[seen].critical for seen in range(1, 13))
    )
    assert false_alarms_when_peeking(Rules())[12] == pytest.approx(accused)


@EACH_DIE
def test_half_the_dice_are_loaded_and_each_kind_rolls_as_it_says(rules):
    dice = [Die(rules, seed) for seed in range(400)]
    assert stats.binomtest(sum(die.loaded for die in dice), 400).pvalue > 0.001
    for loaded, bad in [(False, 1 / rules.sides), (True, 1.5 / rules.sides)]:
        faces = np.concatenate([die.faces(100) for die in dice if die.loaded == loaded])
        chances = np.full(rules.sides, (1 - bad) / (rules.sides - 1))
        chances[rules.bust_face - 1] = bad
        assert stats.chisquare(np.bincount(faces)[1:], len(faces) * chances).pvalue > 0.001


def test_more_rolls_keep_the_earlier_ones():
    die = Die(Rules(), 7)
    assert die.faces(300)[:11].tolist() == die.faces(11).tolist()


def test_the_dice_that_a_loaded_one_is_compared_with_are_fair():
    die = next(die for seed in count() if (die := Die(Rules(), seed)).loaded)
    counts = die.fair_counts(60)
    assert stats.binomtest(int(counts.sum()), 60 * len(counts), 1 / 6).pvalue > 0.001


def test_a_class_of_any_size_has_as_many_of_each_kind():
    dealt, fresh = [], (Die(Rules(), seed) for seed in count())
    for _ in range(30):
        dealt.append(next_in_class(dealt, fresh))
        assert abs(2 * sum(die.loaded for die in dealt) - len(dealt)) <= 1
    assert {die.loaded for die in dealt[::2]} == {False, True}  # so the order tells nothing


def test_many_cases_come_close_to_the_exact_answers():
    counts = pair_counts(Rules(), 5_000, 1)
    assert counts[:30].tolist() == pair_counts(Rules(), 30, 1).tolist()
    for place, rolls in enumerate(lengths(Rules())):
        test = loaded_die.tests(Rules())[rolls]
        accused = (counts[:, :, place] >= test.critical).sum(axis=0).tolist()
        for seen, chance in zip(accused, (test.false_alarm, test.power), strict=True):
            assert stats.binomtest(seen, 5_000, chance).pvalue > 0.001
