"""A class's position on its route, and the changes to its plan that move it."""

from dataclasses import replace
from typing import NamedTuple

from pages.quiz.answers import EVERY_SKILL
from pages.teacher import routes
from pages.teacher.routes import Route, Topic
from pig_core.classroom.plan import QUIZZES, Plan, QuizPlan


class RoutePosition(NamedTuple):
    route: Route | None
    period: int  # the one that is on, or else the next

    @property
    def topic(self) -> Topic | None:
        """The period's topic, or None if there is no route or the class has finished it."""
        topics = self.route.topics if self.route else ()
        return topics[self.period - 1] if self.period <= len(topics) else None


def place(plan: Plan) -> RoutePosition:
    return RoutePosition(routes.BY_KEY.get(plan.progress.route), plan.progress.period)


def quiz(plan: Plan) -> QuizPlan:
    """What a class's quizzes ask: as was chosen or first given, or else its route's skills."""
    route = place(plan).route
    usual = QuizPlan(tuple(route.skills), route.level) if route and route.has_quizzes else None
    return plan.quiz or usual or EVERY_SKILL


def with_route(plan: Plan, route: Route | None) -> Plan:
    """The plan of a class that now follows this route, or none."""
    old, period = place(plan)
    if route and route != old:
        period = routes.place_after_switch(old, route, period)
    progress = replace(plan.progress, route=route.key if route else "", period=period)
    return replace(plan, progress=progress)


def at_period(plan: Plan, period: int) -> Plan:
    """The plan of a class that goes back or skips. What it will repeat is not for catching up."""
    route, before = place(plan)
    again = route.topics[period - 1 : before - 1] if route else ()
    return replace(plan, progress=plan.progress.moved_to(period, [one.slug for one in again]))


def with_set_up(plan: Plan, source: Plan) -> Plan:
    """The plan of a class with another's rules, route and steps, and its homework too, undated.

    Its own homework stays as it is. A lesson that it was set, and that fell due, is not set again.
    One that it has been set or taught keeps its steps, since they make its marks. No quiz opens.
    """
    route = place(source).route or place(plan).route
    had = {*plan.lessons, *(one.lesson for one in plan.deadlines), *QUIZZES}
    new = (one for one in source.lessons if one not in had)
    copied = with_route(plan, route).with_rules(source.chosen_rules)
    lessons, asked = (*plan.lessons, *new), plan.quiz or source.quiz
    done = {*plan.lessons, *(lesson for lesson, _ in plan.progress.opened)}
    own = (one for one in plan.tasks_off if one[0] in done)
    tasks_off = frozenset((*own, *(one for one in source.tasks_off if one[0] not in done)))
    return replace(copied, lessons=lessons, tasks_off=tasks_off, quiz=asked)
