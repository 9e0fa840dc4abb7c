from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as some

from pig_core import PigError, Rules
from pig_core.table.stand_up import StandUp, on_average
from tests.pig_core import oracle

NAMES = ("Ann", "Bob", "Cy")


def scores(game):
    return [game.score(name) for name in game.names]


def test_sitting_banks_and_standing_through_a_pig_out_does_not():
    game = (
        StandUp(Rules(), 2, NAMES).roll((4,)).sit(["Ann"]).roll((6,)).sit(["Bob", "Ann"]).roll((1,))
    )
    assert (scores(game), game.over, game.standing) == ([4, 10, 0], False, list(NAMES))
    game = game.roll((6,)).sit(["Ann"]).roll((4,)).sit(["Cy"]).roll((1,))
    assert (scores(game), game.winners) == ([10, 10, 10], list(NAMES))
    with pytest.raises(PigError, match="over"):
        game.roll((2,))


def test_a_wipe_takes_the_scores_of_those_still_standing():
    game = StandUp(Rules("two-dice"), 5, NAMES).roll((3, 4)).end_round()
    assert scores(game.roll((2, 2)).sit(["Bob"]).roll((1, 1))) == [0, 11, 0]


def test_the_round_ends_when_the_last_person_sits_and_undo_opens_it_again():
    before = StandUp(Rules(), 5, NAMES).roll((4,)).sit(["Ann", "Bob"]).roll((5,))
    ended = before.sit(["Cy"])
    assert (ended.current, scores(ended)) == (None, [4, 4, 9])
    assert ended.undo().events == before.events
    assert ended.undo().edits not in (before.edits, ended.edits)
    with pytest.raises(PigError, match="starts with a roll"):
        ended.sit(["Ann"])


@given(oracle.rules(), some.integers(1, 25), some.randoms())
def test_hindsight_is_what_a_player_with_that_threshold_scored(rules, threshold, random):
    game = StandUp(rules, 4, ("Steady", "Reckless"))
    while not game.over:
        game = game.roll(random.choice(list(rules.throws)))
        if game.current and game.current.total >= threshold:
            game = game.sit(["Steady"])
        if game.current and len(game.current.throws) > 5:
            game = game.end_round()
    assert game.hindsight(threshold) == game.score("Steady")


def test_the_average_against_every_game_with_wipes():
    rules = Rules("two-dice", sides=3)
    games = [StandUp(rules, 3)]
    for _ in range(3):  # at a threshold of 1, each round is a single throw
        rolled = [game.roll(faces) for game, faces in product(games, rules.throws)]
        games = [game.end_round() if game.current else game for game in rolled]
    assert on_average(rules, 3, 1) == pytest.approx(
        sum(game.hindsight(1) for game in games) / len(games)
    )
    assert on_average(Rules(), 5, 20) == pytest.approx(5 * 8.141794894)


def test_undoing_an_ending_keeps_those_who_had_sat():
    game = StandUp(Rules(), 5, NAMES).roll((6,)).sit(["Ann"])
    for past_sits in (False, True):
        assert scores(game.end_round().undo(past_sits)) == [6, 0, 0]
    assert (game.undo().current.total, game.undo(past_sits=True).current) == (6, None)


def test_standing_again_takes_back_one_sit_and_can_itself_be_undone():
    game = StandUp(Rules(), 5, NAMES).roll((6,)).sit(["Ann"]).roll((4,)).sit(["Bob"])
    stood = game.stand("Ann")
    assert (stood.standing, scores(stood), stood.current.total) == (["Ann", "Cy"], [0, 10, 0], 10)
    assert scores(stood.sit(["Ann"])) == [10, 10, 0]
    assert scores(stood.undo()) == [6, 10, 0]
    assert stood.stand("Ann") == stood


def finished():
    """Ann wins with 10, Bob has 4, and Cy has nothing."""
    return StandUp(Rules(), 1, NAMES).roll((4,)).sit(["Bob"]).roll((6,)).sit(["Ann"]).roll((1,))


@pytest.mark.parametrize("present", [(), ("Bob", "Cy"), (*NAMES, "Late")])
def test_a_finished_game_keeps_its_players_whoever_comes_or_goes(present):
    game = finished().with_present(present)
    assert (game.names, game.winners, scores(game)) == (NAMES, ["Ann"], [10, 4, 0])
    assert game.again(Rules()).with_present(present).names == present


def test_erasing_players_from_a_finished_game_promotes_nobody():
    game = finished().without(["Ann"]).without(["Cy"])
    assert "Ann" not in repr(game)
    assert "Cy" not in repr(game)
    assert (game.place("Bob"), scores(game)) == (2, [10, 4, 0])
    assert "Bob" not in game.winners


def test_a_leaver_keeps_what_they_banked_and_holds_no_round_up():
    game = StandUp(Rules("two-dice"), 5, NAMES).roll((3, 4)).end_round()
    game = game.with_present(["Bob", "Cy"]).roll((2, 2)).sit(["Bob"]).sit(["Cy"])
    assert (game.current, scores(game)) == (None, [7, 11, 11])
    game = game.roll((1, 1))
    assert scores(game) == [7, 0, 0]
    back = game.with_present(NAMES)
    assert (scores(back), back.standing) == ([7, 0, 0], list(NAMES))
    assert scores(back.roll((1, 1))) == [0, 0, 0]
