from itertools import pairwise

import pytest

import pig_core as pig
from pig_core.studies import piglet


def test_piglet_settles_on_the_solvers_answer():
    settled, perfect = piglet.steps(60)[-1], pig.solve(piglet.PIGLET)
    assert len(settled) == 6
    assert settled == pytest.approx({place: perfect.win_chance(*place) for place in settled})


def test_a_step_only_follows_the_arrows_since_holding_is_never_better():
    for before, after in pairwise(piglet.steps(20)):
        for place, chance in after.items():
            heads, tails = (piglet.after_flip(place, side) for side in (piglet.HEADS, piglet.TAILS))
            assert chance == pytest.approx((before.get(heads, 1) + 1 - before[tails]) / 2)
