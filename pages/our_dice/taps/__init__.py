"""A component for entering real rolls by tapping their faces."""

from typing import Annotated, Any

import msgspec
import streamlit as st

from pages.ui.components import dice, kit
from pages.ui.components.buttons import button
from pages.ui.state.items import StoredItem
from pig_core import Rules
from pig_core.sheets.rolls import EVERYONE, Rolls

MAX_TAPS = 5_000


def show(rules: Rules) -> Rolls | None:
    face: Any = Annotated[int, msgspec.Meta(ge=1, le=rules.sides)]
    taps = StoredItem[tuple[int, ...]](f"our-dice-taps-{rules.sides}", tuple[face, ...], ())

    def tap(thrown: int | None) -> None:
        taps.set(taps.get()[:-1] if thrown is None else (*taps.get(), thrown)[:MAX_TAPS])

    pad = dice.pad(Rules(sides=rules.sides), keys=False)
    data = {"pad": pad, "faces": taps.get(), "most": MAX_TAPS}
    kit.show_control(__name__, taps.name, data, face | None, tap)
    if not taps.get():
        return None
    with st.popover("Clear"):
        button("Yes, clear these rolls", taps.forget)
    return Rolls.in_order(rules.sides, {EVERYONE: list(taps.get())})
