"""The part of Go deeper with the table of x·P(x), and a turn's variance and standard deviation."""

import streamlit as st

from pages.lessons.kit.work import Work
from pages.lessons.turns.stage import threshold
from pages.lessons.turns.wording import highest_threshold
from pages.ui import markup
from pig_core.exact.expected_value import threshold_turn
from pig_core.studies.variance_table import variance_table

MOST_ROWS = 13


def show(work: Work) -> None:
    hold = threshold(work)
    st.subheader("The mean and the spread, by hand", anchor=False)
    hold.control(
        st.slider, "Make the table for holding at", 1, highest_threshold(work.rules), width=330
    )
    exact = threshold_turn(work.rules, hold.get())
    table = variance_table(exact)
    rows = table.shortened(MOST_ROWS)
    markup.show("lessons/turns/variance", hold=hold.get(), exact=exact, table=table, rows=rows)


def depends_on(work: Work) -> int | None:
    """The slider's value, or None while there are trials, whose results redraw Go deeper anyway."""
    return None if work.trials.count else threshold(work).get()
