from hypothesis import given
from hypothesis import strategies as some

from pig_core.studies.pooling import Pool

runs = some.dictionaries(some.integers(1, 6), some.integers(0, 9))


def trials(count, seed):
    return [100 * seed + trial for trial in range(count)]


def played(pool):
    return pool.outcomes(trials).tolist()


@given(runs, runs)
def test_a_grown_pool_has_every_trial_once_and_the_new_ones_last(before, after):
    old, grown = played(Pool.of(before)), Pool.of(before).grown_to(after)
    assert sorted(played(grown)) == sorted(played(Pool.of(after)))
    is_new = [trial not in old for trial in played(grown)]
    assert is_new == sorted(is_new)
    assert grown.runs == Pool.of(after).runs


@given(runs, runs, some.integers(0, 9))
def test_a_cap_keeps_the_first_trials_of_each_seed(before, after, most):
    pool = Pool.of(before).grown_to(after)
    assert played(pool.capped(most)) == [one for one in played(pool) if one % 100 < most]


@given(runs, runs, some.integers(0, 30), some.integers(0, 30))
def test_the_watched_trials_are_those_that_are_counted(before, after, start, stop):
    pool = Pool.of(before).grown_to(after)

    def replay(numbers, seed):
        return [100 * seed + trial for trial in numbers]

    assert pool.watch(range(start, stop), replay) == played(pool)[start:stop]
    assert pool.count == len(played(pool))
