import numpy as np
import pytest

import pig_core as pig
from pig_core import Rules
from pig_core.table.opponents import LADDER, strength
from pig_core.variants import VARIANTS
from tests.pig_core.exact.test_methods import close


@pytest.mark.parametrize("rules", [*map(Rules, VARIANTS), Rules(goal=30), Rules(goal=50)], ids=str)
def test_the_ladder_climbs(rules):
    strengths = {key: strength(rules, one.strategy_for(rules)) for key, one in LADDER.items()}
    assert (np.diff(list(strengths.values())) > -1e-9).all()
    assert strengths["chick"] < strengths["goat"] - 0.1 < strengths["fox"] - 0.11
    assert strengths["owl"] == close(0.5)


def test_fox_plays_the_published_strategy():
    assert LADDER["fox"].strategy_for(Rules()) == pig.KeepPace()
