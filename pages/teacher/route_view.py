"""A route on screen: its pack, a menu of its periods, and the chosen period's plan."""

from collections.abc import Callable

import streamlit as st

from pages.lessons import LESSONS
from pages.lessons.kit.pace import SKIP_PARAMETER
from pages.quiz.answers import TITLES as QUIZ_TITLES
from pages.teacher import pack, periods
from pages.teacher.guide import STANDARDS
from pages.teacher.periods import Period
from pages.teacher.routes import Route
from pages.ui import markup
from pages.ui.components import printer
from pages.ui.shell import navigation
from pig_core import Rules
from pig_core.words import listed

COLUMNS = [2, 5]


def open_link(period: Period) -> None:
    """Draw a link to the page that a period teaches."""
    page = navigation.page(period.topic.slug)
    if period.topic.slug in (lesson.slug for lesson in LESSONS):
        label = "Open it with the answers showing"
        st.page_link(page, label=label, query_params={SKIP_PARAMETER: "1"})
    else:
        st.page_link(page, label="Open it")


def show(
    route: Route,
    rules: Rules,
    key: str,
    reached: int = 0,
    action: Callable[[Period], None] = open_link,
    beside_pack: Callable[[], None] = lambda: None,
) -> None:
    """Draw a route. A class has `reached` one period, and `action` goes beside a plan's title."""
    planned = periods.of_route(route, rules)
    sheets, first_to_copy = pack.for_route(route, planned)
    printing, beside = st.columns([4, 1])
    with printing:
        printer.button(
            f"Print the pack: {len(sheets)} pages",
            sheets,
            note=f"Pages 1 to {first_to_copy - 1} are for you. Copy the rest for students.",
        )
    with beside:
        beside_pack()
    if refused := [f"*{period.topic.title}*" for period in planned if period.refusal]:
        st.info(f"These rules do not suit {listed(refused)}, so those sheets are for classic Pig.")

    def label(place: int) -> str:
        return f"**{place + 1} · {route.topics[place].title}**" + " ✓" * (place + 1 < reached)

    menu, beside = st.columns(COLUMNS, gap="medium")
    chosen = menu.container(key="plan-menu").radio(
        "Periods",
        range(len(planned)),
        min(max(reached, 1), len(planned)) - 1,
        label,
        captions=[_caption(one) for one in planned],
        key=f"period-{key}-{reached}",
        label_visibility="collapsed",
        width="stretch",
    )
    with beside:
        show_plan(planned[chosen], action)


def _caption(period: Period) -> str:
    extras = [QUIZ_TITLES.get(period.quiz), period.sets_homework and "Sets homework"]
    return " ".join([period.topic.teaser, *(f"*{extra}.*" for extra in extras if extra)])


def show_plan(period: Period, action: Callable[[Period], None] = open_link) -> None:
    with st.container(
        horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"
    ):
        st.subheader(period.title, anchor=False, width="content")
        action(period)
    markup.show("teacher/macros:plan", period=period, standards=STANDARDS)
