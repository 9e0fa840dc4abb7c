"""A class's period: starting it, ending it, and its plan."""

import time

import streamlit as st

from pages.live_class import timed_plan
from pages.live_class.activities import LIVE_GAME
from pages.live_class.teacher import Teacher
from pages.teacher import class_route, periods
from pages.teacher.activities import STAND_UP
from pages.ui.components import notice
from pages.ui.server.rooms import rooms
from pages.ui.shell import waiting
from pages.ui.shell.teacher import PARAMETER
from pig_core.classroom.access import Key
from pig_core.classroom.plan import Plan
from pig_core.words import plural

ENDING = "ending-period"  # in session state: the End period button that is asking


def summary(plan: Plan, students: int) -> str:
    """A class's size and period in words, such as "28 students, next: period 2"."""
    when = "now" if plan.is_on else "next"
    return f"{plural(students, 'student')}, {when}: period {plan.progress.period}"


def planned_activity(plan: Plan) -> str:
    """The activity that the route has for this period, or an empty string."""
    topic = class_route.place(plan).topic
    return LIVE_GAME if topic is STAND_UP else topic.slug if topic else ""


def start_button(teacher: Teacher, stretch: bool = False) -> None:
    """Draw the button that starts the period and opens the console."""
    plan = teacher.room.plan

    def start() -> None:
        teacher.act(rooms().start_period)
        st.query_params.from_dict({PARAMETER: teacher.room.code})

    st.button(
        "Back to the class" if plan.is_on else f"Start period {plan.progress.period}",
        key=f"start-{teacher.room.code}",
        type="primary",
        on_click=start,
        width="stretch" if stretch else "content",
    )


def end_button(teacher: Teacher) -> None:
    """Draw the button that ends the period on screen.

    It asks first if any student is here, or if the period may not have been taught.
    """
    plan = teacher.room.plan
    button = f"end-{teacher.room.code}-{plan.progress.started}"

    def press(key: Key) -> None:
        if rooms().students(key) or not plan.was_sent:
            st.session_state[ENDING] = button
        else:
            _end(teacher)

    st.button("End period", key=button, on_click=teacher.act, args=[press])
    if st.session_state.get(ENDING) == button:
        _ask_to_end(teacher)


@st.dialog("End the period?", dismissible=False)  # or a double click would close it
def _ask_to_end(teacher: Teacher) -> None:
    st.write("This signs out every student on a shared device. Their work is kept.")
    plan, is_counted = teacher.room.plan, False
    if not plan.was_sent:
        st.write("The class was sent nowhere, so this period counts only if you tick:")
        is_counted = st.checkbox("I taught it another way")
    with st.container(horizontal=True):
        carries_on, ends = st.button("Carry on"), st.button("Yes, end it", type="primary")
    if ends:
        _end(teacher, planned_activity(plan) if is_counted else None)
    if ends or carries_on:
        st.session_state[ENDING] = ""
        st.rerun()


def _end(teacher: Teacher, on_paper: str | None = None) -> None:
    """End the period, and go to My classes."""
    teacher.act(rooms().end_period, teacher.room.plan.progress.started, on_paper)
    st.query_params.clear()


def show_plan(teacher: Teacher) -> None:
    """Draw the period's timed plan, if the route has one."""
    plan, place = teacher.room.plan, class_route.place(teacher.room.plan)
    if not ((route := place.route) and place.topic):
        return
    with st.container(key="period-plan", width="content"), notice.if_refused():
        period = waiting.remembered(
            "period",
            (route.key, place.period, plan.rules),
            lambda: periods.in_route(route, place.period, plan.rules),
        )
        started = plan.progress.started
        timed_plan.show(period, time.time() - started if started else None)
