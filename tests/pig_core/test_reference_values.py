"""Figures from a separate exact solver. docs/programming/methods.md cites papers that agree."""

import pytest

import pig_core as pig
from pig_core import BestReply, HoldAt, KeepPace, Optimal, RollTimes, Rules
from pig_core.chances import win_rate
from pig_core.exact.expected_value import best_for_points
from pig_core.exact.independent import unfinished
from pig_core.turns import turn_matrix

CLASSIC = Rules()


def close(value, within=1e-9):
    return pytest.approx(value, abs=within, rel=0)


def test_holding_at_20():
    turn = pig.turn_distribution(CLASSIC, HoldAt(20))
    chances = [
        0.624540834,
        0.099712987,
        0.094990627,
        0.074188849,
        0.054196085,
        0.035198092,
        0.017172526,
    ]
    assert dict(turn) == close(dict(zip([0, 20, 21, 22, 23, 24, 25], chances, strict=True)))
    assert turn[3] == 0
    assert 3 not in turn


@pytest.mark.parametrize(
    ("strategy", "mean"),
    [
        (HoldAt(10), 6.873713992),
        (HoldAt(15), 7.847597308),
        (HoldAt(19), 8.124622367),
        (HoldAt(20), 8.141794894),
        (HoldAt(21), 8.141794894),
        (HoldAt(25), 7.997181681),
        (HoldAt(30), 7.579392889),
        (RollTimes(4), 7.716049383),
        (RollTimes(5), 8.037551440),
        (RollTimes(6), 8.037551440),
        (RollTimes(7), 7.814286122),
    ],
)
def test_mean_turn(strategy, mean):
    assert pig.turn_distribution(CLASSIC, strategy).mean == close(mean)


@pytest.mark.parametrize(
    ("rules", "best", "mean"),
    [
        (Rules("two-dice"), [19], 8.096993334),
        (Rules("big-pig"), [27], 11.870161188),
        (Rules("gentle-two-dice"), [19], 8.096993334),
        (Rules("doubles-out"), [35, 36], 14.215134449),
        (Rules(bust_face=6), [15, 16], 6.153737928),
        (Rules(sides=8), [35, 36], 13.900787107),
    ],
)
def test_best_threshold(rules, best, mean):
    means = {one: pig.turn_distribution(rules, HoldAt(one)).mean for one in range(1, 60)}
    assert [one for one, value in means.items() if value == close(mean)] == best
    assert max(means.values()) == close(mean)
    assert best_for_points(rules) == best


def test_mean_turns_to_reach_the_goal():
    assert unfinished(turn_matrix(CLASSIC, HoldAt(20)), 4).sum() == close(12.636769, 1e-6)


@pytest.mark.parametrize(
    ("one", "other", "starting", "second"),
    [
        (HoldAt(20), HoldAt(20), 0.5346983262, 1 - 0.5346983262),
        (HoldAt(25), HoldAt(20), 0.5434824221, 0.4799660842),
        (RollTimes(5), HoldAt(20), 0.5125345118, 0.4430794824),
        (Optimal(), Optimal(), 0.5305927253, 1 - 0.5305927253),
        (Optimal(), HoldAt(20), 0.5714984303, 0.5083420645),
        (Optimal(), HoldAt(25), 0.5512738331, 0.4908647257),
        (Optimal(), KeepPace(), 0.5350527369, 0.4741666669),
        (BestReply(HoldAt(20)), HoldAt(20), 0.5873676212, 0.5223819724),
    ],
)
def test_whole_games(one, other, starting, second):
    assert pig.win_chances(CLASSIC, [one, other]) == close((starting, 1 - starting))
    assert pig.win_chances(CLASSIC, [other, one])[1] == close(second)
    assert win_rate(CLASSIC, one, other, "them") == close(second)


@pytest.mark.parametrize(
    ("rules", "chance"),
    [
        (CLASSIC, 0.5305927253),
        (Rules(goal=50), 0.5461508442),
        (Rules(bust_face=6), 0.5264720770),
        (Rules("two-dice"), 0.5195588939),
        (Rules("gentle-two-dice"), 0.5298945790),
        (Rules("doubles-out"), 0.5406932369),
        (Rules("big-pig"), 0.5359630705),
    ],
)
def test_perfect_play(rules, chance):
    assert pig.solve(rules).win_chance(0, 0, 0) == close(chance)
    assert pig.win_chances(rules, [Optimal(), Optimal()])[0] == close(chance)


TWO_BAD = Rules(faces=["out", 2, 3, 4, 5, "out"])
SPINNER = Rules(faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1])


@pytest.mark.parametrize(
    ("rules", "chance"),
    [
        (Rules(head_start=3), 0.508899921),
        (Rules(head_start=4), 0.501594743),
        (Rules(head_start=5), 0.494232800),
        (TWO_BAD, 0.518741507),
        (TWO_BAD.with_ending(50), 0.526516078),
        (SPINNER, 0.507607883),
        (Rules(rounds=1), 0.319891774),
        (Rules(rounds=5), 0.408459527),
        (Rules(rounds=10), 0.431554641),
        (Rules("two-dice", rounds=5), 0.422823758),
        (Rules(last_turn=True), 0.456420430),
        (Rules(goal=50, last_turn=True), 0.441157455),
    ],
)
def test_perfect_play_with_other_dice_and_endings(rules, chance):
    assert pig.solve(rules).starter == close(chance)
    assert pig.win_chances(rules, [Optimal(), Optimal()])[0] == close(chance)


@pytest.mark.parametrize(
    ("rules", "thresholds", "chance"),
    [
        (Rules(rounds=5), (20, 20), 0.403081868),
        (Rules(rounds=5), (25, 20), 0.405210462),
        (Rules(rounds=5), (20, 25), 0.418698078),
        (Rules(last_turn=True), (20, 20), 0.424380765),
    ],
)
def test_thresholds_with_other_endings(rules, thresholds, chance):
    assert pig.win_chances(rules, map(HoldAt, thresholds))[0] == close(chance)


@pytest.mark.parametrize(
    ("rules", "best", "mean"), [(TWO_BAD, [7, 8], 3.205246914), (SPINNER, [14], 6.2326608)]
)
def test_the_best_threshold_on_an_invented_die(rules, best, mean):
    assert best_for_points(rules) == best
    assert pig.turn_distribution(rules, HoldAt(best[0])).mean == close(mean)


def test_25_against_20_in_doubles_out():
    rates = [win_rate(Rules("doubles-out"), HoldAt(25), HoldAt(20), one) for one in ("me", "them")]
    assert rates == close([0.6401937565, 0.5277688524])


def test_piglet():
    perfect = pig.solve(Rules(goal=2, sides=2, bust_face=2))
    chances = [perfect.win_chance(*scores) for scores in [(0, 0), (0, 1), (1, 0), (1, 1)]]
    assert chances == close([4 / 7, 2 / 5, 4 / 5, 2 / 3])


def test_four_players():
    chances = (0.2895145005, 0.2609303330, 0.2358277794, 0.2137273871)
    assert pig.win_chances(CLASSIC, [HoldAt(20)] * 4) == close(chances)


def test_thresholds_against_20():
    rates = [win_rate(CLASSIC, HoldAt(one), HoldAt(20)) for one in (10, 15, 21, 22, 24, 25, 30, 33)]
    expected = [0.304282, 0.442524, 0.491606, 0.483134, 0.508406, 0.511724, 0.461399, 0.473442]
    assert rates == close(expected, 1e-6)


def test_perfect_play_is_not_a_threshold():
    perfect = pig.solve(CLASSIC)
    assert (perfect.holds(41, 49, 22), perfect.holds(41, 49, 27)) == (True, False)
    assert perfect.win_chance(41, 49, 22) == close(0.602304702)
    assert perfect.win_chance(41, 49, 27) == close(0.655581994)


@pytest.mark.parametrize(
    ("scores", "first"), [((0, 0), 21), ((0, 30), 24), ((0, 60), 32), ((60, 0), 16)]
)
def test_first_hold(scores, first):
    assert next(total for total in range(101) if pig.solve(CLASSIC).holds(*scores, total)) == first
