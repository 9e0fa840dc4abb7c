import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as some

import pig_core as pig
from pig_core import Rules
from pig_core.strategies import Situation
from pig_core.table.match import Match
from pig_core.table.opponents import LADDER, strength, tuned
from pig_core.table.seating import Seat, Table
from tests.pig_core import oracle
from tests.pig_core.exact.test_methods import close
from tests.pig_core.table.test_match import RULES


@pytest.mark.parametrize(
    "rules", [Rules(), Rules("two-dice"), Rules("big-pig"), Rules(goal=30), Rules(goal=50)], ids=str
)
def test_the_ladder_climbs(rules):
    strengths = [strength(rules, level.computer(rules).strategy) for level in LADDER.values()]
    assert (np.diff(strengths) > -1e-9).all()
    assert strengths[0] < strengths[2] - 0.1 < strengths[3] - 0.11
    assert strengths[-1] == close(0.5)


def test_fox_plays_the_published_strategy():
    assert LADDER["fox"].computer(Rules()).strategy == pig.KeepPace()


@given(oracle.rules(max_goal=40, max_sides=20), some.sampled_from([*LADDER, "custom", "mystery"]))
def test_every_computer_plays_every_game_and_explains_its_holds(rules, player):
    match = Match(rules, Table((Seat(player, chase=4),) * 3), 1)
    while match.game.winner is None and len(match.throws) < 50:
        match = match.computer_move()
        move = match.game.moves[-1]
        if move.held:
            assert move.before.turn_total > 0
            assert match.computer(move.seat).why_it_held(move.before.situation(rules)).endswith(".")


def test_reasons():
    behind = Situation(RULES, 10, 40, 31, 8)
    assert tuned(15, 5).why_it_held(behind) == "I was 30 behind, so I aimed for 30. I had 31."
    assert tuned(15, 5).strategy.target(behind._replace(score=70)) == 15
    owl = LADDER["owl"].computer(RULES)
    assert "holding wins 60.2%" in owl.why_it_held(Situation(RULES, 41, 49, 22, 5))
    assert "wins the game" in owl.why_it_held(Situation(RULES, 92, 0, 8, 2))
