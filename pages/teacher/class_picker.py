"""The list of a teacher's classes, from which they choose one to put on a route."""

from functools import partial

import streamlit as st

from pages.teacher import class_route
from pages.teacher.routes import Route
from pages.ui import markup
from pages.ui.components import buttons, notice
from pages.ui.components.buttons import Button
from pages.ui.server.rooms import rooms
from pages.ui.shell import class_choice, navigation, teacher
from pig_core import Rules
from pig_core.classroom.access import Key, Room
from pig_core.words import rules_name


def use_route_button(route: Route, rules: Rules) -> None:
    panel = st.popover(
        "Use with a class",
        icon=":material/group:",
        key="attach",
        on_change="rerun",
        width="stretch",
    )
    if panel.open:
        with panel, st.container(width=380), notice.if_refused():
            _list_classes(route, rules)


def _list_classes(route: Route, rules: Rules) -> None:
    own = [one.room for one in class_choice.classes() if one.role == "owner"]
    if own:
        st.write(f"A class gets this route, and its game: {rules_name(rules)}.")
    else:
        st.write("Start a class first. Then each period opens with its plan beside you.")
    for room in own:
        has_it = (class_route.place(room.plan).route, room.plan.chosen_rules) == (route, rules)
        use = partial(_use_route, Key(teacher.secret(), room.code), route, rules)
        button = Button("✓ In use" if has_it else "Use it", use, enabled=not has_it)
        class_row(f"attach-{room.code}", room, button)
    st.page_link(navigation.page("lead"))


def _use_route(key: Key, route: Route, rules: Rules) -> None:
    rooms().change(key, lambda plan: class_route.with_route(plan, route).with_rules(rules))


def class_row(key: str, room: Room, button: Button) -> None:
    """Draw a class's name and route, beside a button that acts on it."""
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        markup.show("teacher/macros:class_row", name=room.name, place=class_route.place(room.plan))
        with st.container(width=130):
            buttons.show(key, [button])
