from hypothesis import given
from hypothesis import strategies as some

from pig_core import Rules
from pig_core.classroom.work_key import WorkKey, key_named
from pig_core.variants import VARIANTS

RULES = some.builds(Rules, some.sampled_from(list(VARIANTS)), some.integers(2, 1000))
COUNTS = some.integers(0, 999_999_999)
KEYS = some.builds(WorkKey, some.text(), some.text(), RULES, some.none() | COUNTS, COUNTS)


@given(KEYS)
def test_a_name_gives_back_its_key(key):
    assert key_named(key.name) == key


@given(some.text())
def test_other_names_are_not_keys(name):
    assert key_named(name) is None


def test_saved_names_never_change():
    key = WorkKey("turns", "trials", Rules("big-pig", 50), seed=0)
    assert key.name == (
        '{"lesson":"turns","part":"trials","rules":{"goal":50,"variant":"big-pig"},"seed":0}'
    )


def test_a_new_field_in_the_rules_hides_no_work_and_tells_new_work_apart():
    name = WorkKey("turns", "guess", Rules(goal=50, last_turn=True)).name
    assert name == '{"lesson":"turns","part":"guess","rules":{"goal":50,"last_turn":true}}'
