"""Who is taught what, and for how long. To add a route, add an entry to `ROUTES`."""

from typing import NamedTuple

from pages.lessons import (
    COURSE,
    averages,
    loaded_die,
    risk,
    samples,
    solver,
    thresholds,
    turns,
    two_dice,
    winning,
)
from pages.lessons.kit.lesson import Lesson
from pages.teacher import club
from pages.teacher.activities import (
    ACTIVITIES,
    CLUB,
    FIXED_TEST,
    LAB,
    OUR_DICE,
    STAND_UP,
    VARIANCE,
    WAITS,
    Activity,
)
from pages.teacher.guide import PERIOD
from pig_core.words import plural

Topic = Lesson | Activity

STATISTICS_WEEK = (WAITS, VARIANCE, averages.LESSON, loaded_die.LESSON, FIXED_TEST)
TOPICS: list[Topic] = [*COURSE, *ACTIVITIES, *STATISTICS_WEEK, CLUB]


class Route(NamedTuple):
    audience: str
    topics: tuple[Topic, ...]  # one to a period
    homework: int | None = 1  # the period that sets it
    minutes: int = PERIOD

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

ROUTES = [
    Route(YOUNGER, (RISK,)),
    Route(YOUNGER, (STAND_UP, RISK, TURNS), homework=2),
    Route(YOUNGER, FIRST_WEEK, homework=2),
    Route(YOUNGER, (*FIRST_WEEK, THRESHOLDS, SAMPLES, LAB), homework=2),
    Route(OLDER, (TURNS,)),
    Route(OLDER, (TURNS, THRESHOLDS, SAMPLES)),
    Route(OLDER, (RISK, TURNS, THRESHOLDS, WINNING, LAB)),
    Route(OLDER, (*FIRST_WEEK, THRESHOLDS, SAMPLES, WINNING, SOLVER, LAB), homework=2),
    Route(STATISTICS_CLASS, STATISTICS_WEEK, homework=None),
    Route(COMPUTING_CLUB, (CLUB,), homework=None, minutes=club.MINUTES),
]
AUDIENCES = list(dict.fromkeys(route.audience for route in ROUTES))


def for_audience(audience: str) -> list[Route]:
    return [route for route in ROUTES if route.audience == audience]


def nearest(audience: str, periods: int) -> Route:
    """An audience may have no route of just this length."""
    return min(for_audience(audience), key=lambda route: abs(len(route.topics) - periods))
