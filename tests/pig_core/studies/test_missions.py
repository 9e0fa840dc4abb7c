import pytest

from pig_core import HoldAt, Rules, parse_rule
from pig_core.chances import win_rate
from pig_core.rule_words.recipes import Recipe
from pig_core.studies.missions import MISSIONS, games_in_100, good_recipes, met, possible
from pig_core.studies.tournament import report
from pig_core.table.opponents import LADDER
from tests.sweeps import sweep

CLASSIC = Rules()
OTHER_GAMES = [
    Rules(rounds=2),
    Rules(rounds=10),
    Rules(last_turn=True, head_start=3),
    Rules(faces=["out", 2, 3, 4, 5, "out"]),
    Rules(rounds=5, faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1]),
]


def levels_met(recipe):
    return [
        mission.level
        for mission in met(
            report(CLASSIC, parse_rule(recipe.rule(Rules()))).against, MISSIONS.values()
        )
    ]


def test_the_sliders_can_meet_the_missions_one_at_a_time():
    climb = [Recipe(5), Recipe(10), Recipe(15), Recipe(25), Recipe(25, race=25)]
    climb.append(Recipe(21, lead=1, race=29))
    for count, recipe in enumerate(climb):
        assert levels_met(recipe) == list(MISSIONS)[:count]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "recipe"),
    [
        (Rules("two-dice"), Recipe(19, lead=1, race=25)),
        (Rules("big-pig"), Recipe(27, lead=1, race=36)),
        (Rules("gentle-two-dice"), Recipe(19, lead=1, race=25)),
        (Rules("doubles-out"), Recipe(36, lead=2, race=55)),
        (Rules(goal=50), Recipe(21, lead=1, race=28)),
        (Rules(goal=50, sides=4), Recipe(10, lead=1, race=14)),
    ],
)
def test_the_sliders_can_meet_every_mission_of_other_games(rules, recipe):
    assert met(
        report(rules, parse_rule(recipe.rule(Rules()))).against, MISSIONS.values()
    ) == possible(rules)


def test_no_plain_threshold_meets_the_last_two():
    for level in ("fox", "owl"):
        theirs = LADDER[level].strategy_for(CLASSIC)
        best = max(win_rate(CLASSIC, HoldAt(points), theirs) for points in range(10, 51))
        assert not MISSIONS[level].is_met(best)


def test_copying_a_level_is_a_tie_and_not_a_win():
    rate = report(CLASSIC, parse_rule("hold at 20")).against["goat"]
    assert MISSIONS["goat"].is_tied(rate)
    assert not MISSIONS["goat"].is_met(rate)


@pytest.mark.parametrize(
    ("level", "rate", "is_met", "shown"),
    [
        ("owl", 0.4868, False, "48.7%"),
        ("owl", 0.48996, False, "48.996%"),
        ("owl", 0.49 - 1e-13, True, "49.0%"),
        ("owl", 0.4902, True, "49.02%"),
        ("goat", 0.4997, False, "49.97%"),
        ("goat", 0.5 + 1e-13, False, "50.0%"),
        ("goat", 0.50000002, True, "50.000002%"),
    ],
)
def test_a_near_thing_is_judged_unrounded_and_shown_so(level, rate, is_met, shown):
    assert MISSIONS[level].is_met(rate) == is_met
    assert MISSIONS[level].percent(rate) == shown


def test_a_level_that_plays_perfectly_cannot_be_beaten():
    assert possible(CLASSIC) == list(MISSIONS.values())
    # With a goal of 10 it is best never to hold short of it, and Goat never does.
    assert [one.level for one in possible(Rules(goal=10))] == ["chick", "lamb", "fox", "owl"]
    assert [one.level for one in possible(Rules(goal=2))] == ["fox", "owl"]


@pytest.mark.parametrize(
    ("rate", "words"),
    [
        (0.4122, "41 games in 100"),
        (0.4868, "nearly 49 games in 100"),
        (0.5 - 1e-13, "50 games in 100"),
        (0.012, "1 game in 100"),
        (0.001, "less than 1 game in 100"),
    ],
)
def test_a_win_rate_in_whole_games(rate, words):
    assert games_in_100(rate) == words


@pytest.mark.parametrize("rules", sweep(OTHER_GAMES, sample=OTHER_GAMES[:1]), ids=str)
def test_in_other_games_the_sliders_can_do_every_mission_on_offer(rules):
    offered = possible(rules)
    rates = [report(rules, parse_rule(one.rule(rules))).against for one in good_recipes(rules)]
    assert {mission for some in rates for mission in met(some, offered)} == set(offered)
    assert [one.level for one in offered] == list(MISSIONS)
    assert 0.45 <= offered[-1].target <= MISSIONS["owl"].target
