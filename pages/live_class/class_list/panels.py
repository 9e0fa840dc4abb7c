"""Which panel of the Class list is open, and how its menus list students."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

import streamlit as st

from pig_core.classroom.register import Card

PanelName = Literal["list", "add", "print", "student", "remove"]

OPEN, PASTED = "class-list-panel", "class-list-pasted"  # in session state, never in the browser


class Panel(NamedTuple):
    name: PanelName
    students: Collection[int] = ()  # those whom it is about
    news: str = ""  # what has just been done. It is Markdown, so it names nobody but by nickname


def open(name: PanelName, students: Collection[int] = (), news: str = "") -> None:
    st.session_state.update({OPEN: Panel(name, students, news), PASTED: ""})


def close(news: str = "") -> None:
    open("list", news=news)


def current(everyone: Sequence[Card]) -> Panel:
    """The open panel, unless its students have gone. An empty class opens the one to add names."""
    panel: Panel = st.session_state[OPEN]
    if not everyone:  # and it stays open if someone joins, since names may be half typed
        panel = st.session_state[OPEN] = Panel("add", news=panel.news)
    if panel.students and not any(card.student in panel.students for card in everyone):
        return Panel("list")
    return panel


def label(card: Card, show_names: bool) -> str:
    """A student's label in a menu."""
    return f"{card.name} ({card.nickname})" if show_names and card.name else card.nickname


def in_order(everyone: Sequence[Card], show_names: bool) -> Sequence[Card]:
    """The students in the list's order, or by nickname if that would give hidden names away."""
    return everyone if show_names else sorted(everyone, key=lambda card: card.nickname)
