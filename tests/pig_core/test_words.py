from fractions import Fraction

import pytest

from pig_core import Rules, words
from tests.pig_core.table.test_match import RULES


def test_only_a_sure_thing_reads_as_all_or_nothing():
    chances = [0, 1e-9, 0.511724, 1 - 1e-9, 1, Fraction(1, 6)]
    assert list(map(words.percent, chances)) == [
        "0.0%",
        "<0.1%",
        "51.2%",
        ">99.9%",
        "100.0%",
        "16.7%",
    ]


@pytest.mark.parametrize(
    ("rules", "throw", "chance"),
    [
        (RULES, "a 1", "1 in 6"),
        (Rules(sides=8, bust_face=8), "an 8", "1 in 8"),
        (Rules("two-dice"), "at least one 1", "11 in 36"),
        (Rules("big-pig", bust_face=6), "exactly one 6", "10 in 36"),
        (Rules("gentle-two-dice"), "at least one 1", "11 in 36"),
        (Rules("doubles-out", bust_face=3), "a double", "6 in 36"),
    ],
)
def test_the_risk_in_words(rules, throw, chance):
    assert (words.pig_out_throw(rules), words.in_throws(rules, rules.odds.risk)) == (throw, chance)


def test_places():
    places = [words.ordinal(place) for place in (1, 2, 3, 4, 11, 12, 13, 21, 102, 111)]
    assert " ".join(places) == "1st 2nd 3rd 4th 11th 12th 13th 21st 102nd 111th"


@pytest.mark.parametrize(
    ("chance", "written"),
    [
        (Fraction(1, 6), "1/6 ≈ 0.167 ≈ 16.7%"),
        (Fraction(6, 16), "3/8 = 0.375 = 37.5%"),
        (Fraction(1, 2), "1/2 = 0.5 = 50%"),
        (Fraction(1), "1 = 100%"),
        (Fraction(0), "0 = 0%"),
        (0.5117, "0.512 = 51.2%"),
        (Fraction(1, 8000), "1/8,000 ≈ 0.0001 ≈ 0.01%"),
        (Fraction(7999, 8000), "7,999/8,000 ≈ 0.9999 ≈ 99.99%"),
    ],
)
def test_a_probability_three_ways(chance, written):
    assert words.three_ways(chance) == written


def test_a_count_comes_before_its_fraction_which_keeps_its_numbers():
    rules = Rules("big-pig")
    assert words.throws_and_fraction(rules, rules.odds.risk) == "10 in 36 (10/36)"


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (Rules(rounds=1, head_start=4), "Pig for 1 round, head start of 4"),
        (Rules("big-pig", 50, last_turn=True), "Big Pig to 50, last turn"),
        (Rules(faces=["out", 2, 3, 4, 5, "out"]), "Pig to 100, 1 or 6 pigs out"),
        (Rules(faces=["out", "out", "out", 4]), "Pig to 100, 4 sides, 1 to 3 pigs out"),
    ],
)
def test_an_ending_and_losing_faces_are_named(rules, name):
    assert words.rules_name(rules) == name


def test_spinners_that_differ_only_in_size_have_different_names():
    spinners = [Rules(faces=["out", 2], weights=sizes) for sizes in ([1, 2], [2, 1], [1, 3])]
    assert len(set(map(words.rules_name, spinners))) == 3
