"""The model's exact answers, and its simulation."""

from collections import Counter
from fractions import Fraction

import numpy as np
import pytest

from pig_core.errors import InputError
from pig_core.practice import MOST_TRIALS
from pig_core.practice.contexts import COIN, die
from pig_core.practice.model import Device, Experiment, Outcome
from pig_core.practice.trials import simulate

BAG = Device("bag", "marble", (Outcome("red", 3), Outcome("blue", 5)))
RED = BAG.outcomes[0]
SEVEN = Experiment.of([die(6)] * 2, lambda one, two: one.value + two.value == 7)
STREAK = Experiment.of([COIN] * 5, lambda got: got.name == "tails", given=[0] * 4)
THREE_REDS = Experiment.of([BAG] * 3, lambda *got: got == (RED,) * 3, put_back=False)


@pytest.mark.parametrize(
    ("experiment", "exact"),
    [
        (SEVEN, "1/6"),
        (STREAK, "1/2"),
        (THREE_REDS, "1/56"),
        (Experiment.of([die(6)] * 2, lambda *got: any(one.value == 6 for one in got)), "11/36"),
        (Experiment.of([BAG] * 2, lambda got: got == RED, put_back=False, given=[0]), "2/7"),
        (Experiment.of([BAG], lambda got: got == RED, times=200), "75"),
        (Experiment.of([die(6)], lambda got: got.value), "7/2"),
    ],
)
def test_textbook_answers(experiment, exact):
    assert experiment.exact() == Fraction(exact)
    assert simulate(experiment, MOST_TRIALS, 1).estimates[-1] == pytest.approx(
        Fraction(exact), rel=0.05, abs=0.005
    )


def test_nothing_is_picked_twice_and_every_order_is_as_likely():
    bag = Device("bag", "marble", (Outcome("red", 2), Outcome("blue", 2)))
    parts = simulate(Experiment.of([bag] * 3, lambda *_: 0, put_back=False), 9600, 0).parts
    orders = Counter(map(tuple, parts.tolist()))
    assert all(len(set(order)) == 3 for order in orders)
    assert len(orders) == 24
    assert all(abs(count - 400) < 80 for count in orders.values())


def test_each_trial_after_a_streak_really_had_the_streak():
    trials = simulate(STREAK, 3000, 0)
    assert not trials.outcomes[:, :4].any()
    assert trials.scores.tolist() == trials.outcomes[:, 4].tolist()
    assert trials.tries.mean() == pytest.approx(16, rel=0.1)


@pytest.mark.parametrize("experiment", [SEVEN, STREAK, THREE_REDS])
@pytest.mark.parametrize("fewer", [0, 1, 1500])
def test_fewer_trials_are_the_first_of_more(experiment, fewer):
    for few, many in zip(
        simulate(experiment, fewer, 5), simulate(experiment, 2500, 5), strict=True
    ):
        assert np.array_equal(few, many[:fewer])


def test_a_seed_replays_the_same_trials():
    assert simulate(SEVEN, 3, 7).outcomes.tolist() == [[3, 5], [4, 1], [1, 5]]


def test_there_is_a_limit():
    with pytest.raises(InputError, match="10,000"):
        simulate(SEVEN, MOST_TRIALS + 1, 0)
