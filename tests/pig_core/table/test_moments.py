import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from pig_core import Game, Rules
from pig_core.table.match import Match
from pig_core.table.moments import far_behind, high_stake, moment, moments
from pig_core.table.seating import Seat, Table
from tests.pig_core.table import any_ending


def played(script, rules=None, players=2):
    """A game from "6 5 h 1": each word is the faces of a throw, or h for a hold."""
    throws = [() if word == "h" else tuple(map(int, word)) for word in script.split()]
    return Game(rules or Rules(), list("ABCDEFGHIJ"[:players])).replay(throws)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("", "start"),
        ("6", "roll"),
        ("1", "pig-out"),
        ("6 1", "pig-out"),
        ("6 6 6 6 h", "bank"),
        ("5 5 5 5 5 h", "big-bank"),
        ("6 6 6 6 h  5 5 5 5 6 h", "big-bank"),  # it was only 24 behind
        ("5 5 5 5 5 h  5 5 5 5 6 h", "comeback"),
        ("5 5 5 5 5 h  5 5 5 5 5 h", "big-bank"),  # level is not in front
        ("5 5 5 5 5 h  6 6 6 6 h  1  2 h", "comeback"),  # over two turns
        ("5 5 5 5 5 h  5 5 5 5 6 h  1  2 h", "bank"),  # it has come back already
        ("5 5 5 5 5 h  5 5 5 5 6 h  2 h  2 h", "bank"),
        ("5 " * 20, "roll"),
        ("5 " * 20 + "h", "win"),
        ("5 5 5 5 5 h " + "5 " * 20 + "h", "win"),
    ],
)
def test_classic_pig(script, expected):
    assert moment(played(script)) == expected


def test_a_comeback_passes_everyone():
    assert moment(played("6 6 6 6 6 h  2 h  6 6 h", players=3)) == "bank"
    assert moment(played("6 6 6 6 6 h  2 h  6 6 6 6 6 2 h", players=3)) == "comeback"


def test_a_wipe_takes_a_score():
    assert moments(played("34 11  34 h  12  11", Rules("two-dice"))) == [
        *["roll", "pig-out"],
        *["roll", "bank"],
        "pig-out",
        "wipe",
    ]


@pytest.mark.parametrize(
    ("rules", "high", "far"),
    [
        (Rules(), 20, 25),
        (Rules(goal=20), 10, 5),
        (Rules(goal=2), 1, 0.5),
        (Rules(goal=1000), 20, 40),
        (Rules(sides=4), 9, 18),
        (Rules(sides=20, goal=1000), 209, 250),
    ],
)
def test_sizes_follow_the_rules(rules, high, far):
    assert (high_stake(rules), far_behind(rules)) == (high, far)


def test_the_same_bank_is_big_only_with_a_small_die():
    assert moment(played("4 4 4 h", Rules(sides=4))) == "big-bank"
    assert moment(played("4 4 4 h")) == "bank"


@pytest.mark.parametrize(
    ("rules", "script", "expected"),
    [
        (Rules(rounds=1), "6 h  1", "win"),  # for the player who did not move
        (Rules(rounds=1), "6 h  6 h", "draw"),
        (Rules(rounds=1), "1  1", "draw"),
        (Rules(rounds=2), "5 " * 20 + "h", "big-bank"),  # there is no goal
        (Rules(goal=10, last_turn=True), "6 6 h", "goal"),
        (Rules(goal=10, last_turn=True), "1  6 6 h", "win"),
    ],
)
def test_other_endings(rules, script, expected):
    assert moment(played(script, rules)) == expected


@settings(max_examples=30)
@given(any_ending.rules, some.integers(2, 5), some.integers(0, 999))
def test_a_game_has_one_end_and_the_goal_is_reached_at_most_once(rules, seats, seed):
    *_, match = Match(rules, Table((Seat("lamb"),) * seats), seed).computer_moves()
    *earlier, last = moments(match.game)
    assert last == ("draw" if match.draws else "win")
    assert not {"win", "draw"} & set(earlier)
    assert earlier.count("goal") <= rules.last_turn
