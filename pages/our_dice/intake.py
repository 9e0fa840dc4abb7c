"""The sources of rolls: taps, pasted text, a file, a class, or an example."""

from contextlib import suppress
from dataclasses import replace

import streamlit as st

from pages.our_dice import example, sheet, taps
from pages.our_dice.preview import Corrections, Preview, ReadRequest, preview
from pages.ui.components import notice, text_box
from pages.ui.components.buttons import button
from pages.ui.server.fair_queue import FairQueue
from pages.ui.server.queues import LARGE_SHEETS
from pages.ui.server.rooms import rooms
from pages.ui.shell import class_choice, room, teacher, waiting
from pages.ui.shell.fragments import fragment
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import RULES
from pages.ui.state.widgets import control
from pig_core import PigError, Rules
from pig_core.errors import InputError
from pig_core.sheets.rolls import Group, Rolls
from pig_core.table.house_rules import with_real_dice
from pig_core.words import plural

MAX_SENT_IN_ORDER = 5_000
EXAMPLE, MY_CLASS = "Example", "My class"
SOURCE = StoredItem("our-dice-source", str, "Tap")
PASTED = StoredItem("our-dice-text", str, "")


def _topic(sides: int) -> str:
    return f"rolls of {sides}-sided dice"


def rules_in_use() -> Rules:
    """The rules of the class whose rolls are shown, or else this browser's."""
    with suppress(PigError):  # `show` says why, under the controls
        if SOURCE.get() == MY_CLASS and (key := class_choice.chosen()):
            return rooms().room(key).plan.rules
    return RULES.get()


def show(rules: Rules) -> Rolls | None:
    """Draw the chosen source, and return its rolls once there are any."""
    sources = ["Tap", "Paste", "Upload", *([MY_CLASS] if teacher.secret() else []), EXAMPLE]
    if SOURCE.get() not in sources:
        SOURCE.forget()
    source = SOURCE.control(
        st.segmented_control,
        "Where the rolls come from",
        sources,
        required=True,
        wrap=True,
        label_visibility="collapsed",
    )
    try:
        if source == "Tap":
            if not (tapped := taps.show(rules)):
                _offer_example()
            return tapped
        if source == EXAMPLE:
            return example.show(rules.sides)
        if source == MY_CLASS:
            return _from_class(rules.sides)
        if source == "Paste":
            return _show_sheet(ReadRequest(None, _ask_for_text(), rules.sides))
        return _show_sheet(ReadRequest(_ask_for_file(), "", rules.sides))
    except PigError as error:
        notice.show(str(error))
        return None


def _offer_example() -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown("No rolls yet?", width="content")
        button("See an example", lambda: SOURCE.set(EXAMPLE), icon="casino")


def _ask_for_text() -> str:
    label = "Type your rolls, or paste them from a spreadsheet"
    text = text_box.stored(PASTED, label, lines=4, placeholder="4 6 1 3 3 5")
    button("Read them")  # any button sends what has been typed
    return text.rstrip()


def _ask_for_file() -> bytes:
    file = st.file_uploader("A CSV, TSV, text or .xlsx file. After a refresh, choose it again.")
    if file and not file.size:
        raise InputError("This file is empty, so it has no rolls.")
    return file.getvalue() if file else b""


def _show_sheet(request: ReadRequest) -> Rolls | None:
    """Show how a sheet was read, and return its rolls once no question is open."""
    if not (data := request.file or request.text.encode()):
        _offer_example()
        return None
    corrections = sheet.corrections_for(data, request.sides)

    def read() -> Preview:
        queue = LARGE_SHEETS if request.is_large else FairQueue()
        with waiting.turn_at(queue, "Waiting for other sheets…"):
            return preview(replace(request, corrections=corrections))

    with st.container():  # so that what follows keeps its place when there is nothing to read
        found = waiting.remembered("sheet", corrections, read)
    if len(found.sheets) > 1:
        control(
            st.selectbox,
            "Which sheet has the rolls?",
            found.sheets,
            key="sheet",
            value=corrections.sheet,
            save=lambda name: sheet.CORRECTIONS.set(Corrections(corrections.mark, name)),
        )
    if found.problem:
        notice.show(found.problem)
    if found.rows:
        sheet.show(found, corrections)
    return None if found.questions else found.rolls


def send(rolls: Rolls) -> str:
    """Send rolls to the student's class. Return why they did not go, or an empty string."""
    if (plan := room.plan()) and (sides := with_real_dice(plan.rules).sides) != rolls.sides:
        return f"Your class is using {sides}-sided dice, so these were not sent."
    ours = rolls.together
    sent = ours if ours.size <= MAX_SENT_IN_ORDER else replace(ours, order=None)
    return room.share(_topic(rolls.sides), sent)


def sent_by_class(sides: int) -> dict[str, Group]:
    return dict(teacher.received(_topic(sides), Group))


def _from_class(sides: int) -> Rolls | None:
    with st.container(horizontal=True, vertical_alignment="center"):
        if key := teacher.current():
            class_choice.show(key)
        _watch_class(sides, sent := sent_by_class(sides))
    return Rolls(sides, sent).in_few_groups() if sent else None


@fragment(every=room.POLL)
def _watch_class(sides: int, shown: dict[str, Group]) -> None:
    st.write(f"**{plural(len(shown), 'group')}** sent rolls.")
    if sent_by_class(sides) != shown:
        st.rerun()
