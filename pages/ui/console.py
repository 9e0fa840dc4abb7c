"""The teacher's view of the class room. It is made to be projected, so it never shows the key."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from pages.lessons import LESSONS
from pages.ui import desk, frame, invitation, markup, pooling, projector, room, shelf
from pages.ui.settings import RULES
from pig_core import PigError, parse_rule
from pig_core.classroom.codes import tidy_code
from pig_core.classroom.rooms import Plan, Room, StorageError
from pig_core.classroom.stand_up import MAX_ROUNDS, StandUp
from pig_core.export import to_csv
from pig_core.words import plural, rules_name

ACTIVITIES = {
    **{lesson.slug: f"{lesson.icon} {lesson.title}" for lesson in LESSONS},
    desk.LIVE_GAME: "🙋 The stand-up game",
    "our-dice": "📊 Our dice",
    "lab": "🧪 Strategy tournament",
}


def _mine() -> Room | None:
    try:
        return room.rooms().room(room.KEY.get()) if room.KEY.get() else None
    except StorageError:
        raise
    except PigError:  # it was deleted
        return None


def owns(code: str) -> bool:
    mine = _mine()
    return mine is not None and mine.code == tidy_code(code)


def _do(action: Callable[..., object], *args: Any) -> None:
    """Run one of the teacher's actions from a callback, where an error could not be shown."""
    try:
        action(room.KEY.get(), *args)
    except PigError as error:
        st.session_state["room-news"] = str(error)


def _change(**changes: Any) -> None:
    _do(room.rooms().change, lambda plan: replace(plan, **changes))


def _send(activity: str, rounds: int = 0) -> None:
    rules = RULES.get()
    if activity == desk.LIVE_GAME:
        _do(
            room.rooms().play, lambda old: StandUp(rules, rounds, edits=old.edits + 1 if old else 0)
        )
    _do(room.rooms().change, lambda plan: Plan(rules, activity, plan.sent + 1, locked=plan.locked))


def show() -> bool:
    """False if this browser has no class."""
    if (mine := _mine()) is None:
        return False
    main, side = st.columns([3, 1], gap="medium")
    with side:
        invitation.show(mine.code)
        _headcount()
        _manage(mine)
    with main:
        _choose(mine.plan)
        _activity(mine)
    return True


@st.fragment(run_every=room.POLL)
def _headcount() -> None:
    with room.explaining():
        st.subheader(f"{len(room.rooms().students(room.KEY.get()))} joined", anchor=False)


def _choose(plan: Plan) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        place = list(ACTIVITIES).index(plan.activity) if plan.activity in ACTIVITIES else 0
        activity = st.selectbox(
            "What next?", ACTIVITIES, place, ACTIVITIES.__getitem__, key="activity"
        )
        live = activity == desk.LIVE_GAME
        rounds = st.selectbox("Rounds", range(1, MAX_ROUNDS + 1), 4, width=80) if live else 0
        label = "Start a new game" if live else "Send everyone"
        st.button(
            label,
            type="secondary" if plan.activity == activity else "primary",
            on_click=_send,
            args=[activity, rounds],
        )
        if plan.activity:
            st.button("Let them roam", type="tertiary", on_click=_send, args=[""])
    if plan.activity and plan.rules != RULES.get():
        st.caption(f"The class is on {rules_name(plan.rules)}. Send them again to change that.")


def _activity(mine: Room) -> None:
    plan = mine.plan
    if lesson := next((one for one in LESSONS if one.slug == plan.activity), None):
        label = "Hide the answer" if plan.revealed else "Reveal the answer"
        st.button(label, type="primary", on_click=_change, kwargs={"revealed": not plan.revealed})
        pooling.show(lesson, plan)
    elif plan.activity == desk.LIVE_GAME:
        _live_game(mine.code)
    elif plan.activity == "our-dice":
        st.write("Groups enter their real rolls, and press **Send to the class**.")
        st.page_link(frame.script("our_dice"), label="See them in Our dice, under “My class”")
    elif plan.activity == "lab":
        _tournament(plan)
    else:
        st.write(
            "Once students have joined, choose something and send them to it. They get the rules "
            "shown at the top of this page."
        )


@st.fragment(run_every=room.POLL)
def _live_game(code: str) -> None:
    def move(change: projector.Move) -> None:
        room.rooms().play(
            room.KEY.get(), lambda game: change(game) if game else StandUp(RULES.get())
        )

    with room.explaining():
        if game := room.rooms().game(code):
            projector.show(game, move, tap_names=False)


def _tournament(plan: Plan) -> None:
    st.write("Students make a strategy in the lab, and press **Enter the class tournament**.")
    _entry_count()
    rules_by_name = room.shared(shelf.ENTRY, str)
    shelf.play_off(plan.rules, [(name, parse_rule(rule)) for name, rule in rules_by_name.items()])


@st.fragment(run_every=room.POLL)
def _entry_count() -> None:
    with room.explaining():
        st.write(f"**{plural(len(room.shared(shelf.ENTRY, str)), 'student')}** entered.")


def _manage(mine: Room) -> None:
    key, rooms = room.KEY.get(), room.rooms()
    locked = mine.plan.locked
    st.button(
        "Unlock the room" if locked else "Lock the room",
        on_click=_change,
        kwargs={"locked": not locked},
    )
    manage = st.popover("Manage", key="manage", on_change="rerun")
    if not manage.open:
        return
    with manage:
        name = st.selectbox("Student", sorted(rooms.students(key)), index=None)
        st.button("Remove them", disabled=not name, on_click=_do, args=[rooms.remove, name])
        st.download_button(
            "Export as CSV",
            lambda: to_csv(["nickname", "topic", "value"], rooms.export(key)),
            f"pig-class-{mine.code}.csv",
            "text/csv",
            on_click="ignore",
        )
        markup.component("link")(
            key="private", data={"query": urlencode({"key": key}), "secret": True}
        )
        sure = st.checkbox("I want to delete this class and all that it shared")
        st.button("Delete the class", disabled=not sure, on_click=_do, args=[rooms.delete])
