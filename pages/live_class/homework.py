"""A class's Homework tab: lessons to do at their own pace, with or without a due date."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta, tzinfo
from functools import partial

import streamlit as st

from pages.lessons import LESSONS
from pages.live_class.activities import ACTIVITIES, QUIZ_LABELS
from pages.live_class.teacher import Teacher
from pages.teacher import class_route
from pages.ui.components import notice
from pages.ui.components.buttons import button
from pages.ui.server.rooms import rooms
from pages.ui.shell import clock
from pig_core.classroom.access import Key
from pig_core.classroom.plan import INVENT, QUIZZES, Deadline, Plan
from pig_core.errors import InputError

DUE_IN = timedelta(days=7)
TITLES = {lesson.slug: lesson.label for lesson in LESSONS} | QUIZ_LABELS
TITLES[INVENT] = ACTIVITIES[INVENT]


def popover_button(teacher: Teacher) -> None:
    """Draw a button that opens the homework over the console."""
    panel = st.popover("Homework", key=f"homework-{teacher.room.code}", on_change="rerun")
    if panel.open:
        with panel:
            show(teacher)


def show(teacher: Teacher) -> None:
    """Draw the form that sets lessons, and those that are set. Cover sees only the list."""
    with st.container(width=640):
        if teacher.role == "owner":
            _offer_lessons(teacher)
        _list_set_lessons(teacher)


def _offer_lessons(teacher: Teacher) -> None:
    state, zone = st.session_state, clock.zone()
    chosen, due, problem = (f"{one}-{teacher.room.code}" for one in ("to-set", "due", "not-set"))

    @notice.deferred(problem)
    def set_lessons() -> None:
        lessons, day = state.get(chosen), state.get(due)
        if not lessons:
            raise InputError("Choose a lesson first.")
        if day and day < datetime.now(zone).date():
            raise InputError("That day has passed, so nothing was set. Choose today or later.")
        teacher.change_plan(partial(_with_lessons, lessons=lessons, day=day, zone=zone))
        state[chosen] = []

    st.pills(
        "Lessons to set, or to give a new date",
        TITLES,
        format_func=TITLES.__getitem__,
        selection_mode="multi",
        key=chosen,
        wrap=True,
    )
    state.setdefault(due, datetime.now(zone).date() + DUE_IN)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        # With a `min_value`, the box would keep a mistyped day to itself, and the last be set.
        day = st.date_input("Due by the end of", None, key=due, width=190)
        button("Set homework", set_lessons, kind="primary")
    st.markdown(f"Due on **{day:%A} {clock.format_date(day)}**" if day else "With no due date")
    notice.show_deferred(problem)


def _list_set_lessons(teacher: Teacher) -> None:
    plan = teacher.room.plan
    if not plan.lessons:
        st.caption("Nothing is set yet.")
        return
    with st.container(border=True, gap=None):
        st.caption(
            "Students see this list when they sign in. "
            "**Marks** shows who is late. One that anyone has begun stays there if you take it off."
        )
        for slug in filter(plan.lessons.__contains__, TITLES):
            deadline = plan.deadline(slug)
            due = deadline.in_words() if deadline else "No due date"
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.markdown(f"**{TITLES[slug]}** · {due}", width="stretch")
                if teacher.role == "owner":
                    key = f"take-off-{slug}"
                    teacher.button("Take off", _take_off, slug, key=key, kind="tertiary")


def _take_off(key: Key, lesson: str) -> None:
    """Take a lesson off the list. One that anyone has begun stays in the marks."""
    is_begun = rooms().work.is_begun(key, [lesson])

    def without(plan: Plan) -> Plan:
        plan = plan.with_only_lessons(one for one in plan.lessons if one != lesson)
        return plan.with_steps_opened(lesson) if is_begun else plan

    rooms().change(key, without)


def _with_lessons(plan: Plan, lessons: Sequence[str], day: date | None, zone: tzinfo) -> Plan:
    for lesson in lessons:
        plan = plan.with_lesson(lesson, Deadline.at_end_of(lesson, day, zone) if day else None)
    return replace(plan, quiz=class_route.quiz(plan)) if {*lessons} & {*QUIZZES} else plan
