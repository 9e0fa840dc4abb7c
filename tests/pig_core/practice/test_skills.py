"""Every skill at every level, over many seeds."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from hashlib import sha256
from math import sqrt

import pytest

from pig_core.errors import InputError
from pig_core.practice import LEVELS, SKILLS, WRONG_IDEAS, numerals, question
from pig_core.practice.figures import Grid, Tree
from pig_core.practice.reading import read
from tests.pig_core.practice import oracle
from tests.sweeps import sweep

FORMS = [(skill, level) for skill in SKILLS for level in LEVELS]
QUICK, PINNED, ALL = 15, 300, 2000
every_form = pytest.mark.parametrize(("skill", "level"), FORMS)


@cache
def sample(skill, level):
    return [question(skill, level, seed) for seed in range(QUICK)]


def questions(skill, level, seeds):
    rest = (question(skill, level, seed) for seed in range(QUICK, seeds))
    return [*sample(skill, level), *rest]


def ways_to_type(value, quantity):
    """A value exactly, and every rounding of it that is fine enough."""
    yield f"{3 * value.numerator}/{3 * value.denominator}" if quantity != "count" else f"{value}"
    fewest = numerals.fewest_places(value, quantity)
    for places in range(fewest, fewest + 2):
        for near in numerals.roundings(value, places):
            yield f"{float(near):.{places}f}"
            if quantity == "probability" and places >= 2:
                yield f"{float(100 * near):.{places - 2}f}%"


def check_answer(asked):
    expected = oracle.solve(asked)
    assert expected == (asked.answer_words if asked.choices else asked.answer)
    assert asked.judge(str(expected)).right
    assert asked.judge(asked.answer_words).right
    if asked.quantity == "probability":
        assert 0 < asked.answer < 0.96
    if asked.quantity == "count":
        assert asked.answer.denominator == 1


def check_wrong_answers(asked):
    assert asked.wrong_words
    for text, idea in asked.wrong_words:
        assert asked.judge(text) == (False, idea.hint, idea)
    if asked.choices:
        assert [asked.judge(choice).right for choice in asked.choices].count(True) == 1
    assert asked.answer not in [value for value, _ in asked.wrong_answers]


def check_roundings(asked):
    for text in ways_to_type(asked.answer, asked.quantity):
        assert asked.judge(text).right, text
    for value, idea in asked.wrong_answers:
        for text in ways_to_type(value, asked.quantity):
            assert asked.judge(text).mistake == idea, text


def check_words(asked):
    for text in (asked.ask, asked.working, asked.hint):
        plain = text.replace("**", "")
        assert text.count("**") % 2 == 0
        assert re.fullmatch(r"[A-Z\d]\S*( \S+)+[.?]", plain), plain
        assert not re.search(r"\b[Aa] ([aeiou]|8|1[18]\b)|\ban (?![aeiou8]|1[18]\b)", plain), plain
        assert not re.search(r"(?<![\d./])1 (points|times|tries|fit\b|of [^.:]* are)", plain), plain
        assert not re.search(r"\b([2-9]|\d\d) (point\b|fits|of [^.:,]* is\b)", plain), plain
        assert not re.search(r"\b(\w+) \1\b|None|[{}]| [,.]", plain), plain
    assert len(asked.ask.split()) <= 45


def check_working(asked):
    """Each sum in it is true, and it comes to the answer."""
    for left, right in re.findall(r"([\d./]+(?: [+×−÷] [\d./]+)+) = ([\d./]*\d)", asked.working):
        total = Fraction()
        for term in left.replace("− ", "+ -").split(" + "):
            value = Fraction(1)
            for sign, number in re.findall(r"(÷ )?(-?[\d./]+)", term):
                value *= Fraction(number) ** (-1 if sign else 1)
            total += value
        assert total == Fraction(right), asked.working
    if not asked.choices:
        numbers = re.findall(r"\d+(?:[./]\d+)?", asked.working)
        assert asked.answer in map(Fraction, numbers), asked.working


def check_diagrams(asked):
    """A grid has a square for each pair of parts, and the branches of each fork add up to 1."""
    for grid in oracle.shown(asked, Grid):
        assert [len(grid.cells), len(grid.cells[0])] == [one.total for one in grid.devices]
    for tree in oracle.shown(asked, Tree):
        for fork in (tree.branches, *(branch.branches for branch in tree.branches)):
            chances = [branch.chance for branch in fork]
            assert "?" in chances or sum(map(Fraction, chances)) == 1


def check_simulation(asked, trials):
    experiment = asked.experiment
    mean = asked.answer / experiment.times
    variance = sum(path.chance * (path.score - mean) ** 2 for path in experiment.paths())
    error = experiment.times * sqrt(variance / trials)
    assert abs(asked.simulate(trials, asked.seed).estimates[-1] - asked.answer) < 5.5 * error


@pytest.mark.parametrize("seeds", sweep([QUICK, ALL], sample=[QUICK]))
@every_form
def test_questions_are_right_and_clear_and_tell_wrong_ideas_apart(skill, level, seeds):
    for asked in questions(skill, level, seeds):
        check_answer(asked)
        check_wrong_answers(asked)
        check_words(asked)
        check_working(asked)
        check_diagrams(asked)
        if asked.seed % 10 == 0 and not asked.choices:
            check_roundings(asked)
        if asked.seed % 20 == 0:
            check_simulation(asked, trials=1000 if asked.experiment.given else 10_000)


@every_form
def test_every_seed_asks_in_the_same_way(skill, level):
    def form(asked):
        experiment = asked.experiment
        return asked.quantity, len(asked.choices), len(experiment.stages) - len(experiment.given)

    assert len({form(asked) for asked in sample(skill, level)}) == 1


@pytest.mark.slow
@every_form
def test_two_students_seldom_have_one_question_or_one_answer(skill, level):
    def chance_of_a_match(values):
        return sum(count * (count - 1) for count in Counter(values).values()) / (ALL * (ALL - 1))

    asked = questions(skill, level, ALL)
    assert chance_of_a_match((one.ask, one.figures) for one in asked) < 1 / 10_000
    assert chance_of_a_match(one.answer for one in asked) < 0.11


@pytest.mark.parametrize("skill", ["experiment", "worth"])
def test_no_place_among_the_choices_is_usually_right(skill):
    asked = [question(skill, 2, seed) for seed in range(60)]
    places = Counter(one.choices.index(one.answer_words) for one in asked)
    assert max(places.values()) < 40


def test_no_reply_to_a_wrong_answer_has_a_number_that_could_be_the_answer():
    for idea in WRONG_IDEAS.values():
        assert set(re.findall(r"\d+", idea.hint)) <= {"0", "1"}
        assert idea.reply.endswith(("?", "streak."))
    for form in FORMS:
        for asked in sample(*form):
            numbers = re.findall(r"\d+(?:[./]\d+)?", asked.hint)
            assert asked.answer not in [read(one, asked.quantity).value for one in numbers]


def test_every_wrong_idea_can_be_shown():
    met = {idea.key for form in FORMS for one in sample(*form) for _, idea in one.wrong_words}
    assert met == set(WRONG_IDEAS) - {"off-the-scale"}


def digest(asked):
    """A fingerprint of what some questions are about, which leaves their wording free to change."""
    facts = [
        (
            [
                (device.kind, device.noun, [(part.name, part.weight) for part in device.outcomes])
                for device in one.experiment.stages
            ],
            (one.experiment.scores, one.experiment.given, one.experiment.times),
            (one.choices, one.price, str(one.answer)),
        )
        for one in asked
    ]
    return sha256(repr(facts).encode()).hexdigest()[:12]


# Of the first QUICK seeds, and of the first PINNED.
DIGESTS = {
    "one-event": ("2049d04ac19a", "3e2e6cbdc511"),
    "not": ("08ed12c7a18c", "6ab24cab96de"),
    "expect": ("99b819187ac4", "b96fa5c3c6f2"),
    "experiment": ("faa3652b490b", "396aea193bfa"),
    "streak": ("65d8361c050c", "29dbabf45198"),
    "two-things": ("af773977ce56", "778395631be1"),
    "tree": ("1ce8d6d8ac6e", "a90452af88df"),
    "at-least-one": ("6094646f22e6", "b9a7c89392ae"),
    "not-put-back": ("c51743c713ab", "0fd491e62727"),
    "worth": ("5ac1dc466197", "38602c8f4a06"),
}


@pytest.mark.parametrize("seeds", sweep([QUICK, PINNED], sample=[QUICK]))
@pytest.mark.parametrize("skill", SKILLS)
def test_a_saved_seed_still_gives_the_same_question(skill, seeds):
    """Never change a digest: saved answers would then belong to other questions."""
    asked = [one for level in LEVELS for one in questions(skill, level, seeds)]
    assert digest([*asked, question(skill, 1, 2**64 + 1)]) == DIGESTS[skill][seeds == PINNED]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("pigs", 1, 0), "no skill called 'pigs'"),
        (("tree", 0, 0), "level must be a whole number from 1 to 3"),
        (("tree", 4, 0), "level"),
        (("tree", 1, -1), "seed"),
        (("tree", 1, "7"), "seed"),
    ],
)
def test_a_bad_request_names_its_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        question(*arguments)
