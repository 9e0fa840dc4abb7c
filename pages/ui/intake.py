"""Getting a class's rolls in, and showing how they were read."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar
from zlib import crc32

import msgspec
import streamlit as st

from pages.ui import markup, room
from pages.ui.saved import Kept, control
from pages.ui.store import MAX_ITEM
from pig_core import PigError, Rules
from pig_core.classroom.columns import Role
from pig_core.classroom.sheets import EVERYONE, Group, Rolls, Sheet, sheets
from pig_core.words import plural

T = TypeVar("T")

MAX_TAPS, MAX_SENT_IN_ORDER, COLUMNS_SHOWN = 5_000, 5_000, 40
ROLES: dict[Role, str] = {
    "rolls": "Rolls",
    "tally": "Tallies",
    "faces": "The faces being tallied",
    "group": "Group names",
    "unused": "Not used",
    "unsure": "Please choose",
}

SOURCE = Kept("our-dice-source", str, "Tap")
PASTED = Kept("our-dice-text", str, "")


@dataclass(frozen=True)
class Sent:
    counts: dict[int, int]
    order: list[int] | None


def _topic(sides: int) -> str:
    return f"rolls: {sides} sides"


def show(rules: Rules) -> Rolls | None:
    sources = ["Tap", "Paste", "Upload", *(["My class"] if room.KEY.get() else [])]
    if SOURCE.get() not in sources:
        SOURCE.forget()
    source = SOURCE.control(
        st.segmented_control,
        "Where the rolls come from",
        sources,
        required=True,
        label_visibility="collapsed",
    )
    try:
        if source == "Tap":
            return _tapped(rules)
        if source == "My class":
            return _from_class(rules.sides)
        data = _pasted() if source == "Paste" else _uploaded()
        return _read(data, rules.sides) if data else None
    except PigError as error:
        markup.show("notice", text=str(error))
        return None


def _tapped(rules: Rules) -> Rolls | None:
    kind = tuple[Annotated[int, msgspec.Meta(ge=1, le=rules.sides)], ...]
    taps: Kept[tuple[int, ...]] = Kept(f"our-dice-taps-{rules.sides}", kind, ())

    def save() -> None:
        with suppress(msgspec.ValidationError):
            taps.set(msgspec.convert(st.session_state.taps["faces"], kind)[:MAX_TAPS])

    pad = markup.render("pad", rules=replace(rules, variant="pig"))
    markup.component("taps")(
        key="taps", data={"pad": pad, "faces": taps.get(), "most": MAX_TAPS}, on_faces_change=save
    )
    if not taps.get():
        return None
    with st.popover("Clear"):
        st.button("Yes, clear these rolls", on_click=taps.forget)
    return Rolls.in_order(rules.sides, {EVERYONE: list(taps.get())})


def _pasted() -> str:
    text: str = PASTED.control(
        st.text_area, "Type your rolls, or paste them from a spreadsheet", placeholder="4 6 1 3 3 5"
    )
    st.button("Read them")  # leaving the text area is what sends it
    if len(text) > MAX_ITEM // 2:
        st.caption("This may be too long for your browser to keep. Keep a copy of your own.")
    return text.rstrip()


def _uploaded() -> bytes:
    file = st.file_uploader("A CSV, TSV, text or .xlsx file. After a refresh, choose it again.")
    if file and not file.size:
        raise PigError("This file is empty, so it has no rolls.")
    return file.getvalue() if file else b""


def _remembered(name: str, key: object, work: Callable[[], T]) -> T:
    """Only the latest is kept, and only for this visitor, since a sheet can be large."""
    if st.session_state.get(name, (None,))[0] != key:
        with st.container(), st.spinner("Reading…"):
            st.session_state[name] = (key, work())
    result: T = st.session_state[name][1]
    return result


def _read(data: bytes | str, sides: int) -> Rolls | None:
    mark = f"{crc32(data if isinstance(data, bytes) else data.encode(errors='replace'))}-{sides}"
    found = _remembered("sheets", mark, lambda: sheets(data, sides))
    names = list(found)
    name = names[0] if len(names) == 1 else st.selectbox("Which sheet has the rolls?", names, None)
    if name is None:
        return None
    sheet, mark = found[name], f"{mark}-{names.index(name)}"
    choices = _columns(sheet, mark)
    rolls = _remembered("rolls", (mark, choices), lambda: sheet.read(choices))
    st.success(f"Read {plural(sum(rolls.counts.values()), 'roll')}.")
    return rolls


def _columns(sheet: Sheet, mark: str) -> dict[str, Role]:
    """Show what was made of each column, and return the teacher's corrections."""
    kept: Kept[tuple[str, dict[str, Role]]] = Kept(
        "our-dice-columns", tuple[str, dict[str, Role]], ("", {})
    )
    choices = kept.get()[1] if kept.get()[0] == mark else {}
    shown = sheet.columns[:COLUMNS_SHOWN]
    if not shown:
        return choices
    markup.show("columns", sheet=sheet, shown=shown, choices=choices, roles=ROLES)
    unsure = any(choices.get(column.letter, column.role) == "unsure" for column in shown)
    with st.expander("Change how the columns are read", expanded=unsure):
        boxes = st.grid("auto", min_column_width=190)
        for column in shown:

            def save(role: Role, letter: str = column.letter) -> None:
                kept.set((mark, choices | {letter: role}))

            control(
                boxes.selectbox,
                f"Column {column.letter}",
                [role for role in ROLES if role != "unsure" or column.role == "unsure"],
                key=f"column-{column.letter}",
                value=choices.get(column.letter, column.role),
                save=save,
                format_func=ROLES.__getitem__,
            )
    return choices


def send(rolls: Rolls) -> bool:
    orders = [group.order for group in rolls.groups.values()]
    faces = [face for order in orders for face in order or ()]
    in_order = all(orders) and len(faces) <= MAX_SENT_IN_ORDER
    return room.share(_topic(rolls.sides), Sent(rolls.counts, faces if in_order else None))


def _from_class(sides: int) -> Rolls | None:
    sent = room.shared(_topic(sides), Sent)
    _watch_class(sides, sent)
    groups = {name: Group(Counter(one.counts), one.order) for name, one in sent.items()}
    return Rolls(sides, groups) if groups else None


@st.fragment(run_every=room.POLL)
def _watch_class(sides: int, shown: dict[str, Sent]) -> None:
    st.write(f"**{plural(len(shown), 'group')}** sent rolls.")
    with room.explaining():
        if room.shared(_topic(sides), Sent) != shown:
            st.rerun()
