"""A signed-in teacher's classes: a card for each, with its next step."""

from collections.abc import Sequence

import streamlit as st

from pages.live_class import account, class_list, class_page, cover, new_class, period
from pages.live_class.teacher import Teacher
from pages.teacher import class_route
from pages.ui import markup
from pages.ui.components import notice
from pages.ui.components.buttons import button
from pages.ui.server.rooms import rooms
from pages.ui.shell.clock import format_date
from pages.ui.shell.teacher import PARAMETER
from pig_core.words import plural


def show(classes: Sequence[Teacher]) -> None:
    account.remind_to_keep_key()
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
        new_class.button()


def _card(teacher: Teacher) -> None:
    plan, place = teacher.room.plan, class_route.place(teacher.room.plan)
    step = period.summary(plan, len(rooms().everyone(teacher.key)))
    markup.show("live_class/class_card", teacher=teacher, step=step, place=place)
    if teacher.role == "owner":
        _warn_of_old_link(teacher)
        _offer_to_print_cards(teacher)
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
        _show_expiry(teacher)
    else:
        cover.show_last_day(teacher)


def _offer_to_print_cards(teacher: Teacher) -> None:
    """Offer to print the cards that students lack. They need one to sign in again."""

    def open_cards() -> None:
        class_list.open_at_printing(teacher, without)
        st.query_params.from_dict({PARAMETER: teacher.room.code, class_page.TAB: "list"})

    if without := rooms().register.without_cards(teacher.key):
        label = f"Print cards for {plural(len(without), 'student')} with none"
        key = f"offer-cards-{teacher.room.code}"
        button(label, open_cards, key=key, icon="print", stretch=True)


def _warn_of_old_link(teacher: Teacher) -> None:
    """Warn if a private link from version 1 still lets people in, and offer to stop it."""
    works, others = rooms().teachers.old_link(teacher.key)
    if not (works or others):
        return
    said = ["**Its old private link still works.** Anyone who has it can delete the class."] * works
    if others:
        said.append(f"The old link has let in {plural(others, 'other browser')}.")
    with st.container(key=f"strip-old-link-{teacher.room.code}", gap="xsmall"):
        st.markdown(" ".join(said))
        teacher.button(
            "Stop it, and shut them out" if others else "Stop the old link",
            rooms().teachers.stop_old_link,
        )


def _show_expiry(teacher: Teacher) -> None:
    until, ends_soon = rooms().expiry.retention(teacher.key)
    if ends_soon:
        notice.show(f"This class will be erased after {format_date(until)}. Open it to keep it.")
    else:
        st.caption(f"Kept until {format_date(until)}", text_alignment="center")
