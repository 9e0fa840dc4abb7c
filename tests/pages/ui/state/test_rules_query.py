from urllib.parse import parse_qsl, urlencode

import pytest

from pages.ui.state import rules_query
from pig_core import PigError, Rules

SPINNER = Rules(faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1])


def read(query):
    return rules_query.read(dict(parse_qsl(query, keep_blank_values=True)))


@pytest.mark.parametrize(
    ("rules", "query"),
    [
        (Rules(rounds=5, head_start=4), "game=pig&rounds=5&sides=6&bust=1&head_start=4"),
        (Rules(goal=50, last_turn=True), "game=pig&goal=50&sides=6&bust=1&last_turn=1"),
        (SPINNER, "game=pig&goal=100&faces=out,2,5,20,wipe&weights=4,8,6,1,1"),
    ],
)
def test_rules_are_written_plainly_and_read_back(rules, query):
    assert urlencode(rules_query.write(rules), safe=",") == query
    assert read(query) == rules


def test_the_largest_spinner_fits_in_a_link():
    rules = Rules(faces=[100, *["wipe"] * 19], weights=[100] * 20)
    assert read(urlencode(rules_query.write(rules)).replace("%2C", ",+")) == rules


def test_a_query_without_rules_has_none():
    assert read("name=Snout&seed=4") is None


@pytest.mark.parametrize(
    ("query", "rules"),
    [
        ("Last Turn= YES&HEAD-START=04", Rules(last_turn=True, head_start=4)),
        ("lastturn=0&Rounds=5", Rules(rounds=5)),
        ("Faces=Pig out; 2 | 5  20,WIPE,&weights=4+8+6+1+1", SPINNER),
        ('faces=["out", 2, 5, 20, "wipe"]&weights=(4, 8, 6, 1, 1)', SPINNER),
        (
            "goal=100&sides=6&bust=1&rounds=3&faces=out,7",
            Rules(rounds=3, faces=["out", 7]),
        ),
    ],
)
def test_rules_may_be_typed_loosely(query, rules):
    assert read(query) == rules


@pytest.mark.parametrize(
    ("query", "sentence"),
    [
        ("rounds=21", "rounds must be a whole number from 1 to 20"),
        ("rounds=5&goal=50", "rounds or a goal, not both"),
        ("rounds=5&last_turn=1", "rounds or a last turn, not both"),
        ("last_turn=maybe", "1 for yes or 0 for no, not 'maybe'"),
        ("goal=10&head_start=10", "head start must be a whole number from 0 to 9"),
        ("faces=out,2-6", "not '2-6'"),
        ("faces=out,-5", "not '-5'"),
        ("faces=", "number of faces"),
        ("faces=2,3", "at least one face pig out"),
        ("faces=out,2&weights=1/2,1/2", "not '1/2'"),
        ("faces=out,2&weights=3", "give 2 weights"),
        ("weights=1,2", "Weights need faces"),
        ("faces=out,2&sides=8", "2 faces, but asks for 8 sides"),
        ("faces=out,2&bust=2", "not both"),
        ("faces=out,2&game=two-dice", "rolled alone"),
        ("faces=out" + ",2" * 100, "at most 200 characters"),
    ],
)
def test_a_mistake_is_named(query, sentence):
    with pytest.raises(PigError, match=sentence):
        read(query)
