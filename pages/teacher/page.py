"""Routes through the unit, and for each lesson a plan, a worksheet and a key."""

import streamlit as st

from pages.lessons import LESSONS
from pages.lessons.kit.cells import SKIP_PARAMETER
from pages.lessons.kit.lesson import REFUSALS
from pages.teacher import pack
from pages.ui import markup
from pages.ui.components import invitation, printer
from pages.ui.shell import layout, navigation, waiting
from pages.ui.state.settings import RULES
from pig_core import Rules


def show() -> None:
    layout.heading("🍎 For teachers")
    st.markdown(
        "Students need only a browser. Their work stays on their own devices, and they hand it "
        "in from **My notebook**. To give everyone the same rules or dice, copy a link from the "
        "**Change game** button above."
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.popover("Show the address for students", icon=":material/qr_code:", type="primary"):
            invitation.show()
        st.page_link(navigation.page("class"), label="Or lead a live class")

    st.header("Routes", anchor=False)
    markup.show("teacher/routes", routes=pack.routes(LESSONS))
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
            navigation.page(lesson.slug),
            label="Open it with the answers showing",
            query_params={SKIP_PARAMETER: "1"},
        )
    with waiting.spinner("Working out the key…"):
        try:
            wording = lesson.wording(rules)
        except REFUSALS as error:
            st.info(f"{error} So these sheets are for classic Pig.")
            rules = Rules()
            wording = lesson.wording(rules)
    st.html(pack.page("teacher/plan", lesson, wording, rules))
    sheets = pack.sheets(lesson, wording, rules)
    printer.show(sheets, at_first=1)  # so that no key is copied by mistake
