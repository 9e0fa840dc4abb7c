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
from pages.teacher.activities import CLUB, FIXED_TEST, LAB, OUR_DICE, STAND_UP, VARIANCE, WAITS
from pages.teacher.guide import PERIOD
from pig_core.words import plural

Topic = Lesson | activities.Activity

STATISTICS_WEEK = (WAITS, VARIANCE, averages.LESSON, loaded_die.LESSON, FIXED_TEST)
TOPICS: list[Topic] = [*COURSE, *activities.ACTIVITIES, *STATISTICS_WEEK, CLUB]


class Route(NamedTuple):
    audience: str
    topics: tuple[Topic, ...]  # one to a period
    key: str  # what a class stores, so it never changes
    homework: int | None = 1  # the period that sets it
    minutes: int = PERIOD

    @property
    def title(self) -> str:
        return f"{self.audience}: {self.length}"

    @property
    def length(self) -> str:
        periods = plural(len(self.topics), "period")
        return periods if self.minutes == PERIOD else f"{periods} of {self.minutes} minutes"


YOUNGER, OLDER = "Ages 11 to 13", "Ages 14 to 18"
STATISTICS_CLASS, COMPUTING_CLUB = "Statistics, 16 to 18", "Computing club"
RISK, TURNS, THRESHOLDS, SAMPLES, WINNING, TWO_DICE, SOLVER = (
    one.LESSON for one in (risk, turns, thresholds, samples, winning, two_dice, solver)
)
FIRST_WEEK = (STAND_UP, RISK, TURNS, OUR_DICE, TWO_DICE)
FORTNIGHT = (*FIRST_WEEK, trees.LESSON, THRESHOLDS, SAMPLES, WINNING, SOLVER)

ROUTES = [
    Route(YOUNGER, (RISK,), key="younger-1"),
    Route(YOUNGER, (STAND_UP, RISK, TURNS), homework=2, key="younger-3"),
    Route(YOUNGER, FIRST_WEEK, homework=2, key="younger-5"),
    Route(YOUNGER, (*FIRST_WEEK, THRESHOLDS, SAMPLES, LAB), homework=2, key="younger-8"),
    Route(OLDER, (TURNS,), key="older-1"),
    Route(OLDER, (TURNS, THRESHOLDS, SAMPLES), key="older-3"),
    Route(OLDER, (RISK, TURNS, THRESHOLDS, WINNING, LAB), key="older-5"),
    Route(OLDER, FORTNIGHT, homework=2, key="older-10"),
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
