"""A page for each lesson, which leads on to the next, and a guard for pages that have answers."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from pages.lessons import LESSONS
from pages.lessons.kit import cells
from pages.ui.shell import layout, room


def pages() -> list[st.Page]:
    return [
        st.Page(
            partial(cells.show, lesson, following),
            title=lesson.title,
            icon=lesson.icon,
            url_path=lesson.slug,
        )
        for lesson, following in zip(LESSONS, [*LESSONS[1:], None], strict=True)
    ]


def unless_held(show: Callable[[], None]) -> Callable[[], None]:
    """A page that would give a lesson away is shut while the teacher holds its reveal."""

    def guarded() -> None:
        if any(room.holds_answer(lesson.slug) for lesson in LESSONS):
            layout.heading("🙈 No peeking!")
            st.write("This page has answers on it. It opens when your teacher reveals today's.")
        else:
            show()

    return guarded
