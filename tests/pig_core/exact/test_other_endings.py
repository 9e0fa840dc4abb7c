"""The limits of the methods for a last turn and for rounds: their tables, and what they refuse."""

import tracemalloc

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as some

import pig_core as pig
from pig_core import HoldAt, Optimal, Rules, solver
from pig_core.exact import last_turn, rounds
from pig_core.exact.length import turns_alone
from pig_core.strategies import Situation

EASY = {"faces": ["out", *[100] * 19], "weights": [1, *[100] * 19]}


def close(value):
    return pytest.approx(value, abs=1e-9, rel=0)


@some.composite
def spinners(draw, **ending):
    losing = some.sampled_from(["out", "out", "wipe"])
    points = some.integers(1, draw(some.sampled_from([1, 3, 8])))
    faces = [draw(losing), draw(points), *draw(some.lists(points | losing, max_size=4))]
    weights = [draw(some.sampled_from([1, 2, 5])) for _ in faces]
    return Rules(faces=faces, weights=weights, **{name: draw(one) for name, one in ending.items()})


@pytest.mark.slow
@settings(max_examples=60)
@given(spinners(rounds=some.sampled_from([1, 2, 5, 10, 20])), some.data())
def test_tables_twice_the_size_agree_at_the_edge_of_what_is_trusted(rules, data):
    size = rounds.size_for(Situation.start(rules))
    larger = size._replace(spread=2 * size.spread + rounds.room(rules, 2 * rules.rounds))
    assume(rounds.work(rules, larger) < 2 * rounds.QUICK)
    turn = data.draw(some.integers(0, 2 * rules.rounds - 1))
    edge = size.spread + rounds.room(rules, turn) - rounds.room(rules, 0)
    usual, wide = rounds.PerfectRounds(rules, size), rounds.PerfectRounds(rules, larger)
    for scores in [(edge, edge), (0, edge), (edge, 0)]:
        at = Situation(rules, *scores, 0, 0, 1 + turn // 2, turn % 2 == 1)
        assert rounds.size_for(at) == size
        assert usual.outlook(at).roll(rules.odds, 0) == close(wide.outlook(at).roll(rules.odds, 0))


@settings(max_examples=10)
@given(spinners(goal=some.integers(2, 25), last_turn=some.just(True)))
def test_no_higher_target_is_worth_setting(rules):
    assume(solver.can_solve(rules))
    found, target = pig.solve(rules).starter, last_turn.highest_target(rules)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(last_turn, "highest_target", lambda _: 3 * target)
        wide = last_turn.PerfectLastTurn(rules)
    assert wide.outlook(Situation.start(rules)).roll(rules.odds, 0) == close(found)


def test_faces_in_tens_play_as_they_do_in_ones():
    ones, tens = (
        pig.solve(Rules(faces=["out", unit, 2 * unit, 5 * unit, "wipe"], rounds=5))
        for unit in (1, 10)
    )
    assert tens.win_chance(30, 70, 20, round=4) == close(ones.win_chance(3, 7, 2, round=4))
    assert tens.starter == close(ones.starter)


def test_a_position_far_beyond_the_usual_tables():
    perfect = pig.solve(Rules(faces=["out", 1], rounds=1))
    assert perfect.win_chance(0, 25, plays_last=True) == pytest.approx(2**-26, rel=1e-9)
    assert perfect.hold_chance(0, 0, 25) == pytest.approx(1 - 2**-26, abs=1e-15)
    chase = pig.solve(Rules(goal=4, faces=["out", 1], last_turn=True))
    assert chase.hold_chance(0, 0, 25) == pytest.approx(1 - 2**-26, abs=1e-15)


def test_a_starter_who_never_holds_never_wins():
    assert pig.win_chances(Rules(goal=20, last_turn=True), [HoldAt(10**6), HoldAt(5)]) == close(
        (0, 1)
    )


def test_turns_alone_allows_for_wipes():
    rules = Rules("two-dice", 50)
    assert turns_alone(rules) == close(pig.turns_to_goal(rules, HoldAt(19)).mean)


@pytest.mark.parametrize(
    ("rules", "advice"),
    [
        (Rules(faces=["wipe", 1]), "lower goal, bigger numbers or fewer pig outs and wipes"),
        (Rules(faces=["wipe", 2, 3, 4, 5, 6]), "a goal of 50, bigger numbers"),
        (Rules(goal=200, faces=["wipe", 1], weights=[100, 1]), "too long to solve"),
        (Rules(goal=201, last_turn=True), "highest goal for that is 200"),
        (Rules("two-dice", sides=12, rounds=20), "fewer rounds, no wipes"),
        (Rules(**EASY, last_turn=True), "too far past the goal"),
        (Rules(faces=["out", *range(82, 101)], weights=EASY["weights"], rounds=1), "more pig outs"),
    ],
)
def test_a_game_too_large_says_what_to_change(rules, advice):
    assert not solver.can_solve(rules)
    for call in pig.solve, lambda rules: pig.win_chances(rules, [Optimal(), Optimal()]):
        with pytest.raises(pig.PigError, match=advice):
            call(rules)


@pytest.mark.parametrize("losing", ["wipe", "out"])
def test_games_too_long_for_any_number_are_refused(losing):
    rules = Rules(goal=200, faces=[losing, 1], weights=[100, 1])
    with pytest.raises(pig.PigError, match="almost never end"):
        pig.win_chances(rules, [HoldAt(200), HoldAt(200)])


@pytest.mark.parametrize(
    ("rules", "position", "turn", "said"),
    [
        (Rules(rounds=2), (0, 0), {"round": 3}, "round must be a whole number from 1 to 2"),
        (Rules(goal=9, last_turn=True), (0, 9), {}, "opponent's score must be .* to 8"),
        (Rules("two-dice", rounds=1), (0, 9_000), {}, "With these scores"),
    ],
)
def test_a_position_that_cannot_be_looked_up(rules, position, turn, said):
    with pytest.raises(pig.PigError, match=said):
        pig.solve(rules).win_chance(*position, **turn)


@pytest.mark.slow
@pytest.mark.parametrize("ending", [{"rounds": 3}, {"last_turn": True}])
def test_counting_rolls_on_a_die_with_a_large_face_needs_little_memory(ending):
    rules = Rules(faces=["out", 1, 3, 15, 20, 100], **ending)
    seats = [HoldAt(20), pig.parse_rule("rolls >= 3")]
    tracemalloc.start()
    exact = pig.win_chances(rules, seats)[0]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 150e6
    assert pig.simulate_games(rules, seats, 10**5, 1).wins[0] / 10**5 == pytest.approx(
        exact, abs=0.006
    )


@pytest.mark.parametrize("goal", [40, 60, 150])
def test_a_last_turn_is_exact_when_the_goal_is_almost_never_reached(goal):
    """The starter needs two more heads than the second player, so wins 1 game to their 4."""
    rules = Rules(faces=["out", 1], goal=goal, last_turn=True)
    assert pig.win_chances(rules, [HoldAt(goal + 2)] * 2) == close((0.2, 0.8))
