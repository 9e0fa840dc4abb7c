"""The Plans and sheets page: a route, any single plan, or practice, with sheets to print."""

from functools import partial

import streamlit as st

from pages.practice import sheets
from pages.teacher import class_picker, pack, periods, route_view, routes
from pages.teacher.routes import AUDIENCES, TOPICS, Route
from pages.ui.components import invitation, printer
from pages.ui.shell import layout
from pages.ui.state.items import StoredItem
from pages.ui.state.links import Link
from pages.ui.state.settings import CLASS_SEED, RULES
from pages.ui.state.widgets import control

AUDIENCE = StoredItem("teacher-audience", str, AUDIENCES[0])
LENGTH = StoredItem("teacher-periods", int, 3)
TABS = ["Routes", "Single plans: lessons, SKUNK and more", "Practice sheets"]


def show() -> None:
    with (
        layout.heading("🍎 Plans and sheets"),
        st.popover("Show the address for students", icon=":material/qr_code:"),
    ):
        invitation.show_game(Link(RULES.get(), seed=CLASS_SEED.get()))
    route_tab, single_tab, practice_tab = st.tabs(TABS, key="teacher-tab", on_change="rerun")
    if single_tab.open:
        with single_tab:
            _single_plan()
    elif practice_tab.open:
        with practice_tab:
            sheets.show()
    else:
        with route_tab:
            route = _choose_route()
            use_route = partial(class_picker.use_route_button, route, RULES.get())
            route_view.show(route, RULES.get(), route.title, beside_pack=use_route)
    st.caption(
        "Students need only a browser. On their own, their work stays on their devices, and is "
        "handed in from **My notebook**. In a live class, it is kept with the class and shows in "
        "**Marks**. Their address carries the rules and dice that you set under **Change game**."
    )


def _choose_route() -> Route:
    if AUDIENCE.get() not in AUDIENCES:
        AUDIENCE.forget()
    with st.container(horizontal=True, key="route-questions"):
        AUDIENCE.control(
            st.segmented_control, "Who are you teaching?", AUDIENCES, required=True, wrap=True
        )
        route = routes.nearest(AUDIENCE.get(), LENGTH.get())
        lengths = {len(one.topics): one.length for one in routes.for_audience(route.audience)}
        control(
            st.segmented_control,
            "For how long?",
            lengths,
            key="route-length",
            value=len(route.topics),
            save=LENGTH.set,
            format_func=lambda count: lengths.get(count, ""),
            required=True,
        )
    return route


def _single_plan() -> None:
    menu, plan = st.columns(route_view.COLUMNS, gap="medium")
    topics = {topic.title: topic for topic in TOPICS}
    chosen = menu.container(key="plan-menu").radio(
        "Plan",
        topics,
        format_func=lambda title: f"{topics[title].icon} **{title}**",
        key="single-plan",
        persist_state="session",
        label_visibility="collapsed",
        width="stretch",
    )
    with plan:
        period = periods.single(topics[chosen], RULES.get())
        printer.show({page.name: page.html() for page in pack.for_period(period)}, folded=True)
        if period.refusal:
            st.info(f"{period.refusal} So these sheets are for classic Pig.")
        route_view.show_plan(period)
