import pytest

from pig_core import HoldAt, Rules, simulate_games
from pig_core.studies.streaks import Run
from pig_core.studies.targets import average_to_reach, easy_opponent, rolls_to_count

ODD = [Rules(), Rules("two-dice", 12, 2, 1), Rules("big-pig", 30, 20, 8), Rules("pig", 25, 2, 2)]


@pytest.mark.parametrize("rules", ODD, ids=str)
def test_the_easy_opponent_is_beaten_by_a_lot_but_not_by_a_copy(rules):
    theirs, wins, target = easy_opponent(rules)
    assert wins[theirs] == 50 < target < max(wins.values())
    best = max(wins, key=wins.get)
    if theirs < 25:  # or its games are too long to simulate
        games = simulate_games(rules, [HoldAt(best), HoldAt(theirs)], 2000, 1, take_turns=True)
        assert games.wins[0] / 20 == pytest.approx(wins[best], abs=4)


def test_there_is_no_easy_opponent_when_every_threshold_plays_alike():
    assert easy_opponent(Rules("doubles-out", 3)) is None


def test_the_average_to_reach_is_a_little_below_the_best():
    assert average_to_reach([6.87, 8.14, 8.0]) == 7.8


@pytest.mark.parametrize("rules", ODD, ids=str)
def test_the_most_rolls_allowed_always_give_enough_after_a_streak(rules):
    assert Run(rules, 100_000, 0).follows_streak(5).sum() > 10 * rolls_to_count(rules, 5)
