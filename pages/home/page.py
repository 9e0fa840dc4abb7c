"""What Pig is, and the ways in."""

import streamlit as st

from pages.lessons import LESSONS, thresholds
from pages.lessons.kit.cells import SKIP_PARAMETER
from pages.ui import markup
from pages.ui.shell import layout, navigation
from pages.ui.state.settings import RULES
from pig_core.table import examples


def show() -> None:
    rules = RULES.get()
    layout.heading("🐷 Pig Lab")
    markup.show("home/home", rules=rules, basics=examples.basics(rules))

    with st.container(horizontal=True, key="ways-in"):
        st.page_link(navigation.page("play"), label="Play now", icon="🎲", width="stretch")
        st.page_link(
            navigation.page(thresholds.LESSON.slug),
            label="Slide the threshold",
            icon="🎚️",
            width="stretch",
            query_params={SKIP_PARAMETER: "1"},
        )
        st.page_link(
            navigation.page(LESSONS[0].slug), label="Start the lessons", icon="⚡", width="stretch"
        )

    st.caption("A **threshold** is the turn total at which you stop and hold.")

    st.header("Guess, experiment, then meet the exact answer", anchor=False)
    cards = st.grid(4, min_column_width=230, border=True)
    for number, lesson in enumerate(LESSONS, 1):
        with cards.container(gap=None, key=f"lesson-{number}"):
            st.page_link(navigation.page(lesson.slug), label=f"**{number}. {lesson.title}**")
            st.caption(lesson.teaser)
    with cards.container(gap=None, key="lesson-lab"):
        st.page_link(navigation.page("lab"), label="**Strategy lab**")
        st.caption("Invent a strategy, and put it to the test.")
    with st.container(horizontal=True):
        st.page_link(navigation.page("class"), label="Join or start a class")
        st.page_link(navigation.page("stand-up"), label="Play the stand-up game")
        st.page_link(navigation.page("our-dice"), label="Test your real dice")
        st.page_link(navigation.page("teacher"), label="Plans and worksheets")
