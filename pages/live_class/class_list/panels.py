"""Which of the Class list's panels a tab has open."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

import streamlit as st

from pig_core.classroom.register import Card

Job = Literal["list", "add", "print", "student", "remove"]

OPEN, PASTED = "class-list-panel", "class-list-pasted"  # in session state, never in the browser


class Panel(NamedTuple):
    job: Job
    students: Collection[int] = ()  # those whom it is about
    news: str = ""  # what has just been done. It is Markdown, so it names nobody but by nickname


def open(job: Job, students: Collection[int] = (), news: str = "") -> None:
    st.session_state.update({OPEN: Panel(job, students, news), PASTED: ""})


def close(news: str = "") -> None:
    open("list", news=news)


def current(everyone: Sequence[Card]) -> Panel:
    """The open panel, unless its students have gone. An empty class can only add names."""
    panel: Panel = st.session_state[OPEN]
    if not everyone:
        return Panel("add", news=panel.news)
    if panel.students and not any(card.student in panel.students for card in everyone):
        return Panel("list")
    return panel


def label(card: Card, showing: bool) -> str:
    """A student in a menu."""
    return f"{card.name} ({card.nickname})" if showing and card.name else card.nickname


def in_order(everyone: Sequence[Card], showing: bool) -> Sequence[Card]:
    """The list's own order, unless names are hidden: it would say whose each nickname is."""
    return everyone if showing else sorted(everyone, key=lambda card: card.nickname)
