"""A page for each lesson, which leads on to the next."""

from functools import partial

import streamlit as st

from pages.lessons import LESSONS
from pages.lessons.kit import cells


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
