import pytest

from pages.lessons import LESSONS
from pages.teacher.activities import ACTIVITIES, CLUB, REVIEW, VARIANCE
from pages.teacher.page import TABS
from pages.teacher.project import GAMES_FAIR
from pages.teacher.routes import OLDER, STATISTICS_CLASS, TOPICS, YOUNGER
from pig_core import Rules
from tests.notices import expect_notice
from tests.pages.driver import Visit


def sheets(visit):
    return visit.component("printer")["sheets"]


class SinglePlans(Visit):
    def run(self, *changes):
        self.app.session_state["teacher-tab"] = TABS[1]
        return super().run(*changes)


def test_practice_sheets_take_the_packs_place():
    visit = Visit("teacher")
    visit.app.session_state["teacher-tab"] = TABS[2]
    assert all("Probability practice" in sheet for sheet in sheets(visit.run()))


def test_two_answers_choose_the_route_and_are_remembered():
    visit = Visit("teacher").set("button_group", "Who", OLDER).set("button_group", "For how", 1)
    later = Visit("teacher", saved=visit.device)
    assert "Ages 14 to 18, 1 period" in sheets(later)[0]
    assert later.component("printer")["label"] == "Print the pack: 7 pages"
    assert "Learn the game" in later.text


def test_the_longest_route_stays_the_longest_for_another_audience():
    visit = Visit("teacher").set("button_group", "For how", 10)
    assert (
        "Statistics, 16 to 18, 5 periods"
        in sheets(visit.set("button_group", "Who", STATISTICS_CLASS))[0]
    )
    assert visit.set("button_group", "Who", OLDER).widget("button_group", "For how").value == 10


def test_a_saved_route_that_is_no_longer_offered_gives_the_nearest():
    visit = Visit("teacher", **{"teacher-audience": "Piglets", "teacher-periods": -4})
    assert f"{YOUNGER}, 1 period" in sheets(visit)[0]


def test_each_period_shows_its_own_plan_with_the_answers_folded_away():
    visit = Visit("teacher")
    assert "Go over the homework" not in visit.text
    visit.set("radio", "Periods", 2)
    assert "Go over the homework" in visit.text
    assert "<summary>Answer</summary>Hold at **20 or 21**" in visit.text


def test_a_route_says_which_periods_fall_back_to_classic_pig():
    expect_notice("Which threshold wins.*How many games.*those sheets are for classic Pig")
    visit = Visit(
        "teacher", rules=Rules(goal=500), **{"teacher-audience": OLDER, "teacher-periods": 8}
    )
    plans = [sheet for sheet in sheets(visit) if 'class="plan"' in sheet]
    assert [n for n, plan in enumerate(plans, 1) if "is for classic Pig" in plan] == [4, 7]
    assert [n for n, plan in enumerate(plans, 1) if "Pig to 500" not in plan] == [4, 7]


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.slug)
def test_any_single_plan_has_its_sheets_and_its_link(topic):
    if topic.slug == "winning":  # where perfect play just goes for the goal
        expect_notice("these sheets are for classic Pig")
    if topic is CLUB:
        expect_notice("The notebooks play classic Pig")
    if topic is VARIANCE:
        expect_notice("too many to work by hand")
    visit = SinglePlans("teacher", rules=Rules("big-pig", 60, 8, 3))
    visit.set("radio", "Plan", topic.title)
    has_no_key = topic in (*ACTIVITIES, GAMES_FAIR)
    assert len(sheets(visit)) == (2 if topic is REVIEW else 3 if has_no_key else 4)
    assert all(topic.title in sheet for sheet in sheets(visit))
    link = visit.widget("page_link", "Open it").proto
    is_lesson = topic.slug in [lesson.slug for lesson in LESSONS]
    assert (link.page, link.query_string) == (topic.slug, "skip=1" * is_lesson)


def test_the_key_follows_the_rules():
    keys = [
        sheets(SinglePlans("teacher", rules=rules).set("button_group", "Sheets", ["Answer key"]))
        for rules in (Rules(), Rules("two-dice"))
    ]
    assert ["5/6 ≈ 0.833 ≈ 83.3%" in key for (key,) in keys] == [True, False]
    assert "25/36 ≈ 0.694 ≈ 69.4%" in keys[1][0]
