"""One class's own page, for all that is done between lessons. Each tool is a tab."""

from collections.abc import Callable
from typing import NamedTuple

import streamlit as st

from pages.live_class import class_list, cover, homework, managing, naming, period, set_up
from pages.live_class.teacher import Teacher
from pages.ui.server.rooms import rooms
from pages.ui.shell import navigation
from pages.ui.shell.teacher import PARAMETER
from pages.ui.state.widgets import control

TAB = "tab"  # in the address


class Tool(NamedTuple):
    label: str
    show: Callable[[Teacher], None]
    for_cover: bool = False


TOOLS = {  # by the tab's name in the address. Each is also a link on the class's card
    "plan": Tool("Plan", set_up.show, for_cover=True),
    "list": Tool("Class list", class_list.show),
    "homework": Tool("Homework", homework.show, for_cover=True),
    "cover": Tool("Cover", cover.show),
    "manage": Tool("Manage", managing.show),
}


def tools(teacher: Teacher) -> dict[str, Tool]:
    """The tools that this teacher may use."""
    return {tab: one for tab, one in TOOLS.items() if one.for_cover or teacher.role == "owner"}


def link(teacher: Teacher, tab: str, label: str = "") -> None:
    query = {PARAMETER: teacher.room.code, TAB: tab}
    label = label or TOOLS[tab].label
    st.page_link(navigation.page("lead"), label=label, icon="", query_params=query)


def marks_link(teacher: Teacher) -> None:
    query = {PARAMETER: teacher.room.code}
    st.page_link(navigation.page("marks"), label="Marks", icon="", query_params=query)


def show(teacher: Teacher) -> None:
    offered, size = tools(teacher), len(rooms().everyone(teacher.key))
    with naming.heading(teacher, period.next_step(teacher.room.plan, size)):
        st.page_link(navigation.page("lead"), icon="")
        marks_link(teacher)
        period.start_button(teacher)
    tab = st.query_params[TAB] if st.query_params[TAB] in offered else next(iter(offered))
    with st.container(key="class-tabs"):
        control(
            st.pills,
            "Tools",
            offered,
            key="class-tab",
            value=tab,
            save=lambda chosen: st.query_params.update({TAB: chosen}),
            format_func=lambda name: TOOLS[name].label,
            required=True,
            wrap=True,
            label_visibility="collapsed",
        )
    with st.container(key=f"class-tool-{tab}"):
        offered[tab].show(teacher)
