"""What Pig is, and the ways in."""

import streamlit as st

from pages.lessons import LESSONS, thresholds
from pages.ui import frame, markup
from pages.ui.course.cells import SKIP_PARAMETER
from pages.ui.settings import RULES
from pig_core.table import examples

rules = RULES.get()
frame.heading("🐷 Pig Lab")
markup.show("home", rules=rules, basics=examples.basics(rules))

with st.container(horizontal=True, key="ways-in"):
    st.page_link(frame.script("play"), label="Play now", icon="🎲", width="stretch")
    st.page_link(
        thresholds.LESSON.page,
        label="Slide the threshold",
        icon="🎚️",
        width="stretch",
        query_params={SKIP_PARAMETER: "1"},
    )
    st.page_link(LESSONS[0].page, label="Start the lessons", icon="⚡", width="stretch")

st.caption("A **threshold** is the turn total at which you stop and hold.")

st.header("Guess, experiment, then meet the exact answer", anchor=False)
cards = st.grid(4, min_column_width=230, border=True)
for number, lesson in enumerate(LESSONS, 1):
    with cards.container(gap=None, key=f"lesson-{number}"):
        st.page_link(lesson.page, label=f"**{number}. {lesson.title}**")
        st.caption(lesson.teaser)
with cards.container(gap=None, key="lesson-lab"):
    st.page_link(frame.script("lab"), label="**Strategy lab**")
    st.caption("Invent a strategy, and put it to the test.")
with st.container(horizontal=True):
    st.page_link(frame.script("classroom"), label="Join or start a class")
    st.page_link(frame.script("stand_up"), label="Play the stand-up game")
    st.page_link(frame.script("our_dice"), label="Test your real dice")
    st.page_link(frame.script("teacher"), label="Plans and worksheets")
