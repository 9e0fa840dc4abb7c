"""The teacher's view of the class room. It is made to be projected, so it never shows the key."""

import streamlit as st

from pages.lessons import LESSONS
from pages.ui import invitation, markup
from pages.ui.classroom import desk, fairness, intake, managing, pooling, projector, room
from pages.ui.classroom.managing import act
from pages.ui.fragments import fragment
from pages.ui.lab import shelf
from pages.ui.settings import RULES
from pages.ui.watch import rooms
from pig_core import parse_rule
from pig_core.classroom.rooms import Plan, Room
from pig_core.classroom.stand_up import StandUp
from pig_core.words import plural, rules_name

ACTIVITIES = {
    **{lesson.slug: f"{lesson.icon} {lesson.title}" for lesson in LESSONS},
    desk.LIVE_GAME: "🙋 The stand-up game",
    "our-dice": "📊 Our dice",
    "lab": "🧪 Strategy tournament",
}


def show(mine: Room) -> None:
    plan = mine.plan
    with st.container(horizontal=True, vertical_alignment="center", key="console"):
        _choose(plan)
        if plan.activity:
            with st.popover(f"Code **{mine.code}**"):
                invitation.show("class", mine.code)
        managing.show(mine)
        _headcount(plan.locked)
    if plan.activity and plan.rules != RULES.get():
        st.caption(f"The class is on {rules_name(plan.rules)}. Send them again to change that.")

    if lesson := next((one for one in LESSONS if one.slug == plan.activity), None):
        reveal = {"revealed": not plan.revealed}
        label = "Hide the answer" if plan.revealed else "Reveal the answer"
        script = pooling.question(lesson, plan)
        st.button(label, type="primary", on_click=managing.change, kwargs=reveal)
        pooling.results(script, plan)
    elif plan.activity == desk.LIVE_GAME:
        _live_game(mine)
    elif plan.activity == "our-dice":
        st.write("Groups enter their real rolls, and press **Send to the class**.")
        if rolls := intake.from_class(plan.rules.sides):
            fairness.show(plan.rules, rolls)
    elif plan.activity == "lab":
        _tournament(plan)
    else:
        invitation.show("class", mine.code)
        _arrivals()


def _choose(plan: Plan) -> None:
    activity = st.selectbox(
        "What next?",
        ACTIVITIES,
        list(ACTIVITIES).index(plan.activity) if plan.activity in ACTIVITIES else 0,
        ACTIVITIES.__getitem__,
        key="activity",
        width=290,
        label_visibility="collapsed",
    )
    going = plan.activity == activity
    st.button("Send everyone", type="secondary" if going else "primary", on_click=_send)
    if plan.activity:
        st.button("Let them roam", type="tertiary", on_click=_send, args=[False])


def _send(anywhere: bool = True) -> None:
    rules, activity = RULES.get(), st.session_state.activity if anywhere else ""

    def resume(old: StandUp | None) -> StandUp:
        return StandUp(rules) if old is None else old if old.events else old.again(rules)

    if activity == desk.LIVE_GAME:
        act(rooms().play, resume)
    act(rooms().change, lambda plan: Plan(rules, activity, plan.sent + 1, locked=plan.locked))


@fragment(every=room.POLL)
def _headcount(locked: bool) -> None:
    markup.show("headcount", locked=locked, count=len(rooms().students(room.KEY.get())))


@fragment(every=room.POLL)
def _arrivals() -> None:
    markup.show("arrivals", names=rooms().students(room.KEY.get()))


@fragment(every=room.POLL)
def _live_game(mine: Room) -> None:
    def play(move: projector.Move) -> None:
        rooms().play(room.KEY.get(), lambda game: move(game or StandUp(mine.plan.rules)))

    if game := rooms().game(mine.code):
        projector.show(game, play, live=True)


def _tournament(plan: Plan) -> None:
    st.write("Students make a strategy in the lab, and press **Enter the class tournament**.")
    _entry_count()
    entries = room.received(shelf.ENTRY, str)
    shelf.play_off(plan.rules, [(name, parse_rule(rule)) for name, rule in entries], "class")


@fragment(every=room.POLL)
def _entry_count() -> None:
    st.write(f"**{plural(len(room.received(shelf.ENTRY, str)), 'student')}** entered.")
