import re

import pytest

from pages.lessons import LESSONS
from pages.teacher import pack
from pig_core import Rules
from tests.notices import expect_notice
from tests.pages.driver import Visit


@pytest.mark.parametrize("number", range(len(LESSONS)))
def test_each_lesson_has_a_plan_a_worksheet_and_a_key(number):
    if LESSONS[number].slug == "winning":  # where perfect play just goes for the goal
        expect_notice("these sheets are for classic Pig")
    visit = Visit("teacher", rules=Rules("big-pig", 60, 8, 3))
    visit.set("selectbox", "Lesson", f"{number + 1}. {LESSONS[number].title}")
    visit.set("button_group", "Sheets", list(pack.SHEETS))
    worksheet, key, plan = visit.component("printer")["sheets"]
    assert not re.search('class="written">[^<]', worksheet)
    assert key.count('class="written"') >= 8
    assert "45 minutes" in plan
    assert "**" not in worksheet + key + plan


def test_the_key_follows_the_rules():
    keys = [
        Visit("teacher", rules=rules)
        .set("button_group", "Sheets", ["Answer key"])
        .component("printer")["sheets"][0]
        for rules in (Rules(), Rules("two-dice"))
    ]
    assert ["(5/6)³ = 57.9%" in key for key in keys] == [True, False]
    assert "(25/36)³ = 33.5%" in keys[1]


def test_the_routes_fill_every_period_and_the_longest_has_every_lesson():
    routes = pack.routes(LESSONS)
    assert list(routes) == [1, 3, 5]
    assert {sum(period.values()) for route in routes.values() for period in route} == {45}
    assert {one.title for one in LESSONS} <= {title for period in routes[5] for title in period}
    assert {code for one in LESSONS for code in one.teaching.standards} == set(pack.STANDARDS)


@pytest.mark.parametrize(
    ("slug", "answer"),
    [
        ("risk", r"1 in 6|16\.7|is the same"),
        ("turns", r"(?i)(hold|holding|best) (at|is) 2[01]|8\.14"),
        ("thresholds", r"25 wins|51\.2|[Hh]olding at 25"),
        ("samples", r"34\.8|\b35\b"),
        ("winning", r"\b46\b"),
        ("two-dice", r"\b11\b"),
        ("solver", r"4/7|\b57\b"),
    ],
)
def test_a_worksheet_keeps_its_predictions_answer_for_the_key(slug, answer):
    number, lesson = next(one for one in enumerate(LESSONS, 1) if one[1].slug == slug)
    visit = Visit("teacher").set("selectbox", "Lesson", f"{number}. {lesson.title}")
    sheets = visit.set("button_group", "Sheets", list(pack.SHEETS)).component("printer")["sheets"]
    worksheet, key = (
        re.sub("<[^>]*>", "", re.sub("<(/t[dh]|/p)>", " ", one)) for one in sheets[:2]
    )
    assert re.search(answer, key)
    assert not re.search(answer, worksheet)
    assert all(
        f"<th>{column}</th>" in sheets[0] for column in lesson.wording(Rules()).sheet.columns
    )
