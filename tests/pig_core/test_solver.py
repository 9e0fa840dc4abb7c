import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as some

import pig_core as pig
from pig_core import HoldAt, Optimal, Rules
from pig_core.exact import race
from pig_core.game import Position
from tests.pig_core import oracle
from tests.pig_core.exact.test_methods import close


@given(oracle.rules(max_goal=25), oracle.strategies)
def test_nothing_beats_perfect_play_and_nothing_betters_a_best_reply(rules, other):
    value = pig.solve(rules).win_chance(0, 0)
    perfect = pig.win_chances(rules, [Optimal(), other])[0]
    assert pig.win_chances(rules, [other, Optimal()])[0] <= value + 1e-9
    assert (
        value - 1e-9 <= perfect <= pig.win_chances(rules, [pig.BestReply(other), other])[0] + 1e-9
    )


@given(oracle.rules(max_goal=25, max_sides=20), some.data())
def test_each_chance_follows_from_the_next_throw(rules, data):
    score, other, total = (data.draw(some.integers(0, rules.goal - 1)) for _ in range(3))
    perfect = pig.solve(rules)

    def value(after):
        if after.to_play == 0:
            return perfect.win_chance(score, other, after.turn_total)
        return 1 - perfect.win_chance(other, after.scores[0])

    position = Position((score, other), 0, total)
    expected = np.mean([value(position.after(rules, faces)) for faces in rules.throws])
    assert perfect.roll_chance(score, other, total) == close(expected)
    if total:
        best = max(expected, perfect.hold_chance(score, other, total))
        assert perfect.win_chance(score, other, total) == close(best)


@pytest.mark.parametrize("rules", [Rules(goal=37), Rules("two-dice", 37), Rules("pig", 17, 2, 2)])
def test_policy_iteration_agrees_with_sweeping(rules, monkeypatch):
    swept = race.PerfectRace(rules)
    monkeypatch.setattr(race, "MAX_SWEEPS", 2)
    improved = race.PerfectRace(rules)
    assert improved._ended == close(swept._ended)


def test_a_best_reply_to_a_strategy_that_cannot_be_hashed():
    class Changeable:
        __hash__ = None
        threshold = 5

        def holds(self, at):
            return at.turn_total >= self.threshold

    rules, other = Rules(goal=30), Changeable()
    for other.threshold in (5, 25):
        twin = HoldAt(other.threshold)
        expected = pig.win_chances(rules, [pig.BestReply(twin), twin])
        assert pig.win_chances(rules, [pig.BestReply(other), other]) == close(expected)
