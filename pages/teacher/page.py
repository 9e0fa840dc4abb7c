"""A route for this class and this much time, or any single plan, with the sheets to print."""

import streamlit as st

from pages.lessons import LESSONS
from pages.lessons.kit.pace import SKIP_PARAMETER
from pages.teacher import pack, periods, routes
from pages.teacher.periods import Period
from pages.teacher.routes import AUDIENCES, TOPICS, Route
from pages.teacher.standards import STANDARDS
from pages.ui import markup
from pages.ui.components import invitation, printer
from pages.ui.shell import layout, navigation
from pages.ui.state.items import StoredItem
from pages.ui.state.links import Link
from pages.ui.state.settings import CLASS_SEED, RULES
from pages.ui.state.widgets import control
from pig_core.words import listed

AUDIENCE = StoredItem("teacher-audience", str, AUDIENCES[0])
LENGTH = StoredItem("teacher-periods", int, 3)
TABS = ["Routes", "Single plans: lessons, SKUNK and more"]
COLUMNS = [2, 5]


def show() -> None:
    with (
        layout.heading("🍎 Plans and sheets"),
        st.popover("Show the address for students", icon=":material/qr_code:"),
    ):
        invitation.show_game(Link(RULES.get(), seed=CLASS_SEED.get()))
    route_tab, single_tab = st.tabs(TABS, key="teacher-tab", on_change="rerun")
    if single_tab.open:
        with single_tab:
            _single_plan()
    else:
        with route_tab:
            _route(_choose_route())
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


def _route(route: Route) -> None:
    planned = periods.of_route(route, RULES.get())
    sheets, first_to_copy = pack.for_route(route, planned)
    printer.button(
        f"Print the pack: {len(sheets)} pages",
        sheets,
        note=f"Pages 1 to {first_to_copy - 1} are for you. Copy the rest for students.",
    )
    if refused := [f"*{period.topic.title}*" for period in planned if period.refusal]:
        st.info(f"These rules do not suit {listed(refused)}, so those sheets are for classic Pig.")
    menu, plan = st.columns(COLUMNS, gap="medium")
    chosen = menu.container(key="plan-menu").radio(
        "Periods",
        range(len(planned)),
        format_func=lambda place: f"**{place + 1} · {route.topics[place].title}**",
        captions=[one.topic.teaser + " *Sets homework.*" * one.sets_homework for one in planned],
        key=f"period-{route.audience}-{route.length}",
        label_visibility="collapsed",
        width="stretch",
    )
    with plan:
        _plan(planned[chosen])


def _single_plan() -> None:
    menu, plan = st.columns(COLUMNS, gap="medium")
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
        _plan(period)


def _plan(period: Period) -> None:
    topic = period.topic
    with st.container(
        horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"
    ):
        st.subheader(period.title, anchor=False, width="content")
        if topic.slug in (lesson.slug for lesson in LESSONS):
            st.page_link(
                navigation.page(topic.slug),
                label="Open it with the answers showing",
                query_params={SKIP_PARAMETER: "1"},
            )
        else:
            st.page_link(navigation.page(topic.slug), label="Open it")
    markup.show("teacher/plan", period=period, standards=STANDARDS, on_paper=False)
