import pytest

from pages.lessons import LESSONS
from pages.teacher import periods, routes
from pages.teacher.activities import CLUB, LAB, OUR_DICE, STAND_UP
from pages.teacher.guide import STANDARDS
from pages.teacher.routes import OLDER, RISK, ROUTES, TOPICS, YOUNGER, Route
from pig_core import Rules
from pig_core.practice import SKILLS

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
        assert ("Exit ticket" in names(period)) != bool(route.quiz_at(period.number))
        given = {step.name: step.minutes for step in period.steps}
        assert all(given[step.name] >= step.minutes for step in period.guide.steps)


@every_route
def test_a_route_teaches_the_game_first_and_goes_over_its_homework_next_time(route):
    planned = periods.of_route(route, Rules())
    if route.is_project:  # which is for a class that knows the game
        assert having("Starter", planned) == [1, 2]
        return
    assert having("Learn the game", planned) == [1]
    assert any("with 6 sides for each pair" in need for need in planned[0].needs) != (
        route.has_quizzes
    )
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


@every_route
def test_a_unit_opens_and_closes_with_a_quiz_that_has_time_for_every_skill(route):
    planned, last = periods.of_route(route, Rules()), len(route.topics)
    is_unit = route.audience in (YOUNGER, OLDER) and last > 1 and not route.is_project
    quizzes = {number: route.quiz_at(number) for number in range(last + 2) if route.quiz_at(number)}
    assert quizzes == ({1: "quiz-before", last: "quiz-after"} if is_unit else {})
    if is_unit:
        before, after = planned[0].steps[0], planned[-1].steps[-1]
        assert (before.name, after.name) == ("Quiz before", "Quiz after")
        assert min(before.minutes, after.minutes) > len(route.skills)


@pytest.mark.parametrize("audience", [YOUNGER, OLDER])
def test_each_lesson_names_its_words_and_is_practised_and_a_long_route_has_every_skill(audience):
    for route in routes.for_audience(audience):
        assert (route.skills == list(SKILLS)) == (len(route.topics) >= 8)
        for period in periods.of_route(route, Rules()):
            if wording := period.guide.wording:
                texts = {step.name: step.text for step in period.steps}
                assert all(name.term.word in texts["Name it"] for name in wording.names)
                skills = period.topic.teaching.skills
                assert all(SKILLS[skill].title in texts["Practise"] for skill in skills)


def test_a_starter_gives_way_only_to_the_game_the_homework_or_a_quiz():
    instead = {"Starter", "Learn the game", "Go over the homework", "Quiz after"}
    for route in ROUTES:
        assert all(instead & set(names(period)) for period in periods.of_route(route, Rules()))


def test_every_topic_is_in_a_route_and_has_a_plan_of_its_own():
    assert {topic for route in ROUTES for topic in route.topics} == set(TOPICS)
    assert set(TOPICS) >= {*LESSONS, STAND_UP, OUR_DICE, LAB}
    singles = [periods.single(topic, Rules()) for topic in TOPICS]
    assert all(one.times[-1] == (60 if one.topic is CLUB else 45) for one in singles)
    assert {code for period in singles for code in period.guide.standards} == set(STANDARDS)


def test_the_two_questions_reach_every_route():
    assert [routes.nearest(one.audience, len(one.topics)) for one in ROUTES] == ROUTES


def test_a_stored_key_always_means_the_same_route():
    core = "stand-up risk turns thresholds two-dice trees"
    stored = {
        "younger-1": "risk",
        "younger-3": "stand-up risk turns",
        "younger-5": "stand-up risk two-dice trees practice",
        "younger-8": f"{core} our-dice practice",
        "younger-10": f"{core} our-dice samples lab practice",
        "older-1": "turns",
        "older-3": "risk two-dice trees",
        "older-5": "risk turns two-dice trees practice",
        "older-8": f"{core} samples practice",
        "older-10": f"{core} samples winning solver practice",
        "statistics-5": "risk turns averages loaded-die our-dice",
        "club-1": "turns",
        "younger-project": "invent fair",
        "older-project": "invent fair",
    }
    for key, slugs in stored.items():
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
    with pytest.raises(ValueError, match="9 minutes more"):
        periods.of_route(club._replace(minutes=30), Rules())


def test_the_game_is_taught_by_the_rules_in_force():
    first = periods.of_route(ROUTES[0], Rules("two-dice", 60, 8, 3))[0]
    for said in ("Roll at least one 3", "Double 3 sends the score back to 0", "first to 60"):
        assert said in first.steps[0].text
    assert "Two dice with 8 sides for each pair" in first.needs
