from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

import pig_core as pig
from pig_core import HoldAt, Rules, simulation
from pig_core.distribution import Distribution
from pig_core.studies.streaks import Run
from tests.pig_core import oracle

TRIALS = 10_000


def plausible(share, chance, trials=TRIALS):
    return abs(share - chance) <= 4.5 * np.sqrt(chance * (1 - chance) / trials) + 2 / trials


@given(oracle.rules(max_goal=30, max_sides=20), oracle.strategies)
def test_turns_match_the_exact_shape(rules, strategy):
    exact = pig.turn_distribution(rules, strategy)
    seen = Distribution.of(pig.simulate_turns(rules, strategy, TRIALS, seed=1))
    assert set(seen) <= set(exact)
    assert all(plausible(seen[points], chance) for points, chance in exact.items())


@given(oracle.rules(max_goal=10, max_sides=12), oracle.strategies, oracle.strategies)
def test_games_match_the_exact_chances(rules, one, other):
    wins = pig.simulate_games(rules, [one, other], TRIALS, seed=1).wins
    assert sum(wins) == TRIALS
    assert plausible(wins[0] / TRIALS, pig.win_chances(rules, [one, other])[0])


@settings(max_examples=15)
@given(oracle.rules(max_goal=5, max_sides=3), some.lists(oracle.strategies, min_size=3, max_size=3))
def test_three_players_who_watch_the_leader(rules, seats):
    wins = pig.simulate_games(rules, seats, TRIALS, seed=1).wins
    exact = oracle.win_chances(rules, seats)
    assert all(plausible(won / TRIALS, chance) for won, chance in zip(wins, exact, strict=True))


@pytest.mark.parametrize(("take_turns", "chance"), [(False, 0.5434824), (True, 0.511724)])
def test_many_classic_games(take_turns, chance):
    seats = [HoldAt(25), HoldAt(20)]
    wins = pig.simulate_games(Rules(), seats, 300_000, seed=2, take_turns=take_turns).wins
    assert plausible(wins[0] / 300_000, chance, 300_000)


def test_a_strategy_can_do_big_arithmetic():
    class Squares:
        def holds(self, at):
            return at.turn_total * 10**9 >= 20 * 10**9

    wins = [
        pig.simulate_games(Rules(), [one, HoldAt(9)], 500, seed=1).wins
        for one in (Squares(), HoldAt(20))
    ]
    assert wins[0] == wins[1]


@pytest.mark.parametrize(
    "run",
    [
        lambda trials, seed: pig.simulate_turns(Rules(), HoldAt(20), trials, seed),
        lambda trials, seed: pig.simulate_games(Rules(), [HoldAt(20)] * 2, trials, seed).winners,
        lambda trials, seed: np.array(Run(Rules(), trials, seed).faces(0, trials)),
    ],
)
def test_a_seed_repeats_and_more_trials_extend_it(run):
    assert np.array_equal(run(200, 7), run(2000, 7)[:200])
    assert not np.array_equal(run(200, 7), run(200, 8))


@pytest.mark.parametrize(
    ("rules", "points", "wins", "pips"),
    [
        (Rules(), 74_220, (11_518, 482), 42_050),
        (Rules("two-dice"), 77_915, (7_871, 4_129), 83_859),
        (Rules("big-pig", sides=20), 254_959, (7_697, 4_303), 252_436),
        (Rules(goal=10, sides=2), 5_584, (4_512, 7_488), 18_048),
    ],
)
def test_a_saved_seed_gives_the_same_dice_on_every_numpy(rules, points, wins, pips):
    """NumPy does not promise this. If it fails, keep the figures and cap NumPy or mend `Dice`."""
    trials = 12_000  # into the third batch
    assert pig.simulate_turns(rules, HoldAt(8), trials, seed=999_999_999).sum() == points
    assert pig.simulate_games(rules, [HoldAt(8), HoldAt(4)], trials, seed=7).wins == wins
    assert sum(map(sum, Run(rules, trials, seed=0).faces(0, trials))) == pips


watched = some.integers(0, 1500).map(lambda first: range(first, first + 12))


@given(oracle.rules(max_goal=100), watched)
def test_watched_turns_are_the_simulated_ones(rules, watched):
    points = pig.simulate_turns(rules, HoldAt(12), 2000, seed=3)[watched]
    turns = simulation.watch_turns(rules, HoldAt(12), watched, seed=3)
    assert [pig.Game(rules).replay(dice).turn_total for dice in turns] == points.tolist()


@given(oracle.rules(max_goal=20, max_sides=8), watched, some.booleans())
def test_watched_games_are_the_simulated_ones(rules, watched, take_turns):
    seats = [HoldAt(4), HoldAt(7)]
    winners = pig.simulate_games(rules, seats, 2000, seed=3, take_turns=take_turns).winners
    games = simulation.watch_games(rules, seats, watched, seed=3, take_turns=take_turns)
    for number, turns in zip(watched, games, strict=True):
        scores, seat = [0, 0], number % 2 * take_turns
        for turn in turns:
            assert max(scores) < rules.goal
            assert turn.seat == seat
            assert turn.score in (
                (0, scores[seat]) if turn.pigged_out else [scores[seat] + turn.total]
            )
            scores[seat], seat = turn.score, 1 - seat
        assert scores[winners[number]] >= rules.goal


def test_endless_games_are_refused(monkeypatch):
    monkeypatch.setattr(simulation, "MAX_ROLLS", 600)
    with pytest.raises(pig.PigError, match="too long"):
        pig.simulate_games(Rules(sides=2), [HoldAt(100)] * 2, 10**6)


@pytest.mark.parametrize(
    "holds", [lambda at: ~(at.rolls < 5), lambda at: np.where(at.rolls >= 5, 1, 0)]
)
def test_any_way_of_saying_true_works_everywhere(holds):
    own, twin = SimpleNamespace(holds=holds), pig.RollTimes(5)
    for work in (
        lambda one: pig.simulate_turns(Rules(), one, 200, seed=1).tolist(),
        lambda one: pig.simulate_games(Rules(), [one, one], 200, seed=1).wins,
        lambda one: pig.win_chances(Rules(), [one, one]),
    ):
        assert work(own) == work(twin)
