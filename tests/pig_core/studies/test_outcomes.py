from functools import reduce

import numpy as np
import pytest
from hypothesis import given

from pig_core import Rules
from pig_core.exact.expected_value import threshold_turn
from pig_core.studies.outcomes import banked, group_numbers, groups, jumps
from tests.pig_core import oracle


@given(oracle.rules(max_goal=10, max_sides=20))
def test_every_throw_is_in_one_of_a_few_groups(rules):
    found = groups(rules)
    assert sorted(faces for group in found for faces in group.throws) == sorted(rules.throws)
    assert len(found) <= (rules.sides if rules.dice == 1 else 11)
    assert [group.pigs_out for group in found].count(True) == 1
    for faces, number in zip(rules.throws, group_numbers(rules), strict=True):
        assert faces in found[number].throws
        assert found[number].pigs_out == rules.effect(*faces).pigs_out


def test_a_turn_banks_its_gains_unless_it_pigs_out():
    assert banked(Rules("big-pig"), [(4, 4), (1, 1), (2, 3)]) == 16 + 25 + 5
    assert banked(Rules("big-pig"), [(4, 4), (1, 3)]) == 0


def test_two_dice_are_grouped_by_points():
    sizes = {group.gains[0]: len(group.throws) for group in groups(Rules("two-dice"))}
    assert sizes == {0: 11, 4: 1, 5: 2, 6: 3, 7: 4, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1}


@given(oracle.rules(max_goal=30, max_sides=8))
def test_the_jumps_needed_are_the_fewest_average_ones_that_reach_the_goal(rules):
    for threshold, (needed, mean, least) in jumps(rules).items():
        assert threshold <= least <= mean + 1e-9
        assert (needed - 1) * mean < rules.goal <= needed * mean + 1e-6


@pytest.mark.parametrize("threshold", [16, 20, 25, 33, 50])
def test_at_the_top_of_each_bump_most_games_take_just_that_many_good_turns(threshold):
    good = {n: chance for n, chance in threshold_turn(Rules(), threshold).items() if n}
    sizes = np.array([good.get(points, 0) for points in range(max(good) + 1)]) / sum(good.values())

    def reach_the_goal(turns):
        return reduce(np.convolve, [sizes] * turns)[100:].sum()

    needed = jumps(Rules())[threshold].needed
    assert reach_the_goal(needed) - reach_the_goal(needed - 1) > 0.5
