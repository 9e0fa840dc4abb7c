"""The teacher's view of the class room. It is made to be projected, so it never shows the key."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from pages.lab import shelf
from pages.lessons import LESSONS
from pages.live_class import desk, managing, pooling
from pages.live_class.managing import Teacher
from pages.our_dice import fairness, intake
from pages.stand_up import projector
from pages.ui import markup
from pages.ui.components import invitation, notice
from pages.ui.server.rooms import rooms
from pages.ui.shell import room
from pages.ui.shell.fragments import fragment
from pages.ui.state.settings import RULES
from pig_core import PigError, parse_rule
from pig_core.classroom.rooms.store import MAX_STUDENTS, Plan, Room
from pig_core.table.stand_up import StandUp
from pig_core.words import plural, rules_name

ACTIVITIES = {
    **{lesson.slug: f"{lesson.icon} {lesson.title}" for lesson in LESSONS},
    desk.LIVE_GAME: "🙋 The stand-up game",
    "our-dice": "📊 Our dice",
    "lab": "🧪 Strategy tournament",
}


def show(mine: Room) -> None:
    plan, teacher = mine.plan, Teacher(room.KEY.get(), mine)
    with st.container(horizontal=True, vertical_alignment="center", key="console"):
        _choose(teacher)
        if plan.activity:
            with st.popover(f"Code **{mine.code}**"):
                invitation.show("class", mine.code)
        managing.show(teacher)
        _headcount(teacher)
    if plan.activity and plan.rules != RULES.get():
        st.caption(f"The class is on {rules_name(plan.rules)}. Send them again to change that.")

    if lesson := next((one for one in LESSONS if one.slug == plan.activity), None):
        label = "Hide the answer" if plan.revealed else "Reveal the answer"
        wording = pooling.question(lesson, plan)
        reveal = partial(_change_activity, teacher, revealed=not plan.revealed)
        st.button(label, type="primary", on_click=reveal)
        pooling.results(wording, plan)
    elif plan.activity == desk.LIVE_GAME:
        _live_game(teacher)
    elif plan.activity == "our-dice":
        st.write("Groups enter their real rolls, and press **Send to the class**.")
        if rolls := intake.from_class(plan.rules.sides):
            fairness.show(plan.rules, rolls)
    elif plan.activity == "lab":
        _tournament(plan)
    else:
        invitation.show("class", mine.code)
        _arrivals()


def _choose(teacher: Teacher) -> None:
    plan = teacher.room.plan
    activity = st.selectbox(
        "What next?",
        ACTIVITIES,
        list(ACTIVITIES).index(plan.activity) if plan.activity in ACTIVITIES else 0,
        ACTIVITIES.__getitem__,
        key="activity",
        width=290,
        label_visibility="collapsed",
    )
    st.button(
        "Send everyone",
        type="secondary" if plan.activity == activity else "primary",
        key=f"send-{plan.sent}",  # so that a second press keeps the first one's `teacher`
        on_click=lambda: _send(teacher, st.session_state.activity),
    )
    if plan.activity:
        st.button("Let them roam", type="tertiary", on_click=_send, args=[teacher, ""])


def _send(teacher: Teacher, activity: str) -> None:
    rules = RULES.get()

    def resume(old: StandUp | None) -> StandUp:
        return StandUp(rules) if old is None else old if old.events else old.again(rules)

    if activity == desk.LIVE_GAME:
        teacher.act(rooms().play, resume)
    plan = teacher.room.plan
    revealed = plan.revealed and (plan.activity, plan.rules) == (activity, rules)  # for stragglers
    _change_activity(teacher, activity=activity, rules=rules, sent=plan.sent + 1, revealed=revealed)


def _change_activity(teacher: Teacher, **changes: Any) -> None:
    """Unless the class has been sent on since this button was drawn."""
    seen = teacher.room.plan.sent
    teacher.change(lambda plan: replace(plan, **changes) if plan.sent == seen else plan)


@fragment(every=room.POLL)
def _headcount(teacher: Teacher) -> None:
    """It also notices a change made elsewhere: in another browser, or on the server's terminal."""
    try:
        unchanged = rooms().room(teacher.key) == teacher.room
    except PigError:
        unchanged = False
    if not unchanged:
        st.rerun()
    count = len(rooms().students(teacher.key))
    markup.show("live_class/headcount", locked=teacher.room.plan.locked, count=count)
    if count >= MAX_STUDENTS:
        notice.show("This class is full. To make room, open Manage.")


@fragment(every=room.POLL)
def _arrivals() -> None:
    markup.show("live_class/arrivals", names=rooms().students(room.KEY.get()))


@fragment(every=room.POLL)
def _live_game(teacher: Teacher) -> None:
    mine = teacher.room

    def play(move: projector.Move) -> None:
        rooms().play(teacher.key, lambda game: move(game or StandUp(mine.plan.rules)))

    if game := rooms().game(mine.code):
        projector.show(game, play, room=mine.code)


def _tournament(plan: Plan) -> None:
    st.write("Students make a strategy in the lab, and press **Enter the class tournament**.")
    _entry_count()
    entries = room.received(shelf.ENTRY, str)
    shelf.play_off(plan.rules, [(name, parse_rule(rule)) for name, rule in entries], "class")


@fragment(every=room.POLL)
def _entry_count() -> None:
    st.write(f"**{plural(len(room.received(shelf.ENTRY, str)), 'student')}** entered.")
