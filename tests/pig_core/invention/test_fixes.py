"""Making a game fair."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pig_core import Rules
from pig_core.invention import fixes
from pig_core.invention.fairness import fairness

RACE = Rules(faces=["out", 2, 3, 4, 5, 6], goal=30)
LAST_TURN, ROUNDS = replace(RACE, last_turn=True), RACE.with_ending(rounds=1)


def record(*games):
    tried = ()
    for rules in games:
        tried = fixes.with_fix(tried, rules, games[0])
    return tried


def test_an_ending_comes_back_as_it_was_left():
    evened = replace(RACE, head_start=4)
    assert fixes.endings(ROUNDS, RACE, evened) == {
        "first-to": evened,
        "last-turn": LAST_TURN,
        "rounds": ROUNDS,
    }


def test_an_overshoot_is_found_only_by_trying_both_endings():
    assert fixes.overshoot(record(LAST_TURN)) is None
    assert fixes.overshoot(record(RACE, replace(LAST_TURN, head_start=3))) is None
    assert fixes.overshoot(record(RACE, LAST_TURN)) == (fairness(RACE), fairness(LAST_TURN))


def test_a_last_turn_that_is_fair_is_no_overshoot():
    coin = Rules(faces=["out", 5], goal=2)
    tried = record(coin, replace(coin, last_turn=True))
    assert [fix.starter for fix in tried] == pytest.approx([2 / 3, 1 / 2])
    assert fixes.overshoot(tried) is None


def test_a_long_record_keeps_what_was_found():
    tried = record(RACE, LAST_TURN, *(replace(RACE, head_start=start) for start in range(1, 25)))
    assert len(tried) == fixes.MOST_KEPT + 1
    assert tried[-1].rules.head_start == 24
    assert any(fix.is_enough for fix in tried)
    assert fixes.overshoot(tried)


def test_an_ending_is_not_near_enough_while_another_can_be_fair():
    assert not fixes.is_as_near_as_it_gets(LAST_TURN, RACE)
    assert fairness(fixes.nearest(LAST_TURN, RACE)).is_fair


@settings(max_examples=8)
@given(st.lists(st.integers(3, 9), min_size=1, max_size=3), st.integers(2, 12), st.booleans())
def test_following_the_advice_always_ends_near_enough(numbers, goal, last_turn):
    rules = made = Rules(faces=["out", *numbers], goal=goal, last_turn=last_turn)
    for _ in fixes.KINDS:
        rules = fixes.nearest(rules, made)
    assert fixes.is_as_near_as_it_gets(rules, made)
    assert fairness(rules).gap <= fairness(made).gap


def test_a_game_is_not_near_enough_once_a_fairer_one_has_been_tried():
    made = Rules(faces=["out", *[100] * 5], goal=10)
    two, twenty = (made.with_ending(rounds=count) for count in (2, 20))
    endings = (made, replace(made, last_turn=True))
    assert record(*endings, two)[-1].is_nearest
    tried = record(*endings, twenty, two)
    assert not tried[-1].is_enough
    assert fixes.nearest(two, made, tried) == twenty


def test_a_head_start_hardly_helps_only_while_it_is_far_too_small():
    lumpy = Rules(faces=["out", 2, 3, 50], weights=[3, 3, 3, 1])
    helps_little = [fixes.hardly_helps(replace(lumpy, head_start=n)) for n in (0, 3, 10, 30, 60)]
    assert helps_little == [False, True, True, False, False]
    assert not fixes.hardly_helps(replace(RACE, head_start=1))
