"""Every study is right under the other endings and invented dice, or else refuses them."""

from itertools import count

import numpy as np
import pytest

from pig_core import HoldAt, Rules, parse_rule, simulate_games
from pig_core.errors import TooLargeError, UnsuitableRulesError
from pig_core.simulation import Turn
from pig_core.strategies import Situation
from pig_core.studies import (
    experiments,
    loaded_die,
    outcomes,
    perfect_play,
    puzzles,
    sample_size,
    targets,
    tournament,
    trees,
)
from pig_core.studies.streaks import Run
from tests.sweeps import sweep

ROUNDS = Rules(rounds=3)
SPINNER = Rules(faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1])
ENDINGS = [ROUNDS, Rules(goal=30, last_turn=True), Rules(goal=30, head_start=5)]
ONLY_RACES = [
    outcomes.jumps,
    perfect_play.first_holds,
    perfect_play.positions,
    puzzles.roll_or_hold,
    sample_size.rivals,
    targets.easy_opponent,
    lambda rules: perfect_play.plain_sweeps(rules, 1),
    lambda rules: experiments.games_in_budget(rules, 20, HoldAt(20)),
    lambda rules: experiments.games_won(rules, 20, HoldAt(20), "turns", 10, 0),
]


@pytest.mark.parametrize("rules", ENDINGS, ids=str)
def test_a_study_of_the_classic_race_refuses_any_other(rules):
    for study in ONLY_RACES:
        with pytest.raises(UnsuitableRulesError, match="only for a race"):
            study(rules)


def test_a_study_of_one_bad_face_refuses_an_invented_die():
    for study in (loaded_die.tests, lambda rules: trees.Tree(rules).outcomes):
        with pytest.raises(UnsuitableRulesError, match="one bad face"):
            study(Rules(faces=["out", 2, 3, 4, 5, "out"]))


def test_a_spinners_piles_follow_its_weights():
    assert [len(group.throws) for group in outcomes.groups(SPINNER)] == [4, 8, 6, 1, 1]
    landed = np.take(outcomes.group_numbers(SPINNER), Run(SPINNER, 20_000, 0).throws)
    assert np.bincount(landed) / 1_000 == pytest.approx([4, 8, 6, 1, 1], abs=0.3)


@pytest.mark.parametrize("rules", sweep(ENDINGS, sample=[ROUNDS]), ids=str)
def test_the_report_and_the_round_robin_agree_with_simulated_games(rules):
    texts = ["turn_total >= 12 + (opponent - score) / (rounds_left + 1)", "rolls >= 2"]
    mine, theirs = map(parse_rule, texts)
    ((_, _, rate),) = tournament.round_robin(rules, [mine, theirs])
    wins = simulate_games(rules, [mine, theirs], 40_000, seed=1, take_turns=True).wins
    assert rate == pytest.approx(wins[0] / 40_000, abs=0.01)
    found = tournament.report(rules, parse_rule("hold at 20"))
    assert found.against["goat"] == pytest.approx(0.5)
    assert (found.boldness is None) == rules.ending.can_tie


@pytest.mark.parametrize(
    ("text", "by_lead"),
    [
        ("hold at 20", True),
        ("turn_total >= 21 + 0.1 * (opponent - score) / (rounds_left + 1)", True),
        ("score + turn_total > opponent + 10 and not abs(score - opponent) > 40", True),
        ("max(score, opponent) - min(score, opponent) < turn_total", True),
        ("score + turn_total >= 60", False),
        ("turn_total >= 2 * opponent - score", False),
        ("turn_total >= max(opponent, 30) - score", False),
        ("turn_total >= -score - opponent + 90", False),
        ("turn_total >= 20 * opponent / score", False),
    ],
)
def test_a_rule_knows_whether_it_sees_only_the_lead(text, by_lead):
    rule, (score, opponent, total) = parse_rule(text), np.ogrid[:60, :60, :60]
    low, high = (
        rule.holds(Situation(ROUNDS, score + more, opponent + more, total, 1)) for more in (0, 37)
    )
    assert rule.sees_only_lead(ROUNDS) == by_lead == (low == high).all()


def test_a_long_round_robin_is_refused_after_a_sample_of_it(monkeypatch):
    monkeypatch.setattr(tournament, "thread_time", count().__next__)  # a second for each pair
    pairs = tournament.round_robin(Rules(rounds=1), [HoldAt(n) for n in range(1, 31)])
    for _ in range(tournament.SAMPLE_SECONDS + 1):
        next(pairs)
    with pytest.raises(TooLargeError, match=r"over 3 minutes\. Try fewer rounds"):
        next(pairs)


def test_the_final_goes_to_the_highest_score_and_a_draw_shares_first_place():
    table = tournament.standings([(0, 1, 0.6), (0, 2, 0.7), (1, 2, 0.6)], 3)
    turns = [Turn(0, 8, 8, False), Turn(1, 5, 0, True)]
    assert tournament.final_winners(Rules(rounds=1), turns) == [0]
    drawn = [Turn(0, 8, 8, False), Turn(1, 5, 8, True)]
    winners = tournament.final_winners(Rules(rounds=1, head_start=8), drawn)
    places = [(row.place, row.tied) for row in tournament.after_final(table, [1, 0], winners)]
    assert places == [(1, True), (1, True), (3, False)]
