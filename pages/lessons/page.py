"""A page for each lesson, which leads on to the next, and a guard for pages that have answers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from pages.lessons import COURSE, LESSONS, STATISTICS
from pages.lessons.kit import cells
from pages.lessons.kit.lesson import Lesson
from pages.ui.shell import layout, room

COURSE_MENU, STATISTICS_MENU = "Lessons", "Statistics (ages 16+)"


def course_pages() -> list[st.Page]:
    return _pages(COURSE, then=None)


def statistics_pages() -> list[st.Page]:
    # A link to what follows needs only an address and a title.
    return _pages(STATISTICS, then=replace(LESSONS[-1], slug="our-dice", title="Our dice"))


def _pages(lessons: Sequence[Lesson], then: Lesson | None) -> list[st.Page]:
    return [
        st.Page(
            partial(cells.show, lesson, following),
            title=lesson.title,
            icon=lesson.icon,
            url_path=lesson.slug,
        )
        for lesson, following in zip(lessons, [*lessons, then][1:], strict=True)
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
