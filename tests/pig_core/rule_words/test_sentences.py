"""What children type: each is read right, or refused with a hint that is true."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from pig_core import Rules, parse_rule
from pig_core.rule_words.recipes import Recipe
from pig_core.rule_words.tokens import RuleError
from pig_core.strategies import Situation

EVERYWHERE = Situation(
    Rules(), *np.ix_(range(0, 100, 10), range(0, 100, 10), range(1, 40), range(1, 8))
)


def alike(one, other):
    return np.all(parse_rule(one).holds(EVERYWHERE) == parse_rule(other).holds(EVERYWHERE))


def cases(table):
    return [(text, meaning) for meaning, texts in table.items() for text in texts.split("; ")]


NAMES = {
    "opponent": "opp total; their_score; their score; TheirScore; "
    "opponent_score; opponent score; opp; them; "
    "opponent's score; opponent’s score; opponents score; opp_score; my opponent's score; theirs; "
    "the other player's score; other_score; their points; her score; computer score; enemy_score",
    "score": "my_score; my score; myScore; my own score; mine; me",
    "turn_total": "turn_score; my turn total; the turn total; turn points; points this turn",
    "rolls": "the number of rolls; num_rolls; my rolls; roll_count",
    "opponent - score": "opponent-score; opp-score; their score - my score",
}
SENTENCES = {
    "turn_total >= 20": "hold at 20; Hold at 20.; HOLD AT 20!; hold at 20 points; hold 20; at 20; "
    "stop at 20; bank at 20 pts; stop rolling at 20; hold at 20 or more; hold after 20 points; "
    "I hold at 20; always hold at 20; 20 points; "
    "roll until 20; keep rolling until 20; roll till 20 then hold; roll to 20 and stop; "
    "roll until turn_total >= 20; roll unless turn_total >= 20; hold if turn_total >= 20; "
    "if turn_total >= 20 then hold; if turn_total >= 20: hold; when turn total is 20 or more; "
    "if turn total >= 20, hold, otherwise roll; hold once my turn total reaches 20; "
    "turn total is at least 20 points; turn_total is >= 20; turn total is not less than 20; "
    "turn total is greater than or equal to 20; turn_total > or = 20; "
    "hold at 20 and 20 <= turn total",
    "not turn_total < 20": "roll if turn_total < 20; keep rolling while turn total is under 20; "
    "if turn_total < 20 then roll; hold unless turn_total < 20; !(turn_total < 20); "
    "roll while turn_total < 20 then hold; if turn_total < 20 roll again else hold",
    "rolls >= 3": "stop after 3 rolls; hold at 3 rolls; after 3 rolls; roll 3 times; 3 rolls; "
    "roll 3 times, then hold; roll 3 times and then stop; hold after 3 or more rolls",
    "rolls >= 1": "stop after 1 roll",
    "turn_total >= 20 or rolls >= 5": "turn_total >= 20 || rolls >= 5; hold at 20 or 5 rolls; "
    "hold at 20 or after 5 rolls; hold at 20, or when rolls >= 5; roll until 20 or 5 rolls; "
    "hold at 20 points or after 5 rolls, whichever comes first.; turn_total >= 20 | rolls >= 5",
    "rolls >= 5 or turn_total >= 20": "roll 5 times or until 20; hold after 5 rolls or 20 points",
    "turn_total >= 20 and opponent < 80": "turn_total >= 20 && their_score < 80; "
    "(turn_total >= 20) & (opp < 80)",
    "not (turn_total < 20 or opponent > 80)": "roll if turn_total < 20 or if opp is over 80",
    "turn_total <= 20": "turn total is 20 or less; turn total is no more than 20",
}


@pytest.mark.parametrize(("name", "meaning"), cases(NAMES))
def test_other_names(name, meaning):
    assert parse_rule(f"{name} > 9").english == parse_rule(f"{meaning} > 9").english


@pytest.mark.parametrize(("text", "meaning"), cases(SENTENCES))
def test_sentences(text, meaning):
    assert alike(text, meaning)
    assert alike(parse_rule(text).english, meaning)


REFUSALS = {
    "Did you mean their_score?": "thier_score > 9; thier score > 9; there score > 9; "
    "their_scor > 9; their scroe > 9; ther_score > 9; theirscor > 9",
    "Did you mean opponent_score?": "oponent_score > 9; opponant score > 9; oponents score > 9",
    "Did you mean opp score?": "opp scor > 9",
    "A rule sees only": "opponent's turn total > 9; their turn total > 9; their rolls > 3",
    "never opened": "roll if turn_total < 20) or (rolls < 2",
    "stops too soon": "roll if turn_total <; roll if turn_total < 20 and",
    "Did you mean my_score?": "my_scor > 9; my scroe > 9",
    "Did you mean hold?": "hlod at 20; hodl at 20",
    "Did you mean until?": "roll untill 20",
    "Did you mean rolls?": "stop after 3 roles",
    "Did you mean more than?": "turn total is more then 20",
    "my_score is yours, and their_score is": "your_score > 9; my score > your score; score2 > 9; "
    "o_score > 9; p2score > 9; score_op > 9; owl score > 9; they have 80; "
    "their-score > 9; my-score > 9; "
    "player score > 9; scores > 9; hold when I am ahead",
    "turn_total is the points of this turn": "points >= 20; total >= 20; my points > 20; "
    "hold when I have 20 points; roll until I get 20; total score > 20; "
    "roll until you get 20; turn >= 20",
    "letter for a digit": "turn_total >= 2O; hold at 2o; score > 1OO; turn_total > l0; rolls > 1O0",
    "in digits": "hold at twenty-five; stop after three rolls; roll twice",
    "cannot see the dice": "roll = 6; roll >= 5; hold if dice = 6; hold when I roll a 6; "
    "hold if double; if a 6 hold",
    "“rolls”, with an s": "roll >= 4; 4 <= roll; hold if roll > 3 or turn_total >= 20",
    "count your rolls": "stop after 3 throws; stop after 3 goes",
    "Did you mean at?": "hold a 20; hold an 20; hold att 20; stop a 3 rolls; hold a 20 points",
    "Write sums with signs": "turn_total plus score >= 100; turn_total >= goal minus score; "
    "hold at 20 plus 5; turn_total >= goal divided by 4; rolls multiplied by 4 > 9; "
    "score add turn_total > 99; turn_total >= half the goal; turn_total >= double score; "
    "turn_total >= twice my score; sum(score, turn_total) >= goal",
    "does not round": "turn_total >= round(21 + (opponent - score)/8); rolls > floor (goal/9); "
    "int(score/2) > 3",
    "only functions": "turn_total > sqrt(goal); maximum(score, 3) > 3",
    "Compare with a sign": "turn_total equal 20; turn_total exceeds score; turn_total at 20; "
    "turn_total between 20 and 25; hold when turn total hits 20; roll until 21 + score/8",
    "this turn only": "stop after 3 turns; hold after 2 rounds; round > 3",
    "“3 points” or “3 rolls”": "hold after 3; hold at 3 or 4 rolls; stop after 3 or 4",
    "Say when to hold": "hold until 20; don't hold at 20; never hold; roll at 20; hold; "
    "roll after 3 rolls; roll if 3 rolls; hold while turn_total < 20; keep rolling; "
    "hold at 20 then roll; hold at score >= 50; do not hold at 20; hold before 20; "
    "roll 20 points; roll 3; hold_at_20; holdat20; hold at 20+; hold on 20; hold by 20",
    "goes with “or”": "hold at 20 and after 5 rolls, whichever comes first",
    "two things at a time": "my score is 20 more than their score; score is 9 points over opp",
    "Join tests with": "hold at 20 if score < 50; hold at 20 unless opp > 80; "
    "roll until 20 or if score < opp; hold at 20 but not if opp > 80",
    "not a test": "score >= 50 or 60 points; hold at 20 or 25; 20",
    "missing before": "turn_total >= 3 rolls; hold at least 20",
    "The names are": "turn_total is now 20; banana > 1; rolls² > 5; turn_total > 9 nor rolls > 3; "
    "turn_total beats score",
}


@pytest.mark.parametrize(("text", "hint"), cases(REFUSALS))
def test_a_refusal_has_a_true_hint(text, hint):
    with pytest.raises(RuleError) as caught:
        parse_rule(text)
    assert hint in str(caught.value)
    assert ("Did you mean" in str(caught.value)) == ("Did you mean" in hint)


@pytest.mark.parametrize(
    "amount",
    ["21 + (opponent - score)/8", "20 + 5", "goal - score", "min(20, goal - score)", "(20)"],
)
@pytest.mark.parametrize("rest", ["", " or rolls >= 5"])
def test_the_hint_for_holding_at_a_sum_gives_a_rule_that_works(amount, rest):
    with pytest.raises(RuleError, match=r"write “.*” in its place") as caught:
        parse_rule(text := f"hold at {amount}{rest}")
    (start, end), advised = caught.value.span, re.findall("“(.*?)”", str(caught.value))[-1]
    assert alike(text[:start] + advised + text[end:], f"turn_total >= {amount}{rest}")


def _joined(parts, signs):
    return some.tuples(parts, some.sampled_from(signs), parts).map(" ".join)


SUMS = some.recursive(
    some.sampled_from(["turn_total", "score", "opponent", "rolls", "goal", "3", "20.", ".5"]),
    lambda sums: some.one_of(
        _joined(sums, "+-*/"),
        some.builds(str.format, some.sampled_from(["({})", "-{}", "abs({})"]), sums),
        some.builds(str.format, some.sampled_from(["min({}, {})", "max({}, {})"]), sums, sums),
    ),
    max_leaves=3,
)
TESTS = some.recursive(
    _joined(SUMS, [">=", "<=", ">", "<", "=", "!="]),
    lambda tests: some.one_of(
        _joined(tests, ["and", "or"]), tests.map("({})".format), tests.map("not {}".format)
    ),
    max_leaves=3,
)


@settings(max_examples=150, derandomize=True)
@given(TESTS)
def test_a_rule_read_back_is_the_same_rule(text):
    assert alike(parse_rule(text).english, text)


@pytest.mark.parametrize("recipe", [Recipe(1), Recipe(0, 1), Recipe(20, 5)])
def test_a_simple_recipe_read_back_is_the_same_rule(recipe):
    assert alike(recipe.english(Rules()), recipe.rule(Rules()))


@settings(max_examples=400, derandomize=True)
@given(
    some.lists(
        some.sampled_from(
            [
                "hold",
                "roll",
                "at",
                "after",
                "if",
                "until",
                "unless",
                "or",
                "and",
                "or more",
                "points",
                "rolls",
                "times",
                "is",
                "3",
                "(",
                ")",
                ",",
                ".",
                ">",
                "score",
                "else hold",
                "whichever comes first",
            ]
        ),
        min_size=1,
        max_size=6,
    ).map(" ".join)
)
def test_any_jumble_of_words_is_a_rule_or_a_refusal(text):
    try:
        english = parse_rule(text).english
    except RuleError:
        return
    assert alike(english, text)
