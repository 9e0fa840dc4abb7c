"""Routes: sequences of topics, each for one audience. To add one, add it to `ROUTES`."""

from itertools import takewhile
from typing import NamedTuple

from pages.lessons import (
    COURSE,
    averages,
    loaded_die,
    risk,
    samples,
    solver,
    thresholds,
    trees,
    turns,
    two_dice,
    winning,
)
from pages.lessons.kit.lesson import Lesson
from pages.teacher import activities, club
from pages.teacher.activities import (
    CLUB,
    FIXED_TEST,
    LAB,
    OUR_DICE,
    REVIEW,
    STAND_UP,
    VARIANCE,
    WAITS,
)
from pages.teacher.guide import PERIOD
from pages.teacher.project import PROJECT
from pig_core.classroom.plan import QUIZ_AFTER, QUIZ_BEFORE
from pig_core.practice import SKILLS
from pig_core.words import plural

Topic = Lesson | activities.Activity

STATISTICS_WEEK = (WAITS, VARIANCE, averages.LESSON, loaded_die.LESSON, FIXED_TEST)
TOPICS: list[Topic] = [*COURSE, *activities.ACTIVITIES, *PROJECT, *STATISTICS_WEEK, CLUB]


class Route(NamedTuple):
    audience: str
    topics: tuple[Topic, ...]  # one to a period
    key: str  # what a class stores, so it never changes
    homework: int | None = 1  # the period that sets it
    minutes: int = PERIOD

    @property
    def lessons(self) -> list[Lesson]:
        return [topic for topic in self.topics if isinstance(topic, Lesson)]

    @property
    def skills(self) -> list[str]:
        """The keys of the skills that its lessons teach, in the order of `SKILLS`."""
        return [skill for skill in SKILLS if self.periods_teaching(skill)]

    @property
    def level(self) -> int:
        """The level of its quizzes' questions."""
        return LEVELS[self.audience]

    @property
    def is_project(self) -> bool:
        """Whether it is the project, which is for a class that knows the game."""
        return self.topics == PROJECT

    @property
    def has_quizzes(self) -> bool:
        return self.audience in (YOUNGER, OLDER) and len(self.topics) > 1 and not self.is_project

    def quiz_at(self, period: int) -> str:
        """The address of the quiz that this period has, or an empty string."""
        quizzes = {1: QUIZ_BEFORE, len(self.topics): QUIZ_AFTER} if self.has_quizzes else {}
        return quizzes.get(period, "")

    def periods_teaching(self, skill: str) -> list[int]:
        return [
            number
            for number, topic in enumerate(self.topics, 1)
            if isinstance(topic, Lesson) and skill in topic.teaching.skills
        ]

    @property
    def title(self) -> str:
        return f"{self.audience}: {self.length}"

    @property
    def length(self) -> str:
        periods = plural(len(self.topics), "period")
        if self.is_project:
            return f"{periods} to invent a game"
        return periods if self.minutes == PERIOD else f"{periods} of {self.minutes} minutes"


YOUNGER, OLDER = "Ages 11 to 13", "Ages 14 to 18"
STATISTICS_CLASS, COMPUTING_CLUB = "Statistics, 16 to 18", "Computing club"
LEVELS = {YOUNGER: 1, OLDER: 2, STATISTICS_CLASS: 3, COMPUTING_CLUB: 2}
RISK, TURNS, THRESHOLDS, TWO_DICE, TREES, SAMPLES, WINNING, SOLVER = (
    one.LESSON for one in (risk, turns, thresholds, two_dice, trees, samples, winning, solver)
)
CORE = (STAND_UP, RISK, TURNS, THRESHOLDS, TWO_DICE, TREES)  # which teaches every skill

ROUTES = [
    Route(YOUNGER, (RISK,), key="younger-1"),
    Route(YOUNGER, (STAND_UP, RISK, TURNS), homework=2, key="younger-3"),
    Route(YOUNGER, (STAND_UP, RISK, TWO_DICE, TREES, REVIEW), homework=2, key="younger-5"),
    Route(YOUNGER, (*CORE, OUR_DICE, REVIEW), homework=2, key="younger-8"),
    Route(YOUNGER, (*CORE, OUR_DICE, SAMPLES, LAB, REVIEW), homework=2, key="younger-10"),
    Route(YOUNGER, PROJECT, homework=None, key="younger-project"),
    Route(OLDER, (TURNS,), key="older-1"),
    Route(OLDER, (RISK, TWO_DICE, TREES), key="older-3"),
    Route(OLDER, (RISK, TURNS, TWO_DICE, TREES, REVIEW), homework=2, key="older-5"),
    Route(OLDER, (*CORE, SAMPLES, REVIEW), homework=2, key="older-8"),
    Route(OLDER, (*CORE, SAMPLES, WINNING, SOLVER, REVIEW), homework=2, key="older-10"),
    Route(OLDER, PROJECT, homework=None, key="older-project"),
    Route(STATISTICS_CLASS, STATISTICS_WEEK, homework=None, key="statistics-5"),
    Route(COMPUTING_CLUB, (CLUB,), homework=None, minutes=club.MINUTES, key="club-1"),
]
BY_KEY = {route.key: route for route in ROUTES}
AUDIENCES = list(dict.fromkeys(route.audience for route in ROUTES))


def for_audience(audience: str) -> list[Route]:
    return [route for route in ROUTES if route.audience == audience]


def nearest(audience: str, periods: int) -> Route:
    """The audience's route that is nearest in length to this many periods."""
    return min(for_audience(audience), key=lambda route: abs(len(route.topics) - periods))


def place_after_switch(old: Route | None, new: Route, period: int) -> int:
    """The next period of a class that changes route. It keeps an opening that both routes share."""
    done = old.topics[: period - 1] if old else ()
    shared = takewhile(lambda pair: pair[0] == pair[1], zip(done, new.topics, strict=False))
    return len(list(shared)) + 1
