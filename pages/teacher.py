"""Routes through the unit, and for each lesson a plan, a worksheet and a key."""

import streamlit as st

from pages.lessons import LESSONS
from pages.ui import frame, invitation, markup, printing, waiting
from pages.ui.course import pack
from pages.ui.course.cells import SKIP_PARAMETER
from pages.ui.settings import RULES
from pig_core import PigError, Rules

frame.heading("🍎 For teachers")
st.markdown(
    "Students need only a browser. Their work stays on their own devices, and they hand it in from "
    "**My notebook**. To give everyone the same rules or dice, copy a link from the **Rules** "
    "button above."
)
with st.container(horizontal=True, vertical_alignment="center"):
    with st.popover("Show the address for students", icon=":material/qr_code:", type="primary"):
        invitation.show()
    st.page_link(frame.script("classroom"), label="Or lead a live class")

st.header("Routes", anchor=False)
markup.show("routes", routes=pack.routes(LESSONS))
st.caption(
    "Each plan below fills a whole period. When a lesson has less time, leave out its starter, "
    "worksheet and extension."
)

st.header("Plans and worksheets", anchor=False)
rules = RULES.get()
with st.container(horizontal=True, vertical_alignment="bottom"):
    titles = [f"{number}. {one.title}" for number, one in enumerate(LESSONS, 1)]
    lesson = LESSONS[
        titles.index(
            st.selectbox("Lesson", titles, width=340, key="planned", persist_state="session")
        )
    ]
    st.page_link(
        lesson.page, label="Open it with the answers showing", query_params={SKIP_PARAMETER: "1"}
    )
with waiting.spinner("Working out the key…"):
    try:
        script = lesson.script(rules)
    except PigError as error:
        st.info(f"{error} So these sheets are for classic Pig.")
        rules = Rules()
        script = lesson.script(rules)
st.html(pack.page("plan", lesson, script, rules))
printing.show(pack.sheets(lesson, script, rules), at_first=1)  # so that no key is copied by mistake
