import re

import pytest
from scipy.stats import binom, geom

from pages.lessons import STATISTICS
from pages.teacher import periods
from pages.teacher.activities import FIXED_TEST, VARIANCE, WAITS
from pages.teacher.routes import STATISTICS_CLASS, nearest
from pig_core import Rules
from tests.pages.driver import Visit
from tests.pages.lessons.test_lessons import ODD_RULES, QUICK_ODD_RULES
from tests.pages.teacher.test_pack import ANSWERS, sheets
from tests.sweeps import sweep

WEEK = nearest(STATISTICS_CLASS, 5)


def printed(topic, rules=None):
    return sheets(periods.single(topic, rules or Rules()))


def test_the_week_is_chosen_on_the_page_and_its_cover_names_the_topics():
    visit = Visit("teacher").set("button_group", "Who", STATISTICS_CLASS)
    cover = visit.component("printer")["sheets"][0]
    assert [one.slug for one in WEEK.topics] == [
        "risk",
        "turns",
        "averages",
        "loaded-die",
        "our-dice",
    ]
    for topic in ("geometric", "variance", "central limit", "Type II", "critical regions"):
        assert topic in cover


@pytest.mark.parametrize(
    ("rules", "risk", "mean", "twice"),
    [(Rules(), 1 / 6, "6", "42"), (Rules("two-dice"), 11 / 36, "3.27", "13.98")],
)
def test_the_key_to_the_waits_is_geometric(rules, risk, mean, twice):
    key = printed(WAITS, rules)["Answer key"]
    for row in (geom.pmf(range(1, 9), risk), geom.sf(range(1, 9), risk)):
        assert " ".join(f"{chance:.3f}" for chance in row) in key
    assert f"= {geom.sf(8, risk) / geom.sf(5, risk):.3f}, which is P(W > 3)" in key
    assert f"μ = {mean}." in key
    assert f"m = {twice}." in key


def test_the_key_to_the_variance_follows_from_the_chances_on_the_worksheet():
    pages = printed(VARIANCE)
    given = {int(x): float(p) for x, p in re.findall(r"(\d+) (0\.\d+)", pages["Worksheet"])}
    mean = sum(x * p for x, p in given.items())
    variance = sum((x - mean) ** 2 * p for x, p in given.items())
    assert (sum(given.values()), mean) == pytest.approx((1, 6.873713992), abs=1e-3)
    assert f"− μ² {variance:.2f} Standard deviation, σ {variance**0.5:.2f}" in pages["Answer key"]
    assert "The best 0.62 8.14 111.07 10.54" in pages["Answer key"]


@pytest.mark.parametrize(("topic", "slug"), [(WAITS, "risk"), (VARIANCE, "turns")])
def test_the_worksheets_leave_the_lessons_predictions_open(topic, slug):
    assert not re.search(ANSWERS[slug], printed(topic)["Worksheet"])


def test_the_fixed_test_has_the_reference_values():
    pages = printed(FIXED_TEST)
    for figures in ("X ≥ 28.", "Type I error is 0.037", "is 0.696", "Type II error is 0.304"):
        assert figures in pages["Answer key"]
    assert "X ≥ 28" not in pages["Worksheet"]


@pytest.mark.parametrize("sides", [2, 6, 9, 20])
def test_the_worksheets_table_is_enough_to_find_the_critical_count(sides):
    pages = printed(FIXED_TEST, Rules("big-pig", sides=sides, bust_face=2))
    rolls = int(re.search(r"number of 2s in (\d+) rolls", pages["Worksheet"])[1])
    critical = int(binom.isf(0.05, rolls, 1 / sides)) + 1
    just_over, just_under = binom.sf([critical - 2, critical - 1], rolls, 1 / sides)
    assert f"{just_over:.4f} {just_under:.4f}" in pages["Worksheet"]
    assert f"X ≥ {critical}." in pages["Answer key"]


@pytest.mark.parametrize("rules", sweep(ODD_RULES, sample=QUICK_ODD_RULES), ids=str)
def test_the_week_follows_any_rules_unless_the_table_is_too_long_for_paper(rules):
    planned = periods.of_route(WEEK, rules)
    no_streaks, too_long = "risk" in ODD_RULES[rules], rules.sides == 20 and not rules.faces
    assert [bool(one.refusal) for one in planned] == [no_streaks, too_long, False, False, False]
    for period in planned:
        assert period.times[-1] == 45
        assert period.refusal or period.guide.rules.sides == rules.sides or period.note
        assert "Key: " in sheets(period)["Answer key"]


@pytest.mark.parametrize(
    ("lesson", "dice"), [(STATISTICS[0], "Two dice"), (STATISTICS[1], "One die")]
)
def test_a_statistics_lessons_plan_names_its_menu_and_its_dice(lesson, dice):
    plan = printed(lesson, Rules("two-dice", sides=8))["Plan"]
    assert f"{lesson.title} under Lessons" in plan
    assert f"{dice} with 8 sides for each pair" in plan
