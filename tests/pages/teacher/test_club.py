"""The club's sheets, against the notebook that they go with."""

import re
from html import unescape
from types import SimpleNamespace

import pytest

from pages.lessons.kit import jupyter
from pages.teacher import club, pack, periods
from pages.teacher.activities import CLUB
from pages.teacher.routes import COMPUTING_CLUB, nearest
from pig_core import Rules
from tests.pages.driver import Visit
from tests.pages.teacher.test_pack import sheets

(HOUR,) = periods.of_route(nearest(COMPUTING_CLUB, 1), Rules())


def code_on(name):
    (page,) = (page for page in pack.for_period(HOUR) if page.name == name)
    return unescape("\n".join(re.findall("<pre.*?>(.*?)</pre>", page.html(), re.DOTALL)))


def run(code, faces=()):
    """The functions that it defines, with a die that shows these faces."""
    shown = iter(faces)
    names = {"random": SimpleNamespace(randint=lambda low, high: next(shown))}
    exec(code, names)
    return SimpleNamespace(**names)


def test_the_hour_is_an_hour_and_says_what_to_set_up():
    assert HOUR.times[-1] == 60
    assert 'pip install ".[jupyter]"' in sheets(HOUR)["Plan"]


@pytest.mark.parametrize("faces", club.TRACES)
def test_the_key_has_what_the_printed_code_returns(faces):
    returned = run(code_on("Worksheet"), faces).play_turn(20)
    assert f"{', '.join(map(str, faces))} {returned} " in sheets(HOUR)["Answer key"]


def test_the_key_has_what_the_planted_bug_returns():
    returned = run(code_on("Worksheet").replace("<", "<="), club.TRACES[0]).play_turn(20)
    assert returned != run(code_on("Worksheet"), club.TRACES[0]).play_turn(20)
    assert f"now returns {returned}." in sheets(HOUR)["Answer key"]


def test_the_keys_solutions_give_the_keys_figures():
    key, solved = sheets(HOUR)["Answer key"], run(code_on("Answer key"), [6] * 17)
    assert f"is {solved.expected_value({0: 0.5, 2: 0.25, 10: 0.25}):g}." in key
    assert all(f"Needing {n}: {solved.pig_out_chance(n):.3f}" in key for n in club.NEEDED)
    assert solved.turns_to_reach(100) == 5
    assert "takes 12.6368 turns" in key
    assert code_on("Worksheet").count("def ") == 1


def test_the_sheet_names_the_notebooks_own_challenges():
    titles = re.findall(r"### \d\. ([\w ,]+)", jupyter.build(CLUB.slug))
    assert titles == re.findall(r"☐ (.*?)\.", sheets(HOUR)["Worksheet"])
    assert len(titles) == 3


def test_the_plans_steps_reach_the_download():
    visit = Visit(CLUB.slug).guess(12).click("+1").unfold(f"tools-{CLUB.slug}")
    assert "Download the notebook (.ipynb)" in visit.downloads
