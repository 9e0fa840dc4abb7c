from dataclasses import replace

import numpy as np
import pytest

import pig_core as pig
from pig_core import Rules
from pig_core.table.opponents import LADDER, strength
from pig_core.variants import VARIANTS
from tests.pig_core.exact.test_methods import close
from tests.pig_core.table.any_ending import SPINNER
from tests.sweeps import sweep


@pytest.mark.parametrize("rules", [*map(Rules, VARIANTS), Rules(goal=30), Rules(goal=50)], ids=str)
def test_the_ladder_climbs(rules):
    strengths = {key: strength(rules, one.strategy_for(rules)) for key, one in LADDER.items()}
    assert (np.diff(list(strengths.values())) > -1e-9).all()
    assert strengths["chick"] < strengths["goat"] - 0.1 < strengths["fox"] - 0.11
    assert strengths["owl"] == close(0.5)


ENDINGS = [
    Rules(rounds=1),
    Rules(goal=30, last_turn=True),
    *(Rules(variant, rounds=rounds) for variant in ("pig", "two-dice") for rounds in (2, 5)),
    *(Rules(last_turn=True), Rules(head_start=4), Rules(rounds=10), replace(SPINNER, rounds=5)),
]


@pytest.mark.parametrize("rules", sweep(ENDINGS, sample=ENDINGS[:2]), ids=str)
def test_the_ladder_climbs_under_other_endings(rules):
    strengths = [strength(rules, one.strategy_for(rules)) for one in LADDER.values()]
    assert (np.diff(strengths) > 0).all()
    assert strengths[-1] == close(0.5)


def test_fox_plays_the_published_strategy():
    assert LADDER["fox"].strategy_for(Rules()) == pig.KeepPace()
