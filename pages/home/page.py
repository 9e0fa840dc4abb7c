"""The game and the course at a glance, and the ways in."""

import streamlit as st

from pages.lessons import COURSE, STATISTICS, thresholds
from pages.lessons.kit import card, entries
from pages.lessons.kit.pace import SKIP_PARAMETER
from pages.ui import markup
from pages.ui.shell import class_code, layout, navigation, room
from pages.ui.state.settings import RULES
from pig_core.table import examples

MORE = {
    "lab": "Strategy lab",
    "stand-up": "The stand-up game (SKUNK)",
    "our-dice": "Test your real dice",
    "class": "Start a class",
    "teacher": "Plans and worksheets",
    **{first.slug: "Statistics, for ages 16+" for first in STATISTICS[:1]},
}


def show() -> None:
    rules = RULES.get()
    layout.heading("🐷 Pig Lab")
    markup.show("home/home", rules=rules, basics=examples.basics(rules))
    with st.container(horizontal=True, vertical_alignment="bottom", key="ways-in"):
        _ways_in()
        with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
            _class_code()

    with st.container(key="course"):
        st.subheader("Guess, experiment, then meet the exact answer", anchor=False)
        cards = st.grid(len(COURSE), min_column_width=135, gap="xsmall")
    with st.container(horizontal=True):
        for address, label in MORE.items():
            st.page_link(navigation.page(address), label=label)
    for number, lesson in enumerate(COURSE, 1):
        card.show(cards, number, lesson, entries.of_lesson(lesson, rules))


def _ways_in() -> None:
    st.page_link(navigation.page("play"), label="Play now", icon="🎲", width="stretch")
    st.page_link(
        navigation.page(COURSE[0].slug), label="Start the lessons", icon="⚡", width="stretch"
    )
    st.page_link(
        navigation.page(thresholds.LESSON.slug),
        label="Slide the threshold",
        icon="🎚️",
        width="stretch",
        query_params={SKIP_PARAMETER: "1"},
        help="A **threshold** is the turn total at which you hold. This shows lesson 3's answer.",
    )


def _class_code() -> None:
    if (member := room.member()) or room.KEY.get():
        label = "Your lessons" if member and member.room.plan.lessons else "Go to your class"
        st.page_link(navigation.page("class"), label=label, width="stretch")
    elif class_code.box("Class or table code", width=150, primary=False):
        st.switch_page(navigation.page("class"))
