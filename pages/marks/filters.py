"""The controls that choose which marks to show."""

from collections.abc import Sequence
from typing import NamedTuple

import streamlit as st

from pages.lessons import LESSONS
from pages.lessons.kit.lesson import Lesson
from pages.marks import gradebook, own_questions
from pages.ui.state.widgets import Widget
from pig_core.classroom.access import Key, Room

VIEWS = ("Grid", "By question", "Quiz", "Games", "Your questions", "Strategies")
GRID, BY_QUESTION, QUIZ, GAMES, OWN_QUESTIONS, STRATEGIES = VIEWS
EVERY_LESSON = ""


class Filters(NamedTuple):
    view: str
    show_names: bool  # names and writing
    lesson: Lesson | None  # None for all that are set
    part: str  # of the view: one of a lesson's questions, or a task with the games
    own_question: int | None


def choice(widget: Widget, label: str, options: Sequence[str], key: str, first: str = "") -> str:
    """Draw a row of options, which always has one chosen."""
    first = first or options[0]
    chosen = widget(
        label, options, default=first, required=True, label_visibility="collapsed", key=key
    )
    return chosen or first


def show_names(room: Room) -> bool:
    """Draw the switch. Streamlit forgets it on leaving, so the page opens with names hidden."""
    return st.toggle("Show names and writing", key=f"marks-showing-{room.code}")


def lesson(room: Room, may_be_all: bool) -> Lesson | None:
    """Draw the menu of lessons, with those that are set first. It starts at the class's own."""
    titles = {one.slug: one.label for one in gradebook.set_lessons(room.plan)}
    titles |= {one.slug: f"{one.label} (not set)" for one in LESSONS if one.slug not in titles}
    options = {EVERY_LESSON: "The whole mark"} | titles if may_be_all else titles
    key, last = f"marks-lesson-{room.code}-{may_be_all}", f"marking-{room.code}"
    before = st.session_state.get(last, room.plan.activity)
    slug = st.selectbox(
        "Lesson",
        options,
        list(options).index(before) if before in options else 0,
        options.__getitem__,
        key=key,
        on_change=lambda: st.session_state.update({last: st.session_state[key]}),
        width=290,
        label_visibility="collapsed",
    )
    return next((one for one in LESSONS if one.slug == slug), None)


def own_question(key: Key) -> int | None:
    """Draw the menu of the questions that the teacher has asked, if there are any."""
    if not (labels := own_questions.menu(key)):
        return None
    return st.selectbox(
        "Question", labels, 0, labels.__getitem__, width=560, label_visibility="collapsed"
    )
