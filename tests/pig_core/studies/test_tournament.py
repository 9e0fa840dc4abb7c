from itertools import combinations, permutations

import pytest

import pig_core as pig
from pig_core import HoldAt, Optimal, Rules
from pig_core.studies import tournament


def test_a_report():
    report = tournament.report(Rules(), pig.parse_rule("turn total >= 25"))
    assert report.against["goat"] == pytest.approx(0.511724, abs=1e-6)
    assert report.against["owl"] == pytest.approx(1 - (0.5512738331 + 0.4908647257) / 2)
    assert report.boldness[0, 0] == pytest.approx(4, abs=0.01)  # 25 against 21
    assert not tournament.report(Rules(), Optimal()).boldness.any()


def test_a_round_robin_swaps_seats_and_shows_ties(monkeypatch):
    rules = Rules(goal=40)
    monkeypatch.setattr(tournament, "MATRIX_ENTRIES", 2 * rules.goal**3)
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


def test_lots_split_a_tie_for_the_final_and_decide_who_starts():
    rules, entries = Rules(goal=30), [HoldAt(2), HoldAt(15), HoldAt(15), HoldAt(15)]
    table = tournament.standings(list(tournament.round_robin(rules, entries)), len(entries))
    finals = [tournament.play_final(rules, entries, table, seed) for seed in range(60)]
    assert {tuple(seats) for seats, _ in finals} == set(permutations([1, 2, 3], 2))
    for _, turns in finals:
        assert [turn.score >= 30 for turn in turns] == [False] * (len(turns) - 1) + [True]
    places = [
        (row.entry, row.place, row.tied) for row in tournament.after_final(table, [1, 3], [1])
    ]
    assert places == [(3, 1, False), (1, 2, False), (2, 3, False), (0, 4, False)]
