"""A class's period: starting it, and ending it."""

import streamlit as st

from pages.live_class.activities import LIVE_GAME
from pages.live_class.teacher import Teacher
from pages.teacher import class_route
from pages.teacher.activities import STAND_UP
from pages.ui.components.buttons import button
from pages.ui.server.rooms import rooms
from pages.ui.shell.teacher import PARAMETER
from pages.ui.state import dialogs
from pig_core.classroom.access import Key
from pig_core.classroom.plan import FAIR, INVENT, QUIZ_AFTER, QUIZZES, Plan
from pig_core.words import plural

DIALOG = "end-period"


def summary(plan: Plan, students: int) -> str:
    """A class's size and period in words, such as "28 students, next: period 2"."""
    when = "now" if plan.is_on else "next"
    return f"{plural(students, 'student')}, {when}: period {plan.progress.period}"


def planned_activity(plan: Plan) -> str:
    """The activity that the route has for this period, or an empty string."""
    topic = class_route.place(plan).topic
    return LIVE_GAME if topic is STAND_UP else topic.slug if topic else ""


def next_activity(plan: Plan) -> str:
    """The activity to offer: the period's own, with whatever comes before it or after it."""
    (route, period), planned = class_route.place(plan), planned_activity(plan)
    quiz = route.quiz_at(period) if route else ""
    in_order = [planned, quiz] if quiz == QUIZ_AFTER else [quiz, planned]
    if planned == FAIR:  # whose period begins with handing the games in
        in_order = [INVENT, FAIR]
    return next((one for one in in_order if one and one not in plan.progress.visited), planned)


def start_button(teacher: Teacher, stretch: bool = False) -> None:
    """Draw the button that starts the period and opens the console."""
    plan = teacher.room.plan
    label = "Back to the class" if plan.is_on else f"Start period {plan.progress.period}"

    def start() -> None:
        teacher.act(rooms().start_period)
        st.query_params.from_dict({PARAMETER: teacher.room.code})

    button(label, start, key=f"start-{teacher.room.code}", kind="primary", stretch=stretch)


def end_button(teacher: Teacher) -> None:
    """Draw the button that ends the period on screen.

    It asks first if any student is here, or if the period may not have been taught.
    """
    plan = teacher.room.plan
    this_period = f"{teacher.room.code}-{plan.progress.started}"

    def end_or_ask(key: Key) -> None:
        if rooms().students(key) or not plan.was_sent:
            dialogs.ask(DIALOG, this_period)
        else:
            _end(teacher)

    teacher.button("End period", end_or_ask, key=f"end-{plan.progress.started}")
    if dialogs.subject(DIALOG) == this_period:
        _ask_to_end(teacher)


@dialogs.dialog("End the period?")
def _ask_to_end(teacher: Teacher) -> None:
    st.write("This signs out every student on a shared device. Their work is kept.")
    plan, tick = teacher.room.plan, "taught-another-way"
    if plan.activity in QUIZZES:
        st.write(
            "It also closes the quiz. To let anyone finish, send it again or set it as homework."
        )
    if not plan.was_sent:
        st.write("The class was sent nowhere, so this period counts only if you tick:")
        st.checkbox("I taught it another way", key=tick)

    def end() -> None:
        _end(teacher, planned_activity(plan) if st.session_state.get(tick) else None)

    with st.container(horizontal=True):
        button("Carry on", dialogs.close)
        button("Yes, end it", end, kind="primary")


def _end(teacher: Teacher, on_paper: str | None = None) -> None:
    """End the period, and go to My classes."""
    teacher.act(rooms().end_period, teacher.room.plan.progress.started, on_paper)
    dialogs.close()
    st.query_params.clear()
