"""The mathematics behind the later lessons and the strategy lab."""

from itertools import combinations, product
from math import prod

import numpy as np
import pytest

import pig_core as pig
from pig_core import HoldAt, Optimal, Rules, solver
from pig_core.coach import advice
from pig_core.studies import piglet, puzzles, sample_size, tournament


def test_a_contest_against_every_way_it_can_go():
    pair = sample_size.rivals(Rules())
    assert pair[:2] == (25, 20)
    by_wins = np.zeros(11)
    for games in product([0, 1], repeat=10):
        chances = zip(games, [pair.starting, pair.second] * 5, strict=True)
        by_wins[sum(games)] += prod(chance if won else 1 - chance for won, chance in chances)
    assert list(pair.wins(10).values()) == pytest.approx(by_wins)
    assert pair.upset(10) == pytest.approx(by_wins[:5].sum())
    assert pair.upset(pair.games_to_be_sure()) == pytest.approx(0.05, abs=0.003)
    simulated = sample_size.play_contests(Rules(), 20_000, 1).sum(axis=1)
    assert (simulated < 5).mean() == pytest.approx(pair.upset(10), abs=0.012)


def test_piglet_settles_on_the_solvers_answer():
    settled, perfect = piglet.steps(60)[-1], pig.solve(piglet.PIGLET)
    assert len(settled) == 6
    assert settled == pytest.approx({place: perfect.win_chance(*place) for place in settled})


def test_plain_sweeps_settle_too():
    rules = Rules(goal=20)
    assert solver.plain_sweeps(rules, 60)[-1][0, 0] == pytest.approx(
        pig.solve(rules).win_chance(0, 0)
    )


def test_the_map_of_first_holds():
    holds = solver.first_holds(Rules())
    assert [holds[0, 0], holds[0, 30], holds[0, 60], holds[60, 0], holds[99, 99]] == [
        21,
        24,
        32,
        16,
        1,
    ]


def test_the_puzzles_differ_and_the_usual_threshold_gets_all_but_the_first_wrong():
    found = [puzzle.position for puzzle in puzzles.roll_or_hold(Rules())]
    assert len({at.scores for at in found}) == 4
    assert [advice(Rules(), at).holds for at in found] == [True, False, False, True]
    assert [at.turn_total >= 20 for at in found] == [True, True, True, False]


def test_a_report():
    report = tournament.report(Rules(), pig.parse_rule("turn total >= 25"))
    assert report.against["goat"] == pytest.approx(0.511724, abs=1e-6)
    assert report.gap == pytest.approx(0.5512738331 + 0.4908647257 - 1)
    assert report.boldness[0, 0] == pytest.approx(4, abs=0.01)  # 25 against 21
    assert not tournament.report(Rules(), Optimal()).boldness.any()


def test_a_round_robin_swaps_seats_and_shows_ties(monkeypatch):
    rules = Rules(goal=40)
    monkeypatch.setattr(tournament, "TABLE_BUDGET", 2 * rules.goal**3)
    entries = [
        HoldAt(5),
        pig.parse_rule("turn_total > 19"),
        Optimal(),
        HoldAt(20),
        pig.KeepPace(9, 5),
    ]
    results = list(tournament.round_robin(rules, entries))
    assert sorted(result[:2] for result in results) == list(combinations(range(5), 2))
    for one, other, rate in results:
        seats = [entries[one], entries[other]]
        assert 2 * rate == pytest.approx(
            pig.win_chances(rules, seats)[0] + pig.win_chances(rules, seats[::-1])[1]
        )
    table = tournament.standings(results, 5)
    assert [(row.entry, row.place, row.tied) for row in table] == [
        (2, 1, False),
        (1, 2, True),
        (3, 2, True),
        (4, 4, False),
        (0, 5, False),
    ]
    assert table[1][-3:] == (2, 1, 1)


def test_a_round_robin_that_would_take_too_long_is_refused():
    with pytest.raises(pig.PigError, match="too long"):
        next(tournament.round_robin(Rules("two-dice", 200), [pig.KeepPace()] * 40))
