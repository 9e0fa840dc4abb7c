import pytest

from pages.lessons import LESSONS
from pages.teacher import periods, routes
from pages.teacher.activities import CLUB, LAB, OUR_DICE, STAND_UP
from pages.teacher.guide import STANDARDS
from pages.teacher.routes import RISK, ROUTES, TOPICS, Route
from pig_core import Rules

every_route = pytest.mark.parametrize(
    "route", ROUTES, ids=lambda route: f"{route.audience}, {route.length}"
)


def names(period):
    return [step.name for step in period.steps]


def having(name, planned):
    return [period.number for period in planned if name in names(period)]


@every_route
def test_each_period_is_full_and_gives_its_topic_all_the_time_that_it_needs(route):
    for period in periods.of_route(route, Rules()):
        assert period.times[-1] == route.minutes
        assert names(period)[-1] == "Exit ticket"
        given = {step.name: step.minutes for step in period.steps}
        assert all(given[step.name] >= step.minutes for step in period.guide.steps)


@every_route
def test_a_route_teaches_the_game_first_and_goes_over_its_homework_next_time(route):
    planned = periods.of_route(route, Rules())
    assert having("Learn the game", planned) == [1]
    assert any("with 6 sides for each pair" in need for need in planned[0].needs)
    set_in = having("Set the homework", planned)
    assert set_in == ([route.homework] if route.homework else [])
    opens_with_it = [one.number for one in planned if names(one)[0] == "Go over the homework"]
    assert opens_with_it == [number + 1 for number in set_in if len(planned) > 1]


@every_route
def test_nothing_comes_before_a_prediction_that_it_gives_away(route):
    gives_away = {
        "our-dice": ["turns"],
        "thresholds": ["turns"],
        "samples": ["thresholds"],
        "lab": ["turns", "thresholds", "winning"],
        "averages": ["turns"],
    }
    for place, topic in enumerate(route.topics):
        later = {one.slug for one in route.topics[place:]}
        assert not later & set(gives_away.get(topic.slug, []))
    assert route.homework is None or RISK not in route.topics[route.homework :]


def test_every_topic_is_in_a_route_and_has_a_plan_of_its_own():
    assert {topic for route in ROUTES for topic in route.topics} == set(TOPICS)
    assert set(TOPICS) >= {*LESSONS, STAND_UP, OUR_DICE, LAB}
    singles = [periods.single(topic, Rules()) for topic in TOPICS]
    assert all(one.times[-1] == (60 if one.topic is CLUB else 45) for one in singles)
    assert {code for period in singles for code in period.guide.standards} == set(STANDARDS)


def test_the_two_questions_reach_every_route():
    assert [routes.nearest(one.audience, len(one.topics)) for one in ROUTES] == ROUTES


def test_a_stored_key_always_means_the_same_route():
    released = {
        "younger-1": "risk",
        "younger-3": "stand-up risk turns",
        "younger-5": "stand-up risk turns our-dice two-dice",
        "younger-8": "stand-up risk turns our-dice two-dice thresholds samples lab",
        "older-1": "turns",
        "older-3": "turns thresholds samples",
        "older-5": "risk turns thresholds winning lab",
        "older-10": "stand-up risk turns our-dice two-dice trees thresholds samples winning solver",  # noqa: E501
        "statistics-5": "risk turns averages loaded-die our-dice",
        "club-1": "turns",
    }
    for key, slugs in released.items():
        assert [topic.slug for topic in routes.BY_KEY[key].topics] == slugs.split()
    assert list(routes.BY_KEY.values()) == ROUTES  # each has a key of its own


@pytest.mark.parametrize(
    ("old", "period", "new", "expected"),
    [
        ("younger-3", 4, "younger-8", 4),
        ("younger-8", 2, "younger-3", 2),
        ("younger-8", 7, "younger-3", 4),
        ("younger-3", 3, "older-3", 1),
        ("older-5", 3, "statistics-5", 1),
        ("", 3, "younger-3", 1),
    ],
)
def test_a_class_that_changes_route_keeps_what_both_begin_with(old, period, new, expected):
    assert routes.place_after_switch(routes.BY_KEY.get(old), routes.BY_KEY[new], period) == expected


def test_a_longer_period_is_filled_and_a_shorter_one_is_not_squeezed():
    club = Route("A club", (STAND_UP,), "a-club", homework=None, minutes=60)
    (period,) = periods.of_route(club, Rules())
    assert (club.length, period.times[-1]) == ("1 period of 60 minutes", 60)
    assert names(period)[-2:] == ["Go further", "Exit ticket"]
    with pytest.raises(ValueError, match="13 minutes more"):
        periods.of_route(club._replace(minutes=30), Rules())


def test_the_game_is_taught_by_the_rules_in_force():
    first = periods.of_route(ROUTES[0], Rules("two-dice", 60, 8, 3))[0]
    for said in ("Roll at least one 3", "Double 3 sends the score back to 0", "first to 60"):
        assert said in first.steps[0].text
    assert "Two dice with 8 sides for each pair" in first.needs
