from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as some

from pig_core import Rules
from pig_core.table import house_rules
from pig_core.table.house_rules import losing_faces, with_face_ticked, with_sides, with_variant
from pig_core.variants import VARIANTS

ONE_OR_SIX = Rules(faces=["out", 2, 3, 4, 5, "out"])
SPINNER = Rules(rounds=5, faces=["out", 2, "wipe"], weights=[1, 3, 1])
changes = some.one_of(
    some.tuples(some.just(with_face_ticked), some.integers(-1, 7), some.booleans()),
    some.tuples(some.just(with_sides), some.integers(2, 6)),
    some.tuples(some.just(with_variant), some.sampled_from(list(VARIANTS))),
)


def test_a_second_tick_makes_a_die_and_a_lone_tick_is_the_bad_face():
    assert with_face_ticked(Rules(), 6, True) == ONE_OR_SIX
    assert ONE_OR_SIX.odds.risk == Fraction(1, 3)
    assert with_face_ticked(ONE_OR_SIX, 6, False) == Rules()
    assert with_face_ticked(ONE_OR_SIX, 1, False) == Rules(bust_face=6)


def test_one_face_must_lose_and_one_must_score():
    assert with_face_ticked(Rules(), 1, False) == Rules()
    nearly_all = Rules(faces=[1, "out", "out"])
    assert with_face_ticked(nearly_all, 1, True) == nearly_all


def test_the_tick_moves_on_a_coin_and_with_two_dice():
    assert with_face_ticked(Rules(sides=2), 2, True) == Rules(sides=2, bust_face=2)
    assert with_face_ticked(Rules("big-pig"), 4, True) == Rules("big-pig", bust_face=4)


def test_other_sides_keep_the_ticks_that_fit():
    assert losing_faces(with_sides(ONE_OR_SIX, 8)) == (1, 6)
    assert with_sides(ONE_OR_SIX, 4) == Rules(sides=4)
    assert with_sides(Rules(bust_face=6), 4) == Rules(sides=4, bust_face=4)


def test_another_game_keeps_the_ending_and_drops_an_invented_die():
    assert with_variant(SPINNER, "big-pig") == Rules("big-pig", rounds=5)
    assert house_rules.with_real_dice(SPINNER) == Rules(rounds=5)
    assert house_rules.with_real_dice(ONE_OR_SIX) == ONE_OR_SIX


@given(some.sampled_from([Rules(goal=30, head_start=4), SPINNER]), some.lists(changes, max_size=8))
def test_no_run_of_changes_is_refused_or_alters_the_ending(start, run):
    rules = start
    for change, *values in run:
        rules = change(rules, *values)
        assert (rules.ending, rules.head_start) == (start.ending, start.head_start)
        assert bool(rules.faces) == (len(losing_faces(rules)) > 1)
