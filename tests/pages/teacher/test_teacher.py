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
    assert 'class="written"' not in worksheet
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
