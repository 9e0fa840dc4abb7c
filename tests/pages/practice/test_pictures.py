"""The still picture of a question."""

import re
from collections import Counter
from dataclasses import replace
from html import unescape
from itertools import combinations
from math import dist
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from pages.practice import pictures
from pages.practice.pictures import layout
from pig_core.practice import LEVELS, SKILLS, figures, question
from pig_core.practice.figures import Drawing, Table
from pig_core.practice.model import Device, Experiment, Outcome

BAG = Device("bag", "marble", (Outcome("red", 3), Outcome("blue", 5)))
SPINNER = Device("spinner", "spinner", (Outcome("red", 35), Outcome("blue", 65)), countable=False)


def drawn(*shown):
    return str(pictures.html(replace(question("tree", 1, 0), figures=shown)))


def spoken(html):
    return " ".join(map(unescape, re.findall(r'(?:alt|aria-label)="([^"]+)"', html)))


def images(html):
    sources = re.findall(r'src="data:image/svg\+xml,([^"]+)"', html)
    return [ElementTree.fromstring(unquote(unescape(source))) for source in sources]


def marks(image):
    return [text.text for text in image.findall(".//{*}text")]


@pytest.mark.parametrize("skill", SKILLS)
def test_every_figure_is_drawn_and_can_be_read_out(skill):
    for asked in (question(skill, level, seed) for level in LEVELS for seed in range(6)):
        html = pictures.html(asked)
        assert "<svg" not in html  # which `st.html` would drop
        assert all(len(image) for image in images(html))
        assert len(re.findall(r'<table|role="img"|alt="\w', html)) == len(asked.figures)


@pytest.mark.parametrize(
    ("device", "words"),
    [
        (BAG, "A bag with 8 marbles: 3 red and 5 blue."),
        (replace(BAG, kind="spinner"), "A spinner with 8 equal parts: 3 red and 5 blue."),
    ],
)
def test_each_part_has_a_letter_as_well_as_a_colour(device, words):
    html = drawn(Drawing(device))
    assert Counter(marks(*images(html))) == {"R": 3, "B": 5}
    assert spoken(html) == words


def test_a_missing_probability_is_neither_shown_nor_spoken():
    html = drawn(*figures.with_chances(SPINNER, hidden=[SPINNER.outcomes[1]]))
    assert marks(*images(html)) == ["R", "0.35", "B", "?"]
    assert spoken(html) == "A spinner with these probabilities: red 0.35 and blue missing."


@pytest.mark.parametrize("kind", ["spinner", "bag", "coin", "pin"])
def test_a_closed_device_looks_the_same_whatever_is_in_it(kind):
    one = replace(SPINNER, kind=kind)
    other = replace(one, outcomes=(Outcome("red", 90), Outcome("blue", 10)))
    assert drawn(Drawing(one)) == drawn(Drawing(other))


def test_a_tree_is_read_out_fork_by_fork():
    experiment = Experiment.of([BAG] * 2, lambda *_: 0, put_back=False)
    assert spoken(drawn(figures.tree(experiment, hide=lambda way: way == (1, 1)))) == (
        "A tree diagram. 1st pick: red 3/8 and blue 5/8. "
        "2nd pick, after red: red 2/7 and blue 5/7. "
        "2nd pick, after blue: red 3/7 and blue missing."
    )


def test_no_ball_hides_another():
    for total in range(2, 21):
        balls = layout.balls(Device("bag", "ball", (Outcome("red", total),)))
        assert len(balls) == total
        assert all(dist(a.centre, b.centre) > 2 * a.radius for a, b in combinations(balls, 2))


def test_text_stays_text():
    odd = Device("pin", "pin", (Outcome("<i>"), Outcome("a & b")), countable=False)
    html = drawn(Drawing(odd), Table("<i>", ("<i>",), (("<i>",),)))
    assert "<i>" not in html
    assert marks(*images(html)) == ["<i>", "a & b"]
