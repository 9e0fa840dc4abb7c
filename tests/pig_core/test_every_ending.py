"""The contract of an ending: a game, a simulation, the exact methods and the coach all agree."""

from itertools import product

import numpy as np
import pytest

import pig_core as pig
from pig_core import HoldAt, Optimal, Rules
from pig_core.chances import mean_rounds, win_rate
from pig_core.game import HOLD, Position
from pig_core.simulation import watch_games
from pig_core.solver import starter_by_head_start
from pig_core.strategies import computer_holds
from tests.pig_core import oracle
from tests.sweeps import sweep

ENDINGS = {
    "first to": {"goal": 7},
    "head start": {"goal": 7, "head_start": 3},
    "last turn": {"goal": 6, "last_turn": True},
    "last turn with a head start": {"goal": 6, "last_turn": True, "head_start": 2},
    "one round": {"rounds": 1},
    "rounds": {"rounds": 2},
    "rounds with a head start": {"rounds": 2, "head_start": 1},
}
DICE = {
    "a die": {"sides": 3},
    "two dice": {"variant": "two-dice", "sides": 2},
    "a spinner": {"faces": ["out", 1, 7, "wipe"], "weights": [2, 3, 1, 1]},
    "a risky die": {"faces": ["out", "out", 2]},
}
CASES = [f"{ending}, {dice}" for ending, dice in product(ENDINGS, DICE)]
SAMPLE = ["head start, a spinner", "last turn with a head start, a spinner", "rounds, two dice"]
PLAYERS = [
    (HoldAt(3), pig.RollTimes(2)),
    (oracle.Fussy(), pig.KeepPace(3, 2)),
    (pig.KeepPace(4, 3), oracle.Fussy()),
    (Optimal(), HoldAt(5)),
    (HoldAt(6), pig.parse_rule("rolls = 2 or rolls > 3 or turn_total > 8")),
]


def close(value):
    return pytest.approx(value, abs=1e-9, rel=0)


@pytest.fixture(params=sweep(CASES, sample=SAMPLE))
def rules(request):
    ending, dice = request.param.split(", ")
    return Rules(**ENDINGS[ending], **DICE[dice])


def test_exact_chances_are_those_of_real_games(rules):
    for seats in PLAYERS:
        expected = oracle.win_chances(rules, seats)
        assert pig.win_chances(rules, seats) == close(expected)
        assert mean_rounds(rules, seats) == close(oracle.mean_rounds(rules, seats))
        assert win_rate(rules, seats[1], seats[0], "them") == close(expected[1])


class BySeatAndRound:
    def holds(self, at):
        chasing = 2 + at.opponent - at.score
        return at.turn_total >= np.where(at.plays_last, chasing, 1 + 2 * at.round)


def test_a_strategy_sees_the_same_seat_and_round_in_every_method(rules):
    seats = [BySeatAndRound()] * 2
    exact = pig.win_chances(rules, seats)
    assert exact == close(oracle.win_chances(rules, seats))
    simulated = pig.simulate_games(rules, seats, 10_000, seed=3).wins[0] / 10_000
    assert simulated == pytest.approx(exact[0], abs=0.02)


@pytest.mark.parametrize("field", ["plays_last", "round"])
def test_an_if_on_the_seat_or_the_round_is_explained(rules, field):
    class Branching:
        def holds(self, at):
            return at.turn_total >= (at.opponent if getattr(at, field) == 2 else 3)

    with pytest.raises(pig.PigError, match=r"np\.where"):
        pig.win_chances(rules, [Branching()] * 2)


def test_the_first_turn(rules):
    endings = oracle.turn_endings(rules, HoldAt(9), Position.start(rules))
    expected = {end.scores[0]: chance for end, chance in endings.items()}
    turn = pig.turn_distribution(rules, HoldAt(9))
    assert dict(turn) == close(expected)
    simulated = pig.simulate_turns(rules, HoldAt(9), 10_000, seed=1)
    assert set(simulated) <= set(turn)
    assert simulated.mean() == pytest.approx(turn.mean, abs=4 * turn.std / 100)


def test_perfect_play_is_the_best_of_every_move(rules):
    perfect, expected = pig.solve(rules), oracle.perfect_chances(rules, highest=36)
    modest = [
        at for at in expected if max(at.scores) + at.turn_total < 10 and not at.winners(rules)
    ]
    for at in modest:
        seen = at.situation(rules)
        found = perfect.win_chance(*seen[1:4], round=at.round, plays_last=at.plays_last)
        assert found == close(expected[at]), at
    assert perfect.starter == close(expected[Position.start(rules)])
    assert perfect.starter == close(pig.win_chances(rules, [Optimal(), Optimal()])[0])
    assert perfect.starter == close(starter_by_head_start(rules)[rules.head_start])


@pytest.mark.parametrize("players", [2, 3])
def test_simulated_games_end_as_real_ones_do(rules, players):
    seats = [HoldAt(3), oracle.Fussy(), pig.RollTimes(2)][:players]
    games = pig.simulate_games(rules, seats, 10_000, seed=2, take_turns=True)
    assert sum(games.wins) == pytest.approx(10_000)
    for number, turns in enumerate(watch_games(rules, seats, range(60), 2, take_turns=True)):
        at = Position.start(rules, players, number % players)
        for turn in turns:
            assert (at.to_play, at.winners(rules)) == (turn.seat, ())
            at = at._replace(turn_total=turn.score - at.score).after(rules, HOLD)
        winner, *sharers = at.winners(rules)
        assert games.winners[number] == (-1 if sharers else winner)


@pytest.mark.parametrize("players", [2, 3])
def test_simulated_shares_are_near_the_true_ones(rules, players):
    seats = [HoldAt(3), pig.RollTimes(1), HoldAt(1)][:players]
    expected = oracle.win_chances(rules, seats)
    wins = pig.simulate_games(rules, seats, 10_000, seed=3).wins
    assert np.divide(wins, 10_000) == pytest.approx(expected, abs=0.02)
    if players == 3 and rules.ending.can_tie:
        with pytest.raises(pig.PigError, match="only for two players"):
            pig.win_chances(rules, seats)
    else:
        assert pig.win_chances(rules, seats) == close(expected)


def test_a_review_accounts_for_the_result(rules):
    dice = np.random.default_rng(4)
    for first in (0, 1) * 5:
        game = pig.Game(rules, first=first)
        while not game.is_over:
            player = [Optimal(), HoldAt(2)][game.to_play]
            holds = computer_holds(player, game.position.situation(rules))
            game = game.replay([HOLD if holds else tuple(dice.choice(rules.outcomes).tolist())])
        report, starter = pig.review(game), pig.solve(rules).starter
        change = report.luck[0] - report.luck[1] - report.given_away[0] + report.given_away[1]
        began = 1 - starter if first else starter
        assert began + change == close((0 in game.winners) / len(game.winners))
        assert report.given_away[0] == close(0)


def test_a_method_refuses_an_ending_that_it_cannot_solve(rules):
    if rules.ending.can_tie:
        with pytest.raises(pig.PigError, match="best reply is worked out only for"):
            pig.win_chances(rules, [pig.BestReply(HoldAt(2)), HoldAt(2)])
    else:
        best, perfect = (
            pig.win_chances(rules, [one, HoldAt(2)])[0]
            for one in (pig.BestReply(HoldAt(2)), Optimal())
        )
        assert best >= perfect - 1e-12
    if rules.rounds:
        with pytest.raises(pig.PigError, match="no goal to reach"):
            pig.turns_to_goal(rules, HoldAt(2))
    else:
        alone = pig.turns_to_goal(rules.as_classic_race(), HoldAt(2))
        assert pig.turns_to_goal(rules, HoldAt(2)) == alone
