import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

import pig_core as pig
from pig_core import Rules, parse_rule
from pig_core.rule_words.recipes import NamedRule, Recipe, merged, with_another
from pig_core.rule_words.tokens import FUNCTIONS, NAMES, SPELLINGS
from pig_core.strategies import Situation, depends_on

AT = Situation(Rules(), score=30, opponent=50, turn_total=12, rolls=3)


@pytest.mark.parametrize(
    "text",
    [
        "turn_total >= 20",
        "TURN TOTAL ≥ 20",
        "  Turn-Total=>20\n",
        "turntotal > = 20.0",
        "20 ≤ turn\u00a0total",
        "not turn_total < 20",
        "turn_total ÷ 2 − 4 ≥ 2 × 3",
        "turn_total >= 4 x 5",
        "0.1 * turn_total >= 2",
        "19 < turn_total < 1000",
        "turn_total = 20 OR turn_total > max(3, 20, -50)",
        "turn_total >= goal / 5",
        "turn_total>=min(20,100-score)",
        "turn_total >= ２０",  # noqa: RUF001
    ],
)
def test_ways_to_say_hold_at_20(text):
    assert pig.turn_distribution(Rules(), parse_rule(text)) == pig.turn_distribution(
        Rules(), pig.HoldAt(20)
    )


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("2 + 3 * 4 = 14", True),
        ("10 - 4 - 3 = 3 and 24 / 4 / 2 = 3", True),
        ("rolls = 3 or rolls = 4 and score = 0", True),
        ("(rolls = 3 or rolls = 4) and score = 0", False),
        ("not rolls = 3 and score = 0", False),
        ("abs(score - opponent) = -(-20)", True),
        ("min(score, opponent) <> 30", False),
        ("score * 0.1 = 3", True),
        ("rolls / 0 > 999", True),
        ("0 / 0 >= 0", False),
    ],
)
def test_meaning(text, holds):
    assert parse_rule(text).holds(AT) == holds


@pytest.mark.parametrize(
    ("text", "words", "marked"),
    [
        ("trun_total > 3", "Did you mean turn_total?", "trun_total"),
        ("score > oponent", "Did you mean opponent?", "oponent"),
        ("thier score > 1", "Did you mean their_score?", "thier score"),
        ("hold until 20", "Say when to hold", "until"),
        ("rolls > 2O", "letter for a digit", "2O"),
        ("banana > 1", "The names are", "banana"),
        ("(score > 1", "never closed", "("),
        ("score > 1)", "never opened", ")"),
        ("score >", "stops too soon", ""),
        ("score > * 2", "missing before", "*"),
        ("2 rolls > 5", "missing before", "rolls"),
        ("turn_total", "not a test", "turn_total"),
        ("rolls = 5 or 6", "not a test", "6"),
        ("(rolls > 5) + 1 > 0", "where a number is needed", ">"),
        ("min(score) > 1", "written like this", "min"),
        ("score > 1,5", "use a dot", ","),
        ("min(score, 1,000) > 1", "part of a number", "000"),
        ("rolls ** 2 > 5", "missing before", "*"),
        ("rolls² > 5", "The names are", "rolls²"),
        ("score.real > 1", "cannot use", "."),
        ("__import__('os')", "don't know", "__import__"),
        ("(" * 200 + "rolls > 1" + ")" * 200, "nest only 30", "("),
        ("-" * 400 + "1 > 1", "nest only 30", "-"),
    ],
)
def test_a_mistake_is_pointed_at(text, words, marked):
    with pytest.raises(pig.PigError) as caught:
        parse_rule(text)
    assert words in str(caught.value)
    assert text[slice(*caught.value.span)] == marked


@pytest.mark.parametrize(("text", "words"), [("", "empty"), (" " * 501, "500"), (None, "text")])
def test_refusals(text, words):
    with pytest.raises(pig.PigError, match=words):
        parse_rule(text)


@settings(max_examples=600)
@given(
    some.one_of(
        some.text(max_size=30),
        some.lists(
            some.sampled_from(
                [
                    *NAMES,
                    *FUNCTIONS,
                    "and",
                    "or",
                    "not",
                    *SPELLINGS,
                    *"()+-*/,<>=07",
                    "9" * 330,
                    " ",
                ]
            ),
            max_size=9,
        ).map(" ".join),
    )
)
def test_any_text_is_a_rule_or_a_clear_refusal(text):
    try:
        rule = parse_rule(text)
    except pig.PigError:
        return
    assert rule.holds(AT) in (True, False)
    assert rule.english.startswith("Hold when")


def test_the_longest_rule_runs():
    assert parse_rule("+".join("1" * 247) + "=247").holds(AT)


@pytest.mark.parametrize("text", ["1 > 2", "rolls / (score - score) < 0", "0 / 0 = 0"])
def test_a_rule_that_never_holds_goes_for_the_goal(text):
    seats = [parse_rule(text), pig.HoldAt(20)]
    assert pig.win_chances(Rules(), seats) == pytest.approx(
        pig.win_chances(Rules(), [pig.HoldAt(100), seats[1]])
    )
    assert sum(pig.simulate_games(Rules(), seats, 100, seed=1).wins) == 100


def test_a_rule_watches_only_what_it_names():
    assert depends_on(Rules(), parse_rule("turn_total > score")) == (False, False, True)
    assert depends_on(Rules(), parse_rule("rolls > opponent")) == (True, True, False)


def test_english():
    rule = parse_rule("turn total ≥ 20 - (score - opponent) or rolls > 5 and score = 0")
    assert rule.english == (
        "Hold when the turn total is at least 20 − (my score − their score) or "
        "(the number of rolls is more than 5 and my score is exactly 0)."
    )


@given(
    some.builds(
        Recipe,
        some.integers(0, 40),
        some.integers(0, 6),
        some.integers(-10, 10),
        some.integers(0, 40),
    )
)
def test_a_recipe_does_what_its_parts_say(recipe):
    score, opponent, total, rolls = np.ix_(
        range(0, 100, 7), range(0, 100, 5), range(1, 45), range(1, 8)
    )
    enough = (recipe.points > 0) & (
        10 * total >= 10 * recipe.points + recipe.lead * (opponent - score)
    )
    racing = (recipe.race > 0) & (np.maximum(score, opponent) >= 100 - recipe.race)
    wins = score + total >= 100
    expected = (enough | (recipe.rolls > 0) & (recipe.rolls <= rolls)) & ~racing | wins
    found = (
        parse_rule(recipe.rule(Rules())).holds(Situation(Rules(), score, opponent, total, rolls))
        | wins
    )
    assert (found == expected).all()


def test_keeping_strategies():
    bold = NamedRule("Bold", "turn_total > 30")
    with pytest.raises(pig.PigError, match="already"):
        with_another((bold,), NamedRule("BOLD", "rolls > 1"))
    with pytest.raises(pig.PigError, match="keep 40"):
        with_another(tuple(NamedRule(str(n), "rolls > 1") for n in range(40)), bold)
    assert merged((bold,), (bold, NamedRule("Bold", "rolls > 1"))) == (
        bold,
        NamedRule("Bold 2", "rolls > 1"),
    )


@pytest.mark.parametrize("text", ["hold if their score is over 80 or at 90", "rolls is 3 or at 5"])
def test_a_bare_number_after_a_test_of_something_else_is_asked_about(text):
    with pytest.raises(pig.PigError, match="Say what is at"):
        parse_rule(text)
