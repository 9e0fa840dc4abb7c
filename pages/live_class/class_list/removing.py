"""The panel that removes students: a chosen few, or a flood of false joins."""

from collections.abc import Collection, Sequence

import streamlit as st

from pages.live_class.class_list import panels
from pages.live_class.teacher import Teacher
from pages.ui.server.rooms import rooms
from pig_core.classroom.access import Key
from pig_core.classroom.register import Card
from pig_core.words import plural


def show(teacher: Teacher, everyone: Sequence[Card], showing: bool) -> None:
    with st.container(width=560):
        going = _chosen(everyone, showing) | _flood(everyone)
        if not going:
            return
        whom = hash(frozenset(going))  # in the keys, so that a tick and a press mean these alone
        with_work = sum(card.lessons > 0 for card in going)
        sure = st.checkbox(
            f"Erase their work and marks for good. {with_work} of them did lesson work."
            if with_work
            else "Erase them for good. None of them did lesson work.",
            key=f"sure-{whom}",
        )
        st.button(
            f"Remove {plural(len(going), 'student')}",
            key=f"remove-{whom}",
            type="primary",
            disabled=not sure,
            on_click=teacher.act,
            args=[_remove, [card.student for card in going]],
        )


def _chosen(everyone: Sequence[Card], showing: bool) -> set[Card]:
    options = {panels.label(card, showing): card for card in panels.in_order(everyone, showing)}
    labels = st.multiselect(
        "Students to remove", options, key=f"removing-{showing}", placeholder="Choose"
    )
    return {options[label] for label in labels if label in options}


def _flood(everyone: Sequence[Card]) -> set[Card]:
    """The chosen student, and all who joined later. Those who have a name are known to be real."""
    nameless = [card for card in everyone if not card.name]
    if not nameless:
        return set()
    places = {f"{place + 1}. {card.nickname}": place for place, card in enumerate(nameless)}
    first = st.selectbox(
        "Too many joined? Choose the first false one",
        places,
        None,
        key="flood",
        placeholder="Choose",
    )
    st.caption("That removes them and everyone after them who has no name. Then lock the room.")
    return set(nameless[places[first] :]) if first in places else set()


def _remove(key: Key, students: Collection[int]) -> None:
    if going := rooms().register.names(key).keys() & students:
        rooms().register.remove(key, going)
        panels.close(f"Removed {plural(len(going), 'student')}.")
