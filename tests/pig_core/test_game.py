import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given

import pig_core as pig
from pig_core import Game, Rules
from pig_core.strategies import Situation, computer_holds
from tests.pig_core import oracle


def rolled(game, *faces):
    return game.replay((face,) for face in faces)


def with_score(score):
    """Ann has this score, Bob has none, and Ann is to play."""
    twos = [2] * (score // 2 - 1)
    return rolled(Game(Rules(), ["Ann", "Bob"]), *twos, 2 + score % 2).hold().hold()


def test_a_turn_adds_up_and_holding_banks_it():
    game = rolled(Game(), 4, 6, 5, 3)
    assert [move.after.turn_total for move in game.moves] == [4, 10, 15, 18]
    assert game.hold().scores == (18, 0)


def test_a_pig_out_keeps_the_score():
    game = rolled(with_score(45), 6, 6, 6, 1)
    assert (game.scores, game.turn_total, game.to_play, game.moves[-1].lost) == ((45, 0), 0, 1, 18)


def test_holding_adds_to_the_score():
    assert rolled(with_score(45), 6, 6, 6, 4).hold().scores == (67, 0)


def test_reaching_the_goal_wins_only_on_holding():
    game = rolled(with_score(88), 6, 5, 4)
    assert game.winner is None
    assert (game.hold().scores, game.hold().winner) == ((103, 0), 0)
    assert game.roll(1).scores == (88, 0)


def test_a_computer_rolls_at_least_once_and_holds_to_win():
    assert computer_holds(pig.HoldAt(20), Situation(Rules(), 92, 0, 8, 2))
    assert not computer_holds(pig.HoldAt(20), Situation(Rules(), 92, 0, 7, 2))
    assert not computer_holds(pig.KeepPace(1, 0), Situation(Rules(), 60, 0, 0, 0))


def test_two_turns():
    game = rolled(Game(Rules(), ["Ann", "Bob"]), 5, 2, 1, 4, 5, 3, 5, 5).hold()
    assert (game.scores, game.to_play, [len(turn) for turn in game.turns]) == ((0, 22), 0, [3, 6])


@pytest.mark.parametrize(
    ("variant", "faces", "score", "turn_total"),
    [
        ("two-dice", (3, 5), 9, 13),
        ("two-dice", (4, 4), 9, 13),
        ("two-dice", (1, 5), 9, 0),
        ("two-dice", (1, 1), 0, 0),
        ("big-pig", (3, 5), 9, 13),
        ("big-pig", (4, 4), 9, 21),
        ("big-pig", (5, 1), 9, 0),
        ("big-pig", (1, 1), 9, 30),
        ("gentle-two-dice", (4, 4), 9, 13),
        ("gentle-two-dice", (1, 5), 9, 0),
        ("gentle-two-dice", (1, 1), 9, 0),
        ("doubles-out", (1, 5), 9, 11),
        ("doubles-out", (4, 4), 9, 0),
        ("doubles-out", (1, 1), 9, 0),
    ],
)
def test_two_dice(variant, faces, score, turn_total):
    game = Game(Rules(variant)).roll(4, 5).hold().hold().roll(2, 3).roll(*faces)
    assert (game.scores[0], game.turn_total, game.to_play) == (score, turn_total, turn_total == 0)


def test_another_bad_face_takes_the_place_of_the_1():
    assert rolled(Game(Rules(bust_face=6)), 1, 5).turn_total == 6
    assert Game(Rules(bust_face=6)).roll(6).to_play == 1
    assert Game(Rules("big-pig", bust_face=6)).roll(6, 6).roll(1, 1).turn_total == 29


def test_play_goes_round_ten_players():
    game = Game(players=list("ABCDEFGHIJ"), first=8)
    assert [game.replay([()] * holds).to_play for holds in range(4)] == [8, 9, 0, 1]


@given(oracle.games(players=3))
def test_a_game_is_its_moves(game):
    start = Game(game.rules, game.players, first=game.first)
    assert start.replay(move.faces for move in game.moves) == game
    assert start.moves == ()
    assert sum(game.turns, ()) == game.moves


def test_numpy_integers_are_welcome():
    assert Game(Rules(goal=np.int64(50))).roll(np.int8(4)).turn_total == 4


WON = Game(Rules(goal=2), ["Ann", "Bob"]).roll(2).hold()


class UsesOr:
    def holds(self, at):
        return at.turn_total > 5 or at.rolls > 2


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: WON.roll(3), "Ann has won"),
        (WON.hold, "Ann has won"),
        (lambda: Game().roll(7), "from 1 to 6, not 7"),
        (lambda: Game().roll(0), "from 1 to 6, not 0"),
        (lambda: Game().roll(2.5), "not 2.5"),
        (lambda: Game().roll(True), "not True"),
        (lambda: Game().roll(), "needs one face"),
        (lambda: Game(Rules("two-dice")).roll(3), "needs 2 faces"),
        (lambda: Game(players=["Ann"]), "from 2 to 10"),
        (lambda: Game(players=["Ann"] * 11), "from 2 to 10"),
        (lambda: Game(players="Ann"), "list of names"),
        (lambda: Game(players=3), "list of names"),
        (lambda: Game("pig"), "made with Rules"),
        (lambda: Rules("hog"), "no game called 'hog'"),
        (lambda: Rules(goal=1), "from 2 to 1,000"),
        (lambda: Rules(goal=1001), "from 2 to 1,000"),
        (lambda: Rules(sides=21), "from 2 to 20"),
        (lambda: Rules(sides=4, bust_face=6), "from 1 to 4"),
        (lambda: pig.HoldAt(0), "1 or more"),
        (lambda: pig.RollTimes("5"), "not '5'"),
        (lambda: pig.BestReply(20), "not a strategy"),
        (lambda: pig.turn_distribution(Rules(), 20), "not a strategy"),
        (lambda: pig.turn_distribution(Rules(), pig.Optimal), "as in Optimal(...)"),
        (lambda: pig.turn_distribution(Rules(), "hold at 9"), "parse_rule('hold at 9')"),
        (lambda: pig.turn_distribution(Rules(), lambda at: True), "holds(self, situation)"),
        (
            lambda: pig.turn_distribution(
                Rules(), SimpleNamespace(holds=lambda at: at.turn_total >= min(20, at.score))
            ),
            "np.minimum",
        ),
        (lambda: pig.turn_distribution(Rules(), UsesOr()), "needs & and |"),
        (lambda: pig.turn_distribution(Rules(), SimpleNamespace(holds=print)), "True or False"),
        (
            lambda: pig.turn_distribution(Rules(), SimpleNamespace(holds=lambda at: at.total)),
            "no 'total', but turn_total",
        ),
        (lambda: pig.win_chances(Rules(), pig.HoldAt(20)), "list of strategies"),
        (lambda: pig.win_chances(Rules(), [pig.KeepPace()] * 3), "Simulate"),
        (lambda: pig.win_chances(Rules(goal=201), [pig.KeepPace()] * 2), "highest goal"),
        (lambda: pig.solve(Rules(goal=201)), "highest goal"),
        (lambda: pig.solve(Rules()).win_chance(100, 0, 0), "from 0 to 99"),
        (lambda: pig.solve(Rules()).holds(0, 0, -1), "0 or more"),
        (lambda: pig.simulate_turns(Rules(), pig.HoldAt(20), 0), "from 1 to 10,000,000"),
        (lambda: pig.simulate_turns(Rules(), pig.HoldAt(20), 5, seed=-1), "seed"),
        (lambda: pig.review(Game(players=list("ABC"))), "two players"),
    ],
)
def test_mistakes_are_explained(mistake, words):
    with pytest.raises(pig.PigError) as caught:
        mistake()
    assert words in str(caught.value)


def test_the_engine_loads_only_numpy_and_cachetools():
    script = (
        "import sys, numpy.random, cachetools.func; before = set(sys.modules); import pig_core;"
        "print({name.split('.')[0] for name in set(sys.modules) - before}"
        " - sys.stdlib_module_names - {'numpy', 'cachetools'})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "{'pig_core'}\n"
