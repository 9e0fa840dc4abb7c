"""The console, from which a teacher runs a class.

It is made to be projected, so it shows no real name, mark or key.
"""

from dataclasses import replace
from functools import partial

import streamlit as st

from pages.live_class import class_page, dealing, homework, period, projector, timed_plan
from pages.live_class.activities import ACTIVITIES, LIVE_GAME, TABLES
from pages.live_class.ask import dialog as ask_dialog
from pages.live_class.ask import slides as ask_slides
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import invitation, notice
from pages.ui.components.buttons import button
from pages.ui.server.rooms import rooms
from pages.ui.shell import navigation, room, rules_control
from pages.ui.shell.fragments import fragment
from pig_core import PigError
from pig_core.classroom.register import MAX_STUDENTS
from pig_core.table.stand_up import StandUp
from pig_core.words import rules_name


def show_lobby(teacher: Teacher) -> None:
    """Draw the class's code, while students sign in or are free to roam."""
    plan = teacher.room.plan
    when = "Period" if plan.is_on else "Next: period"
    with class_page.heading(teacher, f"{when} {plan.progress.period}"):
        st.page_link(navigation.page("lead"), icon="")
        class_page.link(teacher, "plan")
        class_page.link(teacher, "list")
        class_page.marks_link(teacher)
        rules_control.show_for_class(teacher.rules)
    with st.container(horizontal=True, vertical_alignment="center", key="console"):
        if not plan.is_on:
            period.start_button(teacher)
        _activity_menu(teacher)
        dealing.deal_button(teacher)
        ask_dialog.open_button(teacher)
        button(
            "Unpause screens" if plan.paused else "Pause screens",
            lambda: teacher.update_activity(paused=not plan.paused),
        )
        _lock_button(teacher)
        homework.popover_button(teacher)
        if plan.is_on:
            st.space("stretch")
            period.end_button(teacher)  # not where Start was, or a slow second click would press it
    with st.container(horizontal=True, key="lobby"):
        with st.container():
            invitation.show("class", teacher.room.code)
            _headcount(teacher, projector.outline(teacher))
            _arrivals(teacher)
        timed_plan.show(plan)


def show_activity(teacher: Teacher) -> None:
    """Draw the activity, or an open question, to fill the screen, over one row of controls."""
    plan = teacher.room.plan
    with st.container(key="projector"), notice.if_refused():
        (ask_slides if plan.asking else projector).show(teacher)
    with st.container(key="controls"):
        _controls(teacher)
    if plan.uses_its_rules and plan.rules != plan.chosen_rules:
        st.caption(f"The class is on {rules_name(plan.rules)}. Send them again to change that.")


def _controls(teacher: Teacher) -> None:
    code, plan = teacher.room.code, teacher.room.plan
    with st.container(horizontal=True, vertical_alignment="center", key="heading", gap="xsmall"):
        st.page_link(navigation.page("lead"), icon="")
        _activity_menu(teacher)
        if plan.asking:
            close, key = rooms().questions.close, f"close-question-{plan.asking}"
            teacher.button("Close the question", close, plan.asking, key=key, kind="primary")
        else:
            button("Let them roam", partial(_send, teacher, ""))
            ask_dialog.open_button(teacher)
        with st.popover(f"Code **`{code}`**"):
            invitation.show("class", code)
            with st.container(horizontal=True, vertical_alignment="center"):
                _lock_button(teacher)
                class_page.link(teacher, "list")
        on_screen = rules_control.ShownGame("On screen", projector.game_name(teacher))
        rules_control.show_for_class(teacher.rules, on_screen)
        homework.popover_button(teacher)
        class_page.marks_link(teacher)
        with st.container(width="content"):
            _headcount(teacher, projector.outline(teacher))
        st.space("stretch")
        period.end_button(teacher)


def _activity_menu(teacher: Teacher) -> None:
    now, deal = dealing.current_activity(teacher), dealing.current_deal(teacher)
    plan, code = teacher.room.plan, teacher.room.code
    sent, planned = f"{code}-{plan.sent}", period.next_activity(plan)
    menu = f"activity-{sent}-{planned}"  # so that it follows a sending by any other button
    offered = now or planned or "".join(plan.progress.visited[-1:])
    activity = st.selectbox(
        "What next?",
        ACTIVITIES,
        list(ACTIVITIES).index(offered) if offered in ACTIVITIES else 0,
        ACTIVITIES.__getitem__,
        key=menu,
        width=180 if now else 250,  # beside a slide, the controls must keep to one row
        label_visibility="collapsed",
    )
    button(
        "Send everyone",
        lambda: _send(teacher, st.session_state.get(menu, activity), deal),
        kind="primary" if plan.is_on and now != activity and not plan.asking else "secondary",
        key=f"send-{sent}",  # so that a late press cannot undo a sending from another tab
    )


def _send(teacher: Teacher, activity: str, deal: int | None = None) -> None:
    """Send the class to an activity, or with an empty one let it roam."""
    rules, plan = teacher.rules.get(), teacher.room.plan

    def resume(old: StandUp | None) -> StandUp:
        if old is None:
            return StandUp.new(rules)
        return old if old.events and not plan.progress.needs_new_game else old.again(rules)

    if activity == LIVE_GAME:
        teacher.act(rooms().play, resume)
    if activity == TABLES:
        dealing.send_everyone(teacher, deal)
    else:
        teacher.send(activity, rules)


def _lock_button(teacher: Teacher) -> None:
    locked = teacher.room.plan.locked
    label = "Unlock the room" if locked else "Lock the room"
    teacher.button(label, rooms().change, lambda plan: replace(plan, locked=not locked))


@fragment(every=room.POLL)
def _headcount(teacher: Teacher, outline: object) -> None:
    """Draw how many have joined, and rerun the page if the class was changed elsewhere."""
    try:
        now = rooms().room(teacher.key)
        unchanged = (now.plan, now.stamp) == (teacher.room.plan, teacher.room.stamp)
        unchanged = unchanged and projector.outline(teacher) == outline
    except PigError:
        unchanged = False
    if not unchanged:
        st.rerun()
    everyone = rooms().everyone(teacher.key)
    here = sum(student.status == "here" for student in everyone)
    markup.show("live_class/macros:headcount", room=teacher.room, here=here, size=len(everyone))
    if len(everyone) >= MAX_STUDENTS:
        notice.show("This class is full. To make room, open its Class list.")


@fragment(every=room.POLL)
def _arrivals(teacher: Teacher) -> None:
    markup.show("live_class/macros:arrivals", names=rooms().students(teacher.key))
