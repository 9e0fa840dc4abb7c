from collections import Counter

import pytest

from pig_core import HoldAt, Rules, simulate_turns
from pig_core.simulation import watch_turns
from pig_core.studies.experiments import turn_counts, turn_dice
from pig_core.studies.pooling import Pool
from pig_core.variants import VARIANTS


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_pools_counts_are_those_of_its_turns(variant):
    rules, runs = Rules(variant), {1: 30, 2: 1_500}
    counted = turn_counts(rules, [1, 7, 40], Pool.of(runs))
    assert [*counted] == [1, 7, 40]
    for threshold, counts in counted.items():
        turns = (simulate_turns(rules, HoldAt(threshold), n, seed) for seed, n in runs.items())
        assert counts == Counter(points for some in turns for points in some.tolist())
    assert turn_counts(rules, [5], Pool()) == {5: {}}


@pytest.mark.parametrize("watched", [range(1), range(95, 105), range(100, 110), range(1195, 1215)])
def test_turns_that_are_kept_in_blocks_are_the_ones_that_were_played(watched):
    assert turn_dice(Rules(), 20, watched, 3) == watch_turns(Rules(), HoldAt(20), watched, 3)
