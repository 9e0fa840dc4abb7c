"""The grid of two-dice throws, which a student marks."""

import streamlit as st

from pages.lessons.kit.work import Work
from pages.ui import markup
from pages.ui.components import kit
from pages.ui.state.items import StoredItem
from pig_core import Rules

Marks = tuple[tuple[int, int], ...]


def show(work: Work, rules: Rules) -> None:
    item: StoredItem[Marks] = work.item("marks", Marks, ())
    marks = set(item.get()) & set(rules.throws)

    def save(marked: Marks) -> None:
        item.set(marked[: len(rules.throws)])

    html = markup.render(
        "lessons/two_dice/grid/squares", rules=rules, marks=marks, revealed=work.revealed
    )
    shape = f"{item.name}-{work.revealed}"
    kit.show_control(__name__, item.name, {"html": html, "shape": shape}, Marks, save)
    if work.revealed:
        right = {faces for faces, effect in rules.throws.items() if effect.pigs_out}
        score = (
            f" You found {len(marks & right)} of {len(right)}, and marked "
            f"{len(marks - right)} by mistake."
        )
        st.caption("The red throws pig out." + (score if marks else ""))
