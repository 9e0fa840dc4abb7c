import pytest

import pig_core as pig
from pig_core import Rules
from pig_core.table.match import Match
from pig_core.table.opponents import stars
from pig_core.table.progress import next_opponent, trend
from pig_core.table.seating import Seat, Table


@pytest.mark.parametrize(
    ("beaten", "before", "offered"),
    [
        ("chick", [], "lamb"),
        ("lamb", ["goat", "fox"], "goat"),
        ("fox", [], "owl"),
        ("owl", [], "mystery"),
        ("custom", ["chick", "lamb"], "goat"),
        ("mystery", ["chick", "lamb", "goat", "fox", "owl"], "owl"),
    ],
)
def test_a_win_always_offers_someone_else(beaten, before, offered):
    assert next_opponent(beaten, [*before, beaten]) == offered


@pytest.mark.parametrize(
    ("costs", "way", "clear"),
    [
        ([0.2, 0.22, 0.05, 0.07], "better", True),
        ([0.05, 0.07, 0.2, 0.22], "worse", True),
        ([0.3, 0.0, 0.25, 0.0], "better", False),
        ([0.001, 0.001, 0.0, 0.0], "same", False),
    ],
)
def test_a_change_is_clear_once_it_stands_out_from_the_spread(costs, way, clear):
    assert trend(costs)[3:] == (way, clear)


@pytest.mark.slow
@pytest.mark.parametrize("games", [4, 10])
def test_a_player_who_never_changes_is_seldom_told_otherwise(games):
    table = Table((Seat("lamb"), Seat("goat")))
    played = (Match(Rules(goal=50), table, seed).played_out(1000) for seed in range(600))
    costs = [pig.review(game).given_away[0] for game in played]
    alarms = [trend(costs[first : first + games]).clear for first in range(0, 600, games)]
    assert sum(alarms) / len(alarms) < 0.1


def test_a_trend_compares_equal_halves_of_the_latest_games():
    assert trend([0.1, 0.2, 0.3]) is None
    assert trend([9, 0.2, 0.4, 0.1, 0.1])[:3] == pytest.approx((2, 0.3, 0.1))


@pytest.mark.parametrize(("threshold", "count"), [(1, 1), (12, 2), (15, 2), (20, 3), (25, 3)])
def test_stars_count_the_levels_that_a_strategy_has_reached(threshold, count):
    assert stars(Rules(), pig.HoldAt(threshold)) == count


@pytest.mark.parametrize("first", [0, 1, "lot", "roll"])
def test_a_rewound_game_stands_where_it_stood_whatever_its_new_seed(first):
    match = Match(Rules(), Table((Seat("goat"), Seat("fox")), first), 5, 7, deal=1, winners=(0,))
    *_, finished = match.computer_moves()
    for seed in range(6):
        assert finished.rewound(9, seed).game.position == finished.game.moves[9].before
