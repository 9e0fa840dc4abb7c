"""How typed answers are read and marked."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig_core.errors import InputError
from pig_core.practice import MOST_CHARACTERS, Question, ideas, question
from pig_core.practice.model import Device, Experiment, Outcome
from pig_core.practice.reading import read
from pig_core.practice.skills.recipe import wrong


def from_a_bag(red, blue, times=1, **details):
    bag = Device("bag", "marble", (Outcome("red", red), Outcome("blue", blue)))
    experiment = Experiment.of([bag], lambda got: got.name == "red", times=times)
    return Question(
        ask="", experiment=experiment, figures=(), event="red", working="", hint="Count.", **details
    )


def with_prizes(*prizes):
    spinner = Device("spinner", "spinner", tuple(Outcome(str(one), 1, one) for one in prizes))
    experiment = Experiment.of([spinner], lambda got: got.value)
    return replace(from_a_bag(1, 1), experiment=experiment, quantity="points")


SLIPS = {ideas.PART_AGAINST_PART: Fraction(3, 5), ideas.ADDED: Fraction(7, 6)}
THREE_EIGHTHS = from_a_bag(3, 5, wrong_answers=wrong(SLIPS))
SIXTH, RARE = from_a_bag(1, 5), from_a_bag(1, 35)
COUNT = from_a_bag(3, 5, times=200, quantity="count")
THOUSAND = from_a_bag(1, 1, times=2000, quantity="count")
MEAN = with_prizes(1, 2, 4, 10)  # 4.25

RIGHT = {
    THREE_EIGHTHS: [
        *("3/8", "6/16", " 3 / 8 ", "375/1,000", "375/1 000", "1.5/4", "3÷8", "3\\8", "3 over 8"),
        *("0.375", "0,375", ".375", ",375", "0.3750", "00.375", "0. 375", "0.375."),
        *("37.5%", "37,5 %", "37.5 percent", "37.5 Per Cent", "%37,5", "37½%", "37 1/2 %"),
        *("3 in 8", "3in8", "3 OUT  OF 8", "3 chances in 8", "a 3 in 8 chance", "It is 3/8!"),
        *("⅜", "³\u2044₈", "\uff13\uff0f\uff18", "٣/٨", "\u200e3/8\u00a0", "3/8 red"),
        *("0.38", "0.37", "38%", "37%", "38 in 100", "about 0.38", "≈0.38"),
        *("3/8 = 0.375 = 37.5%", "P(red) = 3/8", "p=0.375", "0.38 = 3/8"),
        *("3 of 8", "3/8 (37.5%)", "3/8 or 37.5%", "1/2 x 3/4 = 3/8"),
    ],
    SIXTH: [
        "0.17",
        "0.16",
        "0.167",
        "0.1666666667",
        "16.7%",
        "17%",
        "16⅔%",
        "0.166…",
        "0.16\u0307",
    ],
    from_a_bag(1, 2): ["0.3 recurring", "0.3...", "0.3\u0307", "33.3… %"],
    RARE: ["0.028", "0.027", "2.8%", "2.78%", "2.77 recurring %"],
    COUNT: ["75", "75.0", "75 reds", "75 Red marbles", "75times", "about 75", "75 out of 200"],
    THOUSAND: ["1000", "1,000", "1 000"],
    MEAN: ["4.25", "4,25", "17/4", "4¼", "4 1/4", "4 and 1/4", "4.3", "4.2", "4.25 points per go"],
}
WRONG = {
    THREE_EIGHTHS: ["0.39", "0.376", "0.40", "0.7", "5/13", "0.375%", "0", "1", "0.380"],
    SIXTH: ["0.15", "0.168", "17/101", "0.160"],
    COUNT: ["74", "76", "80", "75.4", "0", "-75"],
    THOUSAND: ["1", "1,5"],
    MEAN: ["4.4", "3", "41/4", "-4.25"],
}
REFUSED = [
    *((THREE_EIGHTHS, text, "ratio") for text in ("3:5", "3 : 8", "3 to 5", "50/50", "50-50")),
    *((THREE_EIGHTHS, text, "add the % sign") for text in ("37.5", "3", "38")),
    *((THREE_EIGHTHS, text, "more digits") for text in ("0.4", "0.3", "40%")),
    *((THREE_EIGHTHS, text, "no answer yet") for text in ("", "  ", "=")),
    *((THREE_EIGHTHS, text, "Use digits") for text in ("idk", "three eighths", "nan", "inf", "%")),
    *((THREE_EIGHTHS, text, "Work it out") for text in ("1/2 × 3/4", "1-5/8", "1/2²", "①")),
    *(
        (THREE_EIGHTHS, text, "cannot be read")
        for text in ("3 8", "3/8/2", "3/", "3e-1", "0.3.7", "3 eighths", "<b>3/8")
    ),
    (THREE_EIGHTHS, "3/0", "0 on the bottom"),
    *((THREE_EIGHTHS, text, "not equal") for text in ("3/8 = 0.6", "3/8 or 1/2", "3/8 (50%)")),
    (THREE_EIGHTHS, "1,000", "two things"),
    (THREE_EIGHTHS, "3" * (MOST_CHARACTERS + 1), "at most 60 characters"),
    (RARE, "0.03", "more digits"),
    (RARE, "3%", "more digits"),
    (COUNT, "75/200", "looks like a probability"),
    (COUNT, "37.5%", "looks like a probability"),
    (COUNT, "75 hundred", "cannot be read"),
    (THOUSAND, "1.000", "two things"),
    (MEAN, "4", "more digits"),
    (MEAN, "4,250", "two things"),
]


@pytest.mark.parametrize("asked", RIGHT)
def test_every_way_to_write_the_answer_is_right(asked):
    assert [text for text in RIGHT[asked] if not asked.judge(text).right] == []


@pytest.mark.parametrize("asked", WRONG)
def test_a_near_miss_is_wrong(asked):
    assert {asked.judge(text) for text in WRONG[asked]} == {(False, "Count.", None)}


@pytest.mark.parametrize(("asked", "text", "reason"), REFUSED)
def test_what_cannot_be_marked_is_refused_with_its_reason(asked, text, reason):
    with pytest.raises(InputError, match=reason):
        asked.judge(text)


@pytest.mark.parametrize(
    ("text", "idea"),
    [
        ("3/5", ideas.PART_AGAINST_PART),
        ("60%", ideas.PART_AGAINST_PART),
        ("1.17", ideas.ADDED),
        ("8/3", ideas.OFF_THE_SCALE),
        ("375%", ideas.OFF_THE_SCALE),
        ("−0.375", ideas.OFF_THE_SCALE),
    ],
)
def test_a_known_wrong_answer_gets_its_own_reply(text, idea):
    assert THREE_EIGHTHS.judge(text) == (False, idea.hint, idea)


def test_being_asked_for_more_digits_is_no_sign_of_being_right():
    asked = from_a_bag(3, 5, wrong_answers=wrong({ideas.OPPOSITE: Fraction(5, 8)}))
    with pytest.raises(InputError, match="more digits"):
        asked.judge("0.6")


def test_an_answer_that_could_be_a_rounded_wrong_one_spoils_a_question():
    close = wrong({ideas.ADDED: Fraction(5, 13)})  # 0.385
    assert THREE_EIGHTHS.tells_ideas_apart
    assert not replace(THREE_EIGHTHS, wrong_answers=close).tells_ideas_apart


def test_after_a_streak_the_way_that_an_answer_leans_shows_the_idea():
    for asked in (question("streak", 2, seed) for seed in range(8)):
        [wanted] = [path.outcomes[0] for path in asked.experiment.paths() if path.score]
        leanings = [ideas.DUE, ideas.ON_A_RUN]
        if wanted == asked.experiment.given[0]:
            leanings.reverse()
        nudges = (asked.answer + Fraction(step, 997) for step in (1, -1))
        assert [asked.judge(str(one)).mistake for one in nudges] == leanings


def test_an_answer_has_its_number_for_a_simulation_to_be_set_beside():
    assert THREE_EIGHTHS.number("60 %") == Fraction(3, 5)
    assert COUNT.number("80 out of 200") == 80
    trust, fair = question("experiment", 2, 0), question("worth", 2, 0)
    assert abs(trust.number(trust.answer_words) - trust.answer) < 0.03
    assert fair.number(fair.answer_words) is None
    with pytest.raises(InputError, match="Pick one"):
        fair.judge("0.5")


PIECES = [*"0123456789/.,%: -=½²\u0663", " in ", " out of ", "about ", "red", "100", "000"]


@given(st.text(max_size=70) | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_is_marked_or_refused_and_only_a_close_number_is_right(text):
    for asked in (THREE_EIGHTHS, COUNT, MEAN):
        try:
            verdict = asked.judge(text)
        except InputError:
            continue
        assert verdict.reply
        assert not verdict.right or abs(asked.number(text) / asked.answer - 1) < 0.03


@given(
    st.integers(0, 9999), st.integers(1, 9999), st.sampled_from(["/", " / ", " in ", " out of "])
)
def test_a_fraction_reads_as_itself(top, bottom, bar):
    if (top, bottom) != (50, 50):
        assert read(f"{top}{bar}{bottom:,}", "probability").value == Fraction(top, bottom)
