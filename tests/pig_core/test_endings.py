"""The rules of each ending and of invented dice, by example."""

import numpy as np
import pytest

import pig_core as pig
from pig_core import Game, HoldAt, Optimal, Rules, coach
from pig_core.strategies import Situation, computer_holds

SPINNER = Rules(faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1])
LAST_TURN, ROUNDS = Rules(last_turn=True), Rules(rounds=5)


def test_everyone_has_as_many_turns_whoever_starts():
    game = Game(Rules(goal=5, last_turn=True), ["Ann", "Bob", "Cy"], first=1).roll(1).roll(6).hold()
    assert (game.is_over, game.winners, game.to_play) == (False, (), 0)
    assert game.roll(1).winners == (2,)
    assert game.roll(6).roll(2).hold().winner == 0


def test_a_draw_is_over_and_has_no_one_winner():
    game = Game(Rules(rounds=1), ["Ann", "Bob"]).roll(4).hold().roll(4).hold()
    assert (game.is_over, game.winners, game.winner) == (True, (0, 1), None)
    with pytest.raises(pig.PigError, match="over: Ann and Bob have drawn"):
        game.hold()


def test_a_game_of_rounds_has_no_goal():
    game = Game(Rules(rounds=2)).replay([(6,)] * 20).hold().roll(1)
    assert (game.scores, game.is_over, game.position.round) == ((120, 0), False, 2)
    assert game.roll(1).roll(1).winners == (0,)


def test_a_head_start_is_for_all_but_the_starter_and_can_be_wiped():
    game = Game(Rules("two-dice", head_start=4), ["Ann", "Bob", "Cy"], first=1)
    assert game.scores == (4, 0, 4)
    assert game.hold().roll(1, 1).scores == (4, 0, 0)


@pytest.mark.parametrize(
    ("situation", "holds"),
    [
        (Situation(LAST_TURN, 95, 50, 6, 1), False),  # a starter rolls on past the goal
        (Situation(LAST_TURN, 95, 50, 20, 4), True),
        (Situation(LAST_TURN, 95, 50, 6, 1, plays_last=True), True),
        (Situation(LAST_TURN, 50, 104, 53, 9, plays_last=True), False),
        (Situation(LAST_TURN, 50, 104, 54, 9, plays_last=True), True),  # level: as it likes
        (Situation(LAST_TURN, 99, 104, 5, 1, plays_last=True), False),
        (Situation(LAST_TURN, 99, 104, 6, 1, plays_last=True), True),
        (Situation(ROUNDS, 0, 60, 20, 4, round=4), True),
        (Situation(ROUNDS, 0, 60, 20, 4, round=5), False),
        (Situation(ROUNDS, 150, 0, 2, 1, round=5), False),
        (Situation(ROUNDS, 60, 0, 0, 0, round=5, plays_last=True), False),  # it rolls once
        (Situation(ROUNDS, 60, 0, 2, 1, round=5, plays_last=True), True),
    ],
)
def test_a_computer_that_holds_at_20(situation, holds):
    assert computer_holds(HoldAt(20), situation) == holds


def test_only_perfect_play_banks_a_little_and_hopes_for_a_wipe():
    rules = Rules("two-dice", rounds=2)
    hopeless = Situation(rules, 0, 150, 10, 1, round=2)
    assert computer_holds(Optimal(), hopeless)
    assert not computer_holds(HoldAt(5), hopeless)
    assert not computer_holds(Optimal(), hopeless._replace(plays_last=True))


def test_a_race_for_the_goal_stops_there_when_a_last_turn_follows():
    assert not computer_holds(pig.KeepPace(), Situation(LAST_TURN, 72, 0, 27, 6))
    assert computer_holds(pig.KeepPace(), Situation(LAST_TURN, 72, 0, 28, 6))


def test_an_invented_die_is_rolled_by_what_it_shows():
    game = Game(SPINNER).roll(5).roll(20).hold().roll(2).roll(" Out ")
    assert (game.scores, game.roll("wipe").scores) == ((25, 0), (0, 0))
    with pytest.raises(pig.PigError, match="No face of this die shows 4"):
        game.roll(4)
    two_bad = Game(Rules(faces=["out", 2, 3, 4, 5, "out"]))
    assert two_bad.roll(6).to_play == two_bad.roll("out").to_play == 1


def test_rules_that_play_alike_are_equal():
    assert Rules(faces=np.array(["OUT", 3], object), weights=(1, 1)) == Rules(faces=("out", 3))
    assert repr(Rules()) == "Rules(variant='pig', goal=100, sides=6, bust_face=1)"


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"rounds": 21}, "number of rounds must be a whole number from 1 to 20"),
        ({"rounds": 5, "last_turn": True}, "rounds or a last turn, not both"),
        ({"rounds": 5, "goal": 50}, "A game of rounds has no goal"),
        ({"last_turn": "no"}, "must be True or False"),
        ({"goal": 10, "head_start": 10}, "head start must be a whole number from 0 to 9"),
        ({"faces": [1, 2]}, "Make at least one face pig out"),
        ({"faces": ["out", "wipe"]}, "Make at least one face add points"),
        ({"faces": "out, 2"}, "must be a list"),
        ({"faces": ["out"]}, "number of faces must be a whole number from 2 to 20"),
        ({"faces": ["out", 0]}, "points on a face must be a whole number from 1 to 100"),
        ({"faces": ["out", "pig"]}, "not 'pig'"),
        ({"faces": ["out", 2], "weights": [1]}, "give 2 weights, not 1"),
        ({"faces": ["out", 2], "weights": [1, 0.5]}, "weight must be a whole number"),
        ({"weights": [1] * 6}, "Weights need faces"),
        ({"variant": "two-dice", "faces": ["out", 2]}, "cannot be used in Two-Dice Pig"),
    ],
)
def test_unsound_rules_are_refused(given, said):
    with pytest.raises(pig.PigError, match=said):
        Rules(**given)


def test_a_hold_on_0_that_wins_is_advised_and_costs_nothing():
    game = Game(Rules("two-dice", rounds=2)).roll(1, 2).roll(6, 6).hold().roll(1, 2)
    assert coach.advice(game.rules, game.position).holds
    assert pig.review(game.hold()).given_away[1] == pig.review(game).given_away[1] >= 0
