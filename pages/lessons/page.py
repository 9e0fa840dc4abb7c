"""The lessons' pages, and guards for other pages that would give their answers away."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from pages.lessons import COURSE, LESSONS, STATISTICS
from pages.lessons.kit import assignments, cells
from pages.lessons.kit.cells import NextPage
from pages.lessons.kit.lesson import Lesson
from pages.ui.shell import layout, navigation, peeking, room
from pages.ui.shell.following import show_led
from pages.ui.shell.rules_control import ShownGame
from pig_core.classroom.conduct import PLANS
from pig_core.classroom.plan import QUIZZES


def course_pages() -> list[st.Page]:
    return _pages(COURSE, "{number}. {title}", then=NextPage("lab", "build a strategy of your own"))


def statistics_pages() -> list[st.Page]:
    return _pages(STATISTICS, "{title} (ages 16+)", then=NextPage("our-dice", "Our dice"))


def _pages(lessons: Sequence[Lesson], in_menu: str, then: NextPage) -> list[st.Page]:
    links = [*(NextPage(lesson.slug, lesson.title) for lesson in lessons[1:]), then]
    return [
        st.Page(
            unless_in_quiz(partial(_show, lesson, following)),
            title=in_menu.format(number=number, title=lesson.title),
            icon=lesson.icon,
            url_path=lesson.slug,
        )
        for number, (lesson, following) in enumerate(zip(lessons, links, strict=True), 1)
    ]


def _show(lesson: Lesson, following: NextPage) -> None:
    draw = partial(cells.show, lesson, following)
    layout.heading(lesson.label, ShownGame("This lesson", assignments.game_name(lesson)))
    if room.leading(lesson.slug):
        show_led(lesson.slug, draw)
    else:
        draw()


def unless_held(show: Callable[[], None]) -> Callable[[], None]:
    """Wrap a page that has answers on it, to shut it while the teacher holds a reveal."""

    def guarded() -> None:
        if any(room.holds_answer(lesson.slug) for lesson in LESSONS):
            layout.heading("🙈 No peeking!")
            st.write("This page has answers on it. It opens when your teacher reveals today's.")
        else:
            show()

    return guarded


def unless_in_quiz(show: Callable[[], None]) -> Callable[[], None]:
    """Wrap a page that gives worked answers, to shut it while the class sits a quiz."""

    def guarded() -> None:
        if any(map(room.leading, QUIZZES)):
            layout.heading("🙈 No peeking!")
            st.write("This page opens again after the quiz.")
        else:
            show()

    return guarded


def unless_student(show: Callable[[], None]) -> Callable[[], None]:
    """Wrap a page that has the lessons' keys, to shut it to a student who is signed in."""

    def guarded() -> None:
        if room.member():
            layout.heading("🍎 For teachers only")
            st.write("This page has the answers to your lessons, so students cannot open it.")
            st.page_link(navigation.page("class"), label="Back to your class")
        else:
            peeking.note_answers(PLANS)
            show()

    return guarded
