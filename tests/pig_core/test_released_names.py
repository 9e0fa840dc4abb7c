"""Programs written against a release import these names from these modules. Only add to it."""

from importlib import import_module

import pytest

import pig_core as pig

RELEASED = {
    "chances": ["turns_to_goal", "win_chances"],
    "classroom.sheets": ["read_rolls"],
    "coach": ["review"],
    "errors": ["PigError"],
    "game": ["Game"],
    "rules": ["Rules"],
    "simulation": ["simulate_games", "simulate_turns"],
    "solver": ["BestReply", "Optimal", "solve"],
    "strategies": ["HoldAt", "KeepPace", "RollTimes"],
    "turns": ["turn_distribution"],
    "written_rule": ["parse_rule"],
}


@pytest.mark.parametrize("module", RELEASED)
def test_a_public_name_stays_in_its_module(module):
    for name in RELEASED[module]:
        assert getattr(import_module(f"pig_core.{module}"), name) is getattr(pig, name)


def test_a_mistake_in_a_rule_is_caught_by_its_released_name():
    with pytest.raises(import_module("pig_core.rule_words").RuleError):
        pig.parse_rule("rols > 5")
