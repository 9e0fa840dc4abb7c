"""A class's Plan tab: its route, its next period and its game, and copying them to another."""

from functools import partial

import streamlit as st

from pages.live_class import new_class
from pages.live_class.teacher import Teacher
from pages.teacher import class_picker, class_route, route_view, routes
from pages.teacher.periods import Period
from pages.ui.components.buttons import Button
from pages.ui.server.rooms import rooms
from pages.ui.shell import class_choice, rules_control
from pages.ui.state.widgets import control
from pig_core.classroom.access import Key, Room


def show(teacher: Teacher) -> None:
    plan = teacher.room.plan
    route, reached = class_route.place(plan)
    if teacher.role == "owner":
        with st.container(horizontal=True, vertical_alignment="bottom"):
            _choose_route(teacher)
            st.space("stretch")
            rules_control.show_for_class(teacher.rules)
            _copy_set_up_button(teacher)
    if route:
        key = f"{teacher.room.code}-{route.key}"
        route_view.show(route, plan.chosen_rules, key, reached, partial(_move_button, teacher))
    else:
        st.write(
            "A route is a few periods in order, each with a timed plan and sheets to print. "
            "With none, you pick each activity as you go."
        )


def _choose_route(teacher: Teacher) -> None:
    titles = {"": "No route"} | {key: route.title for key, route in routes.BY_KEY.items()}

    def save(key: str) -> None:
        teacher.change_plan(partial(class_route.with_route, route=routes.BY_KEY.get(key)))

    control(
        st.selectbox,
        "Route",
        titles,
        key=f"route-{teacher.room.code}",
        value=teacher.room.plan.progress.route,
        save=save,
        format_func=titles.__getitem__,
        width=340,
    )


def _move_button(teacher: Teacher, period: Period) -> None:
    plan, number = teacher.room.plan, period.number or 1
    if number == plan.progress.period:
        st.badge("On now" if plan.is_on else "Next", color="primary")
    else:
        label = "Repeat this period" if number < plan.progress.period else "Skip to this period"
        move = partial(class_route.at_period, period=number)
        teacher.button(label, rooms().change, move, key=f"move-{number}")


def _copy_set_up_button(teacher: Teacher) -> None:
    def copy_to_new(new: Key) -> None:
        _copy_set_up(teacher.key, new)
        st.query_params.clear()

    panel = st.popover("Copy set-up", icon=":material/content_copy:", key="copy", on_change="rerun")
    if not panel.open:
        return
    with panel, st.container(width=380):
        st.write(
            "Give another class this route, game and steps, and add this homework to its own. "
            "No students or due dates are copied."
        )
        for other, role in class_choice.classes():
            if role == "owner" and other.code != teacher.room.code:
                _offer_copy(teacher, other)
        new_class.button("Copy to a new class", on_start=copy_to_new)


def _offer_copy(teacher: Teacher, other: Room) -> None:
    is_same = class_route.with_set_up(other.plan, teacher.room.plan) == other.plan
    copy = partial(_copy_set_up, teacher.key, teacher.key._replace(code=other.code))
    copy_button = Button("✓ The same" if is_same else "Copy here", copy, enabled=not is_same)
    class_picker.class_row(f"copy-{teacher.room.code}-to-{other.code}", other, copy_button)


def _copy_set_up(source: Key, target: Key) -> None:
    rooms().change(target, partial(class_route.with_set_up, source=rooms().room(source).plan))
