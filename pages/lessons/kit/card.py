"""A lesson as a card: its picture, its link, and how far the student has got."""

from collections.abc import Sequence

import streamlit as st

from pages.lessons.kit.entries import Entry
from pages.lessons.kit.lesson import Lesson
from pages.ui import markup
from pages.ui.shell import navigation, room
from pages.ui.undocumented.containers import Container


def show(grid: Container, number: int, lesson: Lesson, attempts: Sequence[Entry]) -> None:
    """Draw a card, with the progress of the furthest attempt, and any date that it is due by."""
    member = room.member()
    is_finished = any(entry.is_finished for entry in attempts)
    is_due = room.is_set(lesson.slug) and not is_finished
    due = member.room.plan.deadline(lesson.slug) if member and is_due else None
    with grid.container(gap=None, height="stretch", key=f"card-{number}"):
        st.page_link(navigation.page(lesson.slug), label=f"**{number}. {lesson.title}**", icon="")
        each = (list(entry.steps.values()) for entry in attempts)
        steps = max(each, key=lambda done: (all(done), sum(done)), default=[])
        markup.show("lessons/kit/macros:card", lesson=lesson, steps=steps, due=due)
