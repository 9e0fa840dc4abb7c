import pytest

import pig_core as pig
from pig_core import Rules
from pig_core.studies import perfect_play


def test_plain_sweeps_settle_too():
    rules = Rules(goal=20)
    assert perfect_play.plain_sweeps(rules, 60)[-1][0, 0] == pytest.approx(
        pig.solve(rules).win_chance(0, 0)
    )


def test_the_map_of_first_holds():
    holds = perfect_play.first_holds(Rules())
    assert [holds[0, 0], holds[0, 30], holds[0, 60], holds[60, 0], holds[99, 99]] == [
        21,
        24,
        32,
        16,
        1,
    ]
