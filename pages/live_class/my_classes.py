"""A signed-in teacher's classes: a card for each, with its next step."""

from collections.abc import Sequence

import streamlit as st

from pages.live_class import (
    account,
    class_list,
    class_page,
    cover,
    kept_until,
    old_link,
    period,
    starting,
)
from pages.live_class.teacher import Teacher
from pages.teacher import class_route
from pages.ui import markup
from pages.ui.server.rooms import rooms
from pages.ui.shell.teacher import PARAMETER
from pig_core.words import plural

TITLE = "📡 My classes"


def show(classes: Sequence[Teacher]) -> None:
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.title(TITLE, anchor=False, width="content")
        account.buttons()
    account.nudge()
    cards = st.grid(3, min_column_width=290)
    for teacher in classes:
        with cards.container(key=f"my-class-{teacher.room.code}", height="stretch"):
            _card(teacher)
    with cards.container(
        key="new-class",
        height="stretch",
        horizontal_alignment="center",
        vertical_alignment="center",
    ):
        if starting.button(primary=False):
            st.rerun()


def _card(teacher: Teacher) -> None:
    plan, place = teacher.room.plan, class_route.place(teacher.room.plan)
    step = period.next_step(plan, len(rooms().everyone(teacher.key)))
    markup.show("live_class/my_classes", teacher=teacher, step=step, place=place)
    if teacher.role == "owner":
        old_link.show(teacher)
        _offer_cards(teacher)
    st.space("stretch")
    with st.container(horizontal=True, gap="xsmall"):
        period.start_button(teacher, stretch=True)
        if plan.is_on:
            period.end_button(teacher)
    with st.container(horizontal=True, gap=None, key=f"class-links-{teacher.room.code}"):
        class_page.marks_link(teacher)
        for tab in class_page.tools(teacher):
            class_page.link(teacher, tab)
    if teacher.role == "owner":
        kept_until.show(teacher.key)
    else:
        cover.show_end(teacher)


def _offer_cards(teacher: Teacher) -> None:
    """Offer to print the cards that students lack. They need one to sign in again."""

    def open_cards() -> None:
        class_list.open_at_printing(teacher, without)
        st.query_params.from_dict({PARAMETER: teacher.room.code, class_page.TAB: "list"})

    if without := rooms().register.without_cards(teacher.key):
        st.button(
            f"Print cards for {plural(len(without), 'student')} with none",
            key=f"offer-cards-{teacher.room.code}",
            icon=":material/print:",
            on_click=open_cards,
            width="stretch",
        )
