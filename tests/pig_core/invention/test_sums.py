"""The two sums about an invented die."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pig_core import Rules
from pig_core.errors import InputError
from pig_core.invention import ideas
from pig_core.invention.sums import Tries, risk_question, worth_question
from pig_core.practice.ideas import OPPOSITE

SPINNER = Rules(faces=["out", 2, 5, 20, "wipe"], weights=[4, 8, 6, 1, 1])
DIE = Rules(faces=["out", 2, 3, 4, 5, "out"])


@pytest.mark.parametrize("typed", ["1/4", "5/20", "0.25", "25%", "1 in 4", "5 out of 20"])
def test_the_risk_can_be_typed_in_any_form(typed):
    assert risk_question(SPINNER).judge(typed).right


@pytest.mark.parametrize("typed", ["14/6", "2 1/3", "2.33", "2.3 points"])
def test_the_worth_can_be_a_fraction_or_rounded(typed):
    assert worth_question(DIE).judge(typed).right


@pytest.mark.parametrize(
    ("ask", "rules", "typed", "idea"),
    [
        (risk_question, SPINNER, "2/5", ideas.SIZES_IGNORED),
        (risk_question, SPINNER, "5/15", ideas.BAD_AGAINST_SAFE),
        (risk_question, SPINNER, "20%", ideas.WIPE_LEFT_OUT),
        (risk_question, SPINNER, "0.75", OPPOSITE),
        (risk_question, DIE, "1 in 6", ideas.ONE_BAD_FACE),
        (worth_question, SPINNER, "9", ideas.PLAIN_MEAN),
        (worth_question, SPINNER, "27/5", ideas.PLAIN_MEAN),
        (worth_question, SPINNER, "66/15", ideas.PIG_OUTS_LEFT_OUT),
        (worth_question, SPINNER, "13.2", ideas.SHARED_BY_FACES),
        (worth_question, SPINNER, "1.35", ideas.NUMBERS_COUNTED_ONCE),
        (worth_question, DIE, "3.5", ideas.PIG_OUTS_LEFT_OUT),
        (worth_question, DIE, "14", ideas.NOT_DIVIDED),
    ],
)
def test_an_expected_wrong_answer_shows_its_idea(ask, rules, typed, idea):
    assert ask(rules).judge(typed) == (False, idea.hint, idea)


def test_a_try_must_be_a_new_number():
    tries = Tries(risk_question(DIE), ("1/6",))
    assert tries.with_try(" 2/6 ") == ("1/6", "2/6")
    for typed in ["1/6", "pig", ""]:
        with pytest.raises(InputError):
            tries.with_try(typed)


def test_a_saved_try_that_is_no_number_is_wrong():
    tries = Tries(risk_question(DIE), ("pig", "1/3"))
    assert [verdict.right for verdict in tries.verdicts] == [False, True]


@settings(max_examples=40)
@given(
    st.lists(st.integers(1, 100) | st.sampled_from(["out", "wipe"]), max_size=18),
    st.none() | st.lists(st.integers(1, 100), min_size=20, max_size=20),
)
def test_any_die_accepts_the_answers_that_it_shows(more, weights):
    faces = ["out", 1, *more]
    rules = Rules(faces=faces, weights=weights and weights[: len(faces)])
    risk, worth = risk_question(rules), worth_question(rules)
    assert (risk.answer, worth.answer) == (rules.odds.risk, rules.odds.mean_gain)
    for question in (risk, worth):
        assert question.judge(question.answer_words).right
        assert question.answer not in dict(question.wrong_answers)
