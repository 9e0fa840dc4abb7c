"""A class's page, with a tab for each tool that a teacher uses between lessons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import streamlit as st

from pages.live_class import class_list, cover, homework, lessons_tab, manage_tab, period, plan_tab
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import text_box
from pages.ui.server.rooms import rooms
from pages.ui.shell import navigation
from pages.ui.shell.teacher import PARAMETER
from pages.ui.state.widgets import control
from pages.ui.undocumented.containers import Container

TAB = "tab"  # in the address


class Tool(NamedTuple):
    """A tab of the class's page."""

    label: str
    show: Callable[[Teacher], None]
    for_cover: bool = False  # whether a colleague with a cover link may use it


TOOLS = {  # by the tab's name in the address. Each is also a link on the class's card
    "plan": Tool("Plan", plan_tab.show, for_cover=True),
    "lessons": Tool("Lessons", lessons_tab.show),
    "list": Tool("Class list", class_list.show),
    "homework": Tool("Homework", homework.show, for_cover=True),
    "cover": Tool("Cover", cover.show),
    "manage": Tool("Manage", manage_tab.show),
}


def tools(teacher: Teacher) -> dict[str, Tool]:
    """The tools that this teacher may use."""
    return {tab: one for tab, one in TOOLS.items() if one.for_cover or teacher.role == "owner"}


def link(teacher: Teacher, tab: str) -> None:
    """Draw a link to a tab, if this teacher may use it."""
    if tool := tools(teacher).get(tab):
        query = {PARAMETER: teacher.room.code, TAB: tab}
        st.page_link(navigation.page("lead"), label=tool.label, icon="", query_params=query)


def marks_link(teacher: Teacher) -> None:
    query = {PARAMETER: teacher.room.code}
    st.page_link(navigation.page("marks"), label="Marks", icon="", query_params=query)


def show(teacher: Teacher) -> None:
    offered, size = tools(teacher), len(rooms().everyone(teacher.key))
    with heading(teacher, period.summary(teacher.room.plan, size)):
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


def heading(teacher: Teacher, about: str) -> Container:
    """Draw the class's name, and return the row, so that buttons can go on its right."""
    row = st.container(key="heading", horizontal=True, vertical_alignment="center")
    with row:
        title = markup.render("live_class/macros:class_title", name=teacher.room.name, about=about)
        st.html(title, width="content")
        if teacher.role == "owner":
            _rename_button(teacher)
        st.space("stretch")
    return row


def _rename_button(teacher: Teacher) -> None:
    with st.popover("Rename", icon=":material/edit:", type="tertiary"):
        text_box.setting(
            f"name-{teacher.room.code}",
            "Class name",
            lambda: rooms().room(teacher.key).name,
            partial(rooms().rename, teacher.key),
            placeholder="7A",
            width=260,
            focus=True,
        )
