from hypothesis import given, settings
from hypothesis import strategies as some

from pig_core import HoldAt, Rules
from pig_core.strategies import computer_holds
from pig_core.table.match import Match
from pig_core.table.mystery import candidates, narrowing
from pig_core.table.seating import MYSTERY, Seat, Table
from tests.pig_core.table import any_ending
from tests.pig_core.table.test_moments import played


@settings(max_examples=40)
@given(any_ending.rules, some.integers(2, 4), some.integers(0, 999))
def test_the_evidence_leaves_just_the_thresholds_that_would_have_played_so(rules, seats, seed):
    *_, match = Match(rules, Table((Seat(MYSTERY),) * seats), seed).computer_moves()
    seat = seed % seats
    moves = [move for move in match.game.moves if move.seat == seat]
    fitting = [
        threshold
        for threshold in candidates(rules)
        if all(
            computer_holds(HoldAt(threshold), m.before.situation(rules)) == m.held for m in moves
        )
    ]
    assert list(narrowing(match.game, seat)[-1]) == fitting
    assert match.secret(seat) in fitting


def test_rolls_that_a_last_turn_forces_are_no_evidence():
    game = played("6 6 6 6 6 h  6 6 6 6 6 h", Rules(rounds=1))
    assert narrowing(game, 0)[-1] == range(25, 31)
    assert narrowing(game, 1)[-1] == range(8, 31)
