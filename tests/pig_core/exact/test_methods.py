"""Each exact method against a slow and obvious one."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as some

import pig_core as pig
from pig_core import HoldAt, Rules
from pig_core.chances import win_rate
from pig_core.exact import expected_value, thresholds
from pig_core.exact.head_to_head import backward_induction
from pig_core.game import Position
from pig_core.turns import turn_matrix
from tests.pig_core import oracle


def close(value):
    return pytest.approx(value, abs=1e-9, rel=0)


@given(oracle.rules(), oracle.strategies)
def test_turns(rules, strategy):
    endings = oracle.turn_endings(rules, strategy, Position((0, 0), 0))
    expected = {end.scores[0]: chance for end, chance in endings.items()}
    assert dict(pig.turn_distribution(rules, strategy)) == close(expected)


def test_a_strategy_is_asked_about_no_total_beyond_a_throw_from_its_last_roll():
    class LookedUp:
        def holds(self, situation):
            return (np.arange(19 + 6 + 1) >= 20)[situation.turn_total]

    assert pig.turn_distribution(Rules(), LookedUp()).mean == close(8.141794894)


@given(oracle.rules(), oracle.strategies, oracle.strategies)
def test_two_players(rules, one, other):
    assert pig.win_chances(rules, [one, other]) == close(oracle.win_chances(rules, [one, other]))


@given(oracle.rules(max_goal=5, max_sides=3), some.lists(oracle.blind, min_size=3, max_size=3))
def test_three_players(rules, seats):
    assert pig.win_chances(rules, seats) == close(oracle.win_chances(rules, seats))


@pytest.mark.slow
def test_ten_players_at_the_highest_goal():
    chances = pig.win_chances(Rules(goal=1000), [HoldAt(20)] * 10)
    assert sum(chances) == close(1)
    assert list(chances) == sorted(chances, reverse=True)


def test_games_that_almost_never_end():
    # Each turn is all or nothing, so the chances are a ratio of two numbers near 2**-60.
    rules = Rules(goal=60, sides=2, bust_face=2)
    assert pig.win_chances(rules, [HoldAt(60), HoldAt(60)]) == close((0.5, 0.5))
    assert pig.win_chances(rules, [HoldAt(59), HoldAt(60)]) == close((2 / 3, 1 / 3))
    with pytest.raises(pig.PigError, match="too many to add up"):
        pig.win_chances(rules, [HoldAt(60)] * 3)


def test_wipes_that_almost_never_let_a_game_end():
    # Holding on each safe roll, a player needs 50 of them with no wipe between.
    rules = Rules("two-dice", 200, sides=2)
    assert pig.win_chances(rules, [HoldAt(1), HoldAt(1)]) == close((0.5, 0.5))


@given(oracle.rules(max_sides=20), some.integers(1, 40))
def test_the_mean_of_every_threshold(rules, threshold):
    turn = pig.turn_distribution(expected_value.turn_alone(rules), HoldAt(threshold))
    assert expected_value.mean_turns(rules, threshold)[threshold] == close(turn.mean)


@given(oracle.rules(max_goal=30), some.data())
def test_the_table_of_match_ups(rules, data):
    mine, theirs = (HoldAt(data.draw(some.integers(1, rules.goal))) for _ in range(2))
    starting, second = (
        pig.win_chances(rules, [mine, theirs])[0],
        pig.win_chances(rules, [theirs, mine])[1],
    )
    rates = [win_rate(rules, mine, theirs, start) for start in ("me", "them", "turns")]
    assert rates == close([starting, second, (starting + second) / 2])


def test_the_table_follows_games_of_many_wipes_to_their_end():
    rules = Rules("two-dice", 60, sides=3)
    table = thresholds.match_ups(rules)
    assert not table.has_gaps
    mine, theirs = (turn_matrix(rules, HoldAt(threshold)) for threshold in (55, 48))
    assert table.starting[54, 47] == close(backward_induction(rules, mine, theirs).my_turn[0, 0])


@given(oracle.rules(max_sides=8))
def test_the_best_thresholds_and_the_means_by_rolls(rules):
    alone = expected_value.turn_alone(rules)
    best = expected_value.best_for_points(rules)
    around = range(max(best[0] - 2, 1), best[-1] + 3)
    means = {one: pig.turn_distribution(alone, HoldAt(one)).mean for one in around}
    assert best == [one for one in around if means[one] == close(max(means.values()))]
    assert expected_value.mean_by_rolls(rules)[3] == close(
        pig.turn_distribution(alone, pig.RollTimes(3)).mean
    )
