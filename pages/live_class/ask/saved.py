"""The panel that lists, adds and deletes the questions that are saved with a lesson."""

from zlib import crc32

import streamlit as st

from pages.live_class.ask.draft import Draft, answered_with
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import notice
from pages.ui.components.buttons import button
from pages.ui.server.rooms import rooms
from pig_core.classroom.own_question import OwnQuestion

ABOUT = "**Ask the class**, on the console, offers your saved questions in all your classes."


def show(teacher: Teacher, slug: str) -> None:
    """Draw the panel for a lesson or, if `slug` is empty, for none. Cover sees only the list."""
    saved = [one for lesson, one in rooms().saved_questions.offered(teacher.key) if lesson == slug]
    for question in saved:
        _row(teacher, question, slug)
    st.caption(ABOUT if saved else f"None is saved here yet. {ABOUT}")
    if teacher.role == "owner":
        _form(teacher, slug)


def _row(teacher: Teacher, question: OwnQuestion, slug: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        markup.show("live_class/ask/macros:saved", text=question.text, kind=answered_with(question))
        if teacher.role == "owner":
            key = f"delete-question-{slug}-{crc32(question.to_json().encode())}"
            delete = rooms().saved_questions.delete
            teacher.button("Delete", delete, question, slug, key=key, kind="tertiary")


def _form(teacher: Teacher, slug: str) -> None:
    draft, problem = Draft(slug or "no-lesson"), f"question-problem-{slug}"

    @notice.deferred(problem)
    def save() -> None:
        rooms().saved_questions.save(teacher.key, draft.question(), slug)
        draft.clear()

    draft.show()
    notice.show_deferred(problem)
    button("Save the question", save, key=f"save-question-{slug}")
