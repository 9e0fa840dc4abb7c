"""The panel that removes students: a chosen few, or a flood of false joins."""

from collections.abc import Collection, Sequence

import streamlit as st

from pages.live_class.class_list import panels
from pages.live_class.teacher import Teacher
from pages.ui.server.rooms import rooms
from pig_core.classroom.access import Key
from pig_core.classroom.register import Card
from pig_core.words import plural


def show(teacher: Teacher, everyone: Sequence[Card], show_names: bool) -> None:
    with st.container(width=560):
        going = _choose_students(everyone, show_names) | _choose_false_joins(everyone)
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
        label, students = f"Remove {plural(len(going), 'student')}", [one.student for one in going]
        teacher.button(label, _remove, students, key=f"remove-{whom}", kind="primary", enabled=sure)


def _choose_students(everyone: Sequence[Card], show_names: bool) -> set[Card]:
    options = {
        panels.label(card, show_names): card for card in panels.in_order(everyone, show_names)
    }
    labels = st.multiselect(
        "Students to remove", options, key=f"removing-{show_names}", placeholder="Choose"
    )
    return {options[label] for label in labels if label in options}


def _choose_false_joins(everyone: Sequence[Card]) -> set[Card]:
    """Offer to choose a student and all who joined later, except those with a name."""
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
