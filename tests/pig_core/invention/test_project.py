"""A draft, and the game that it becomes."""

from dataclasses import replace

import pytest

from pig_core import Rules
from pig_core.errors import InputError, UnsuitableRulesError
from pig_core.invention.examples import BLANK_DIE, BLANK_SPINNER, EXAMPLES
from pig_core.invention.fairness import fairest, fairness
from pig_core.invention.project import MAX_NAME, UNNAMED, Draft, tidy_name

SPINNER = Draft(("out", 2, 5), (1, 2, 3), is_spinner=True, goal=30, rounds=3)


@pytest.mark.parametrize(
    ("changes", "settings"),
    [
        ({}, {"goal": 30, "weights": [1, 2, 3]}),
        ({"is_spinner": False}, {"goal": 30}),
        ({"ending": "last-turn"}, {"goal": 30, "last_turn": True, "weights": [1, 2, 3]}),
        ({"ending": "rounds"}, {"rounds": 3, "weights": [1, 2, 3]}),
    ],
)
def test_a_draft_uses_only_the_settings_that_are_in_force(changes, settings):
    rules = replace(SPINNER, **changes).rules
    assert rules == Rules(faces=["out", 2, 5], **settings)
    assert Draft.of(rules).rules == rules


def test_an_ordinary_die_becomes_a_draft_with_the_same_odds_and_no_head_start():
    rules = Rules(goal=500, sides=4, bust_face=3, head_start=9)
    draft = Draft.of(rules)
    assert draft.rules == Rules(goal=200, faces=[1, 2, "out", 4])
    assert draft.rules.odds == rules.odds
    with pytest.raises(UnsuitableRulesError, match="two dice"):
        Draft.of(Rules("two-dice"))


@pytest.mark.parametrize(
    ("draft", "advice"),
    [
        (BLANK_DIE, "Make at least one face pig out"),
        (BLANK_SPINNER, "Make at least one face pig out"),
        (Draft(("out", "wipe"), (1, 1)), "Make at least one face add points"),
        (Draft(("wipe", 1), (1, 1)), "too long to solve"),
    ],
)
def test_a_draft_that_is_no_game_says_what_to_change(draft, advice):
    assert advice in draft.problem


@pytest.mark.parametrize(
    "changes",
    [
        {"faces": (1,), "weights": (1,)},
        {"faces": ("out", 2, 101)},
        {"faces": ("OUT", 2, 5)},
        {"weights": (1, 2)},
        {"weights": (1, 2, 0)},
        {"goal": 201},
        {"rounds": 21},
    ],
)
def test_a_draft_keeps_within_the_limits(changes):
    with pytest.raises(InputError):
        replace(SPINNER, **changes)


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_is_unfair_and_a_head_start_or_a_plain_race_can_mend_it(name):
    rules = EXAMPLES[name].rules
    assert not fairness(rules).is_fair
    assert any(fairness(fairest(one)).is_fair for one in (rules, rules.with_ending(30)))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Big \n Spin\u202e ", "Big Spin"),
        (" \u200b\t", UNNAMED),
        ("x" * 500, "x" * MAX_NAME),
        ("👩\u200d🚀 <b>", "👩\u200d🚀 <b>"),
    ],
)
def test_a_name_is_one_short_line(typed, name):
    assert tidy_name(typed) == name
