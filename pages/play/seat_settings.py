"""One seat's settings: its player, and how a computer there is tuned."""

from dataclasses import replace
from typing import Any

import streamlit as st

from pages.ui.state.settings import RULES, STRATEGIES, TABLE
from pages.ui.state.widgets import Widget, control
from pig_core.table.opponents import MAX_CHASE
from pig_core.table.seating import CUSTOM, MINE, PLAYERS, Seat


def players(seat: Seat) -> list[str]:
    """The players that can take this seat. A strategy of one's own is offered once there is one."""
    return [player for player in PLAYERS if player != MINE or seat.strategy or STRATEGIES.get()]


def with_changes(seat: Seat, **changes: Any) -> Seat:
    if changes.get("player") == MINE and not seat.strategy:
        changes["strategy"] = next(iter(STRATEGIES.get()), None)
    if changes.get("player", seat.player) != seat.player:
        changes["name"] = ""  # it was the name of whoever sat here before
    return replace(seat, **changes)


def change(seat: int, **changes: Any) -> None:
    table = TABLE.get()
    if seat < len(table.seats):
        TABLE.set(table.with_seat(seat, with_changes(table.seats[seat], **changes)))


def seat_control(
    widget: Widget, label: str, *args: Any, seat: int, part: str, **options: Any
) -> None:
    """Draw a widget that edits one field of one seat."""

    def save(value: Any) -> None:
        change(seat, **{part: value})

    options.setdefault("value", getattr(TABLE.get().seats[seat], part))
    control(widget, label, *args, key=f"seat-{seat}-{part}-{widget.__name__}", save=save, **options)


def show_tuning(seat: int) -> None:
    """Draw the settings of the computer in this seat, if it has any."""
    goal, sitting = RULES.get().goal, TABLE.get().seats[seat]
    if sitting.player == MINE:
        shelf = STRATEGIES.get()
        offered = shelf if sitting.strategy in shelf else (sitting.strategy, *shelf)
        seat_control(
            st.selectbox,
            "Which strategy",
            offered,
            seat=seat,
            part="strategy",
            format_func=lambda one: one.name if one in shelf else f"{one.name} (not in your lab)",
        )
    if sitting.player != CUSTOM:
        return
    threshold = min(sitting.threshold, goal)
    holds, chases = st.columns(2, gap="medium")
    seat_control(
        holds.slider, "Robot holds at", 1, goal, seat=seat, part="threshold", value=threshold
    )
    chase = "Chase: extra points it wants for every 10 it is behind"
    seat_control(chases.slider, chase, 0, MAX_CHASE, seat=seat, part="chase")
