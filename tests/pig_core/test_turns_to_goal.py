from collections import Counter

import numpy as np
import pytest
from hypothesis import given

import pig_core as pig
from pig_core.game import Position
from tests.pig_core import oracle

CLASSIC = pig.Rules()


def test_holding_at_20():
    assert pig.turns_to_goal(CLASSIC, pig.HoldAt(20)).mean == pytest.approx(12.636769, abs=5e-7)


@given(oracle.rules(max_goal=10, max_sides=4), oracle.strategies)
def test_it_agrees_with_trying_every_throw(rules, strategy):
    step = np.zeros((rules.goal, rules.goal + 1))
    for score in range(rules.goal):
        for end, chance in oracle.turn_endings(rules, strategy, Position((score, 0), 0)).items():
            step[score, min(end.scores[0], rules.goal)] += chance
    short, finish = step[:, :-1], step[:, -1]
    visits = np.linalg.inv(np.eye(rules.goal) - short)  # the fundamental matrix
    means = visits.sum(axis=1)

    turns = pig.turns_to_goal(rules, strategy)
    assert turns.mean == pytest.approx(means[0], rel=1e-9)
    assert turns.variance == pytest.approx((2 * visits @ means - means - means**2)[0], rel=1e-9)
    for count in range(1, 8):
        chance = (np.linalg.matrix_power(short, count - 1) @ finish)[0]
        assert turns[count] == pytest.approx(chance, abs=1e-12)


def test_the_starter_wins_by_needing_no_more_turns():
    mine, theirs = (pig.turns_to_goal(CLASSIC, pig.HoldAt(hold)) for hold in (25, 20))
    wins = Counter()
    for my_turns in mine:
        for their_turns in theirs:
            wins[my_turns <= their_turns] += mine[my_turns] * theirs[their_turns]
    assert wins[True] == pytest.approx(0.5434824221, abs=1e-9)


def test_never_holding_waits_for_one_perfect_turn():
    never = pig.parse_rule("rolls < 0")
    perfect = 1 - pig.turn_distribution(CLASSIC, never)[0]
    turns = pig.turns_to_goal(CLASSIC, never)
    assert (turns[1], turns.mean) == pytest.approx((perfect, 1 / perfect), rel=1e-10)
    assert (1 - perfect) ** max(turns) < 1e-15 <= (1 - perfect) ** (max(turns) - 1)


@pytest.mark.parametrize(
    ("rules", "strategy", "says"),
    [
        (pig.Rules(goal=400), pig.HoldAt(400), "too many to list"),
        (CLASSIC, 20, "not a strategy"),
        ("pig", pig.HoldAt(20), "Rules()"),
    ],
)
def test_refusals(rules, strategy, says):
    with pytest.raises(pig.PigError, match=says):
        pig.turns_to_goal(rules, strategy)
