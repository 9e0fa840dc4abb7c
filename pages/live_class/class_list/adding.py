"""The panel that adds students: a box to paste names into, and a preview of how they are read."""

from collections.abc import Sequence

import streamlit as st

from pages.live_class.class_list import panels
from pages.live_class.teacher import Teacher
from pages.ui import markup
from pages.ui.components import notice, text_box
from pages.ui.server.rooms import rooms
from pig_core import PigError
from pig_core.classroom.access import Key
from pig_core.classroom.class_list import NOTE, Reading, read_names
from pig_core.classroom.name_matching import match_names
from pig_core.classroom.register import Card, require_capacity
from pig_core.words import plural


def show(teacher: Teacher, everyone: Sequence[Card]) -> None:
    pasting, checking = st.columns([2, 3], gap="medium")
    with pasting:
        text_box.setting(
            f"class-list-{teacher.room.code}",
            "Paste names from a spreadsheet, or type one on each line",
            lambda: st.session_state[panels.PASTED],
            lambda text: st.session_state.update({panels.PASTED: text}),
            placeholder="Ann Lee\nBen Okafor",
            lines=10,
            eager=True,
        )
    with checking:
        nameless = sum(not card.name for card in everyone)
        if not (text := st.session_state[panels.PASTED]).strip():
            markup.show("live_class/class_list/macros:how_to_add", nameless=nameless)
            return
        try:
            _preview(teacher, _choose_reading(read_names(text)), everyone, nameless)
        except PigError as error:
            notice.show(str(error))


def _choose_reading(readings: Sequence[Reading]) -> Reading:
    if len(readings) == 1:
        return readings[0]
    labels = {
        _label(one): one
        for one in reversed(readings)  # so that of two which begin alike, the likelier stays
    }
    return labels[st.selectbox("Not right? Read it another way", list(reversed(labels)))]


def _label(reading: Reading) -> str:
    notes = ", with their notes" * any(map(NOTE.search, reading.names))
    return f"{plural(len(reading.names), 'name')}{notes}: {', '.join(reading.names[:2])}"[:90]


def _preview(teacher: Teacher, reading: Reading, everyone: Sequence[Card], nameless: int) -> None:
    listed = match_names(reading.names, [card.name for card in everyone])
    new = [one.name for one in listed if not one.known_as]
    require_capacity(len(everyone), new)
    if new:
        key = f"add-{hash(tuple(new))}"  # so that a press adds only the names that were shown
        label = f"Add {plural(len(new), 'student')}"
        teacher.button(label, _add, reading.names, key=key, kind="primary")
    markup.show("live_class/class_list/reading", reading=reading, listed=listed, nameless=nameless)


def _add(key: Key, names: Sequence[str]) -> None:
    """Add the names that the class still lacks, since another tab may have added some."""
    listed = match_names(names, list(rooms().register.names(key).values()))
    if added := rooms().register.add(key, [one.name for one in listed if not one.known_as]):
        panels.open("print", added, f"Added {plural(len(added), 'student')}.")
