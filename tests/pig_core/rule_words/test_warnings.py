import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from pig_core import Rules, parse_rule
from pig_core.rule_words.recipes import Recipe
from pig_core.rule_words.warnings import warning
from pig_core.variants import VARIANTS
from tests.pig_core import oracle

GAMES = [*map(Rules, VARIANTS), Rules(goal=1000)]


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("turn_total < 20", "small first roll"),
        ("20 >= turn_total", "small first roll"),
        ("turn_total != 20", "small first roll"),
        ("rolls < 5", "small first roll"),
        ("roll if turn_total >= 20", "small first roll"),
        ("score + turn_total < goal", "small first roll"),
        ("turn_total < 20 or rolls >= 6", "small first roll"),
        ("turn_total = 20", "holds at a turn total of 20, but not at 21"),
        ("roll until turn total is 23", "of 23, but not at 24"),
        ("turn_total = 90", "of 90, but not at 91"),
        ("turn_total = 20 or turn_total = 21", "of 21, but not at 22"),
        ("turn_total = 20 or rolls >= 6", "jump past"),
        ("score < 40 and turn_total >= 20 or score >= 40 and turn_total = 15", "jump past"),
        ("score >= 20", "never looks at this turn"),
        ("my score > their score", "never looks at this turn"),
        ("1 > 2", "never looks at this turn"),
        ("turn_total >= 20 and score >= 20", "score is 0"),
        ("turn_total >= 20 and score > opponent", "score is 0"),
    ],
)
def test_a_rule_that_is_probably_not_meant(rules, text, words):
    assert words in warning(rules, parse_rule(text))


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize(
    "text",
    [
        "not turn_total < 20",
        "roll while turn_total < 20",
        "rolls = 1",
        "rolls = 5",
        "turn_total = 20 or turn_total > 20",
        "score + turn_total = goal",
        "turn_total >= 12 + 2 * rolls",
        "turn_total >= 20 or score > opponent + 30",
        "turn_total >= 20 and score + turn_total < goal - 18",
        "turn_total >= 21 + (opponent - score) / 8 and opponent < 80",
        "turn_total >= (goal - score) / 4",
        "turn_total >= 15 and score + turn_total > opponent",
        "score < 50 and turn_total >= 25 or score >= 50 and turn_total >= 15",
    ],
)
def test_a_sensible_rule_gets_no_warning(rules, text):
    assert warning(rules, parse_rule(text)) == ""


def test_a_total_that_these_dice_cannot_jump_past():
    assert warning(Rules(sides=2), parse_rule("turn_total = 20")) == ""


ROUNDS = Rules(rounds=5)
PART = some.integers(0, 30) | some.integers(0, 1000)


@settings(max_examples=200, derandomize=True)
@given(
    oracle.rules(max_goal=1000, max_sides=20),
    some.builds(Recipe, PART, PART, some.integers(-10, 10), PART),
    some.sampled_from([{}, {"goal": 50, "last_turn": True}, {"rounds": 5}]),
)
def test_nothing_built_with_the_sliders_gets_a_warning(rules, recipe, ending):
    rules = rules.with_ending(**ending) if ending else rules
    assert not recipe.rule(rules) or warning(rules, parse_rule(recipe.rule(rules))) == ""


@pytest.mark.parametrize(
    ("rules", "text", "said"),
    [
        (ROUNDS, "turn_total >= 20 or score + turn_total >= goal", "has no goal"),
        (ROUNDS, "turn_total < 0", "never holds"),
        (ROUNDS, "score > 0 and turn_total >= 20", "rolls until it pigs out"),
        (ROUNDS, "turn_total >= 20 + (opponent - score) / (rounds_left + 1)", ""),
        (Rules(), "turn_total >= 15 + rounds left", "no set number of rounds"),
        (Rules(last_turn=True), "turn_total >= 20 and score < 95", "does not win just by reaching"),
        (Rules(last_turn=True), "turn_total >= 20", ""),
        (Rules(), "turn_total >= 20 and score < 95", ""),
    ],
)
def test_a_rule_is_judged_by_the_ending_in_force(rules, text, said):
    found = warning(rules, parse_rule(text))
    assert said in found if said else not found
