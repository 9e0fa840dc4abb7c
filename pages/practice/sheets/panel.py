"""The teacher's panel, for choosing and printing practice sheets."""

from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Any

import streamlit as st

from pages.practice.sheets import printed
from pages.ui.components import buttons, printer, text_box
from pages.ui.state.items import StoredItem
from pages.ui.state.widgets import control
from pig_core import words
from pig_core.practice import LEVEL_NAMES, SKILLS, sets

RISING = 0
LEVELS = {level: f"{level} {name}" for level, name in LEVEL_NAMES.items()} | {RISING: "Rising"}
COUNTS = (5, 10, 15, 20)
VERSIONS = range(1, sets.MOST_VERSIONS + 1)
SET_NUMBERS = range(1, 10_000)
BOTH, SHEETS, KEYS = "Sheets and keys", "Sheets", "Keys"


@dataclass(frozen=True)
class Order:
    """What a teacher has asked for. The same order always gives the same sheets."""

    chosen: tuple[str, ...] = ()
    level: int = 1
    count: int = 10
    versions: int = 2
    set_number: int = 1

    @property
    def skills(self) -> tuple[str, ...]:
        return self.chosen or tuple(SKILLS)

    @property
    def is_offered(self) -> bool:
        return (
            set(self.skills) <= set(SKILLS)
            and self.level in LEVELS
            and self.count in COUNTS
            and self.versions in VERSIONS
            and self.set_number in SET_NUMBERS
        )


ORDER = StoredItem("teacher-practice-sheet", Order, Order())


def show() -> None:
    """Draw the choices, and the page's one Print button with a preview."""
    if not ORDER.get().is_offered:
        ORDER.forget()
    _choose_skills()
    with st.container(horizontal=True, key="sheet-options"):
        _choose("Level", "level", LEVELS)
        _choose("Questions", "count", {count: str(count) for count in COUNTS})
        _choose("Versions", "versions", {count: str(count) for count in VERSIONS})
    with st.container(horizontal=True, vertical_alignment="bottom"):
        parts = st.segmented_control("Print", [BOTH, SHEETS, KEYS], default=BOTH, required=True)
        _choose_numbers()
    order = ORDER.get()
    if left_out := [SKILLS[skill].title for skill in order.skills[order.count :]]:
        st.caption(f"There are more skills than questions. Left out: {'; '.join(left_out)}.")
    made = _versions(order)
    pages = [page for one in made for page in one.sheets if parts != KEYS]
    pages += [page for one in made for page in one.keys if parts != SHEETS]
    note = "Each version asks the same things with other numbers." if len(made) > 1 else ""
    printer.button(f"Print {words.plural(len(pages), 'page')}", pages, note, folded=False)


def _choose_skills() -> None:
    control(
        st.pills,
        "Skills (choose none for a mix of them all)",
        SKILLS,
        key="sheet-skills",
        value=list(ORDER.get().chosen),
        save=lambda chosen: _change(chosen=tuple(skill for skill in SKILLS if skill in chosen)),
        format_func=lambda skill: SKILLS[skill].title,
        selection_mode="multi",
        wrap=True,
    )


def _choose(label: str, part: str, options: dict[int, str]) -> None:
    ORDER.control(
        st.segmented_control,
        label,
        options,
        part=part,
        format_func=options.get,
        required=True,
        wrap=True,
    )


def _choose_numbers() -> None:
    """The set number is printed on each page, so that a lost key can be printed again."""

    def typed(text: str) -> None:
        _change(set_number=text_box.read_number(text, "The set number", SET_NUMBERS))

    def next_set() -> None:
        _change(set_number=ORDER.get().set_number % SET_NUMBERS[-1] + 1)

    text_box.setting(
        "sheet-set", "Set number", lambda: ORDER.get().set_number, typed, numeric=True, width=110
    )
    buttons.button("New numbers", next_set, icon="casino")


def _change(**parts: Any) -> None:
    ORDER.set(replace(ORDER.get(), **parts))


def _versions(order: Order) -> list[printed.Printed]:
    made = sets.versions(
        order.skills, order.level or None, order.set_number, order.count, order.versions
    )
    one_skill = len(order.skills) == 1
    return [
        printed.of_questions(
            questions,
            f"Practice: {SKILLS[order.skills[0]].title}" if one_skill else "Probability practice",
            version=letter if len(made) > 1 else "",
            footer=f"/practice · level {order.level or 'rising'}, set {order.set_number}",
        )
        for letter, questions in zip(ascii_uppercase, made, strict=False)
    ]
