from math import ceil, floor

import pytest
from hypothesis import given
from hypothesis import strategies as some

import pig_core as pig
from pig_core import Game, Rules
from pig_core.table.match import Match
from pig_core.table.mystery import narrowing
from pig_core.table.seating import Seat, Table
from tests.pig_core import oracle


def match_of(rules, players, seed):
    return Match(rules, Table(tuple(map(Seat, players))), seed)


@given(oracle.games())
def test_luck_and_decisions_add_up_to_the_result(game):
    report, perfect = pig.review(game), pig.solve(game.rules)
    start = perfect.win_chance(0, 0) if game.first == 0 else 1 - perfect.win_chance(0, 0)
    if game.winner is None:
        mover = perfect.win_chance(
            game.scores[game.to_play], game.scores[1 - game.to_play], game.turn_total
        )
        final = mover if game.to_play == 0 else 1 - mover
    else:
        final = float(game.winner == 0)
    total = start + report.luck[0] - report.luck[1] - report.given_away[0] + report.given_away[1]
    assert total == pytest.approx(final, abs=1e-12)


@given(oracle.games())
def test_the_average_roll_has_no_luck(game):
    if game.winner is None:
        before = pig.review(game).luck[game.to_play]
        lucks = [
            pig.review(game.roll(*faces)).luck[game.to_play] - before for faces in game.rules.throws
        ]
        assert sum(lucks) / len(lucks) == pytest.approx(0, abs=1e-9)


@given(oracle.games(), some.sampled_from([0, 1]))
def test_the_rounded_lines_add_up_and_stay_honest(game, seat):
    report = pig.review(game)
    lines, chances = report.breakdown(seat), report.chances_of(seat)
    start, end = (round(10 * float(f"{chances[at]:.1%}"[:-1])) for at in (0, -1))
    assert start + sum(lines) == end
    luck, given = report.luck, report.given_away
    exact = [luck[seat], -luck[1 - seat], -given[seat], given[1 - seat]]
    for line, true in zip(lines, exact, strict=True):
        assert floor(1000 * true) <= line <= ceil(1000 * true)


def test_perfect_play_gives_nothing_away():
    report = pig.review(match_of(Rules(), ["owl", "chick"], seed=1).played_out(400))
    assert report.given_away[0] == 0
    assert report.given_away[1] > 0.05
    assert {mistake.move.seat for mistake in report.mistakes} == {1}


def test_rolling_on_past_the_goal_is_a_decision():
    rules = Rules(goal=10)
    report = pig.review(Game(rules).roll(6).roll(6).roll(3).hold())
    cost = pig.solve(rules).win_chance(0, 0) / 6
    assert report.given_away == pytest.approx((cost, 0))
    assert [mistake.number for mistake in report.mistakes] == [3]


@given(oracle.rules(max_goal=100, max_sides=12), some.integers(0, 999))
def test_the_evidence_leaves_just_the_thresholds_that_would_have_played_alike(rules, seed):
    match = match_of(rules, ["mystery", "lamb"], seed)
    game = match.played_out(60)
    possible = narrowing(game, 0)

    def fits(threshold):
        return all(
            move.held == (move.before.turn_total >= min(threshold, rules.goal - move.before.score))
            for move in game.moves
            if move.seat == 0
        )

    assert list(possible[-1]) == [one for one in possible[0] if fits(one)]
    assert match.secret(0) in possible[-1]
