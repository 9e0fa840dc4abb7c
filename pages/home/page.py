"""The home page: the game and the course at a glance, with links to play, learn and practise."""

from collections.abc import Mapping, Sequence

import streamlit as st

from pages.lessons import COURSE, STATISTICS, thresholds
from pages.lessons.kit import card, entries
from pages.lessons.kit.entries import Entry
from pages.lessons.kit.lesson import Lesson
from pages.lessons.kit.pace import SKIP_PARAMETER
from pages.practice import meters
from pages.ui import markup
from pages.ui.shell import class_code, layout, navigation, room, teacher
from pages.ui.state.settings import RULES
from pig_core.table import examples


def show() -> None:
    rules = RULES.get()
    work = {lesson: entries.of_lesson(lesson, rules) for lesson in COURSE}
    layout.heading("🐷 Pig Lab")
    markup.show("home/home", rules=rules, basics=examples.basics(rules))
    with st.container(horizontal=True, vertical_alignment="bottom", key="ways-in"):
        st.page_link(navigation.page("play"), label="Play now", width="stretch")
        _link_to_next_lesson(work)
        with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
            _show_class_entry()

    with st.container(key="course"):
        st.subheader("Guess, experiment, then meet the exact answer", anchor=False)
        cards = st.grid(len(COURSE), min_column_width=122, gap="xsmall", key="lessons")
    _show_links_beyond_lessons()
    if not room.member():
        _show_teacher_links()
    for number, lesson in enumerate(COURSE, 1):
        card.show(cards, number, lesson, work[lesson])


def _link_to_next_lesson(work: Mapping[Lesson, Sequence[Entry]]) -> None:
    """Link to the first unfinished lesson, or to the notebook once all are finished."""
    to_do = [one for one in COURSE if not any(all(entry.steps.values()) for entry in work[one])]
    if not to_do:
        address, label = "notebook", "See my notebook"
    elif any(work.values()):
        address, label = to_do[0].slug, f"Go on with lesson {COURSE.index(to_do[0]) + 1}"
    else:
        address, label = to_do[0].slug, "Start the lessons"
    st.page_link(navigation.page(address), label=label, width="stretch")


def _show_links_beyond_lessons() -> None:
    stars = meters.total(meters.of_every_skill().values())
    earned = f" You have **{stars} of {meters.MOST_STARS}** stars." if stars else ""
    with st.container(horizontal=True, vertical_alignment="center", key="to-practice"):
        st.page_link(navigation.page("practice"))
        st.markdown(f"Spinners, bags and trees, as on a test. No pigs!{earned}", width="content")
        st.page_link(navigation.page("invent"))
        st.markdown("Can you make it fair?", width="content")


def _show_class_entry() -> None:
    """Link to the visitor's class or classes, or else ask for a code."""
    if member := room.member():
        label = "Your lessons" if member.room.plan.lessons else "Go to your class"
        st.page_link(navigation.page("class"), label=label, width="stretch")
    elif teacher.secret():
        st.page_link(navigation.page("lead"), label="Go to your classes", width="stretch")
    elif class_code.box("Class, card or table code", width=220, primary=False):
        st.switch_page(navigation.page("class"))


def _show_teacher_links() -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="strip-teaching"):
        st.markdown("**Teaching?**", width="content")
        st.page_link(navigation.page("teacher"))
        st.page_link(navigation.page("lead"))
        st.page_link(
            navigation.page(thresholds.LESSON.slug),
            label="Slide the threshold",
            icon="🎚️",
            query_params={SKIP_PARAMETER: "1"},
            help=f"Opens *{thresholds.LESSON.title}* with its answer showing.",
        )
        for first in STATISTICS[:1]:
            st.page_link(navigation.page(first.slug), label="Statistics, for ages 16+")
