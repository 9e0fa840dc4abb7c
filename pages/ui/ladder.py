"""Choosing and tuning the computer, at a table of one person and one computer."""

from dataclasses import replace
from typing import Any

import streamlit as st

from pages.ui.playing import RECORD
from pages.ui.saved import Widget, control
from pages.ui.settings import RULES, TABLE
from pig_core import Rules, mystery
from pig_core.duels import MAX_EXACT_GOAL
from pig_core.opponents import LADDER, MAX_CHASE, strength
from pig_core.table import CUSTOM, PERSON, PLAYERS, Seat
from pig_core.words import percent

COMPUTERS = [player for player in PLAYERS if player != PERSON]
NOTES = {next(iter(LADDER)): "easiest", list(LADDER)[-1]: "hardest", CUSTOM: "you tune it"}


def name(player: str) -> str:
    return "{1} {0}".format(*PLAYERS[player])


def seat_control(
    widget: Widget, label: str, *args: Any, seat: int, part: str, **options: Any
) -> None:
    """Draw a widget that edits one field of one seat."""

    def save(value: Any) -> None:
        table = TABLE.get()
        if seat < len(table.seats):
            TABLE.set(table.with_seat(seat, replace(table.seats[seat], **{part: value})))

    options.setdefault("value", getattr(TABLE.get().seats[seat], part))
    control(widget, label, *args, key=f"seat-{seat}-{part}-{widget.__name__}", save=save, **options)


def tuning(seat: int) -> None:
    goal = RULES.get().goal
    threshold = min(TABLE.get().seats[seat].threshold, goal)
    seat_control(st.slider, "Robot holds at", 1, goal, seat=seat, part="threshold", value=threshold)
    chase = "Chase: extra points it wants for every 10 it is behind"
    seat_control(st.slider, chase, 0, MAX_CHASE, seat=seat, part="chase")


def _title(player: str) -> str:
    return f"**{name(player)}** {NOTES.get(player, '')}"


def _standing(rules: Rules, seat: Seat) -> str:
    """A level's exact strength, and the student's record against it."""
    computer, (won, lost) = seat.computer(rules), RECORD.get().get(seat.player, (0, 0))
    power = "unknown"
    if computer and rules.goal <= MAX_EXACT_GOAL:
        power = percent(strength(rules, computer.strategy))
    return f"Strength {power}" + (f"  \nYou won {won}, lost {lost}" if won or lost else "")


def show() -> None:
    rules, table = RULES.get(), TABLE.get()
    if (number := table.lone_computer) is None:
        return
    seat = table.seats[number]
    with st.container(border=True, key="ladder"):
        choices, details = st.container(), st.container()
        with details, st.spinner("Working out how strong each player is…"):
            captions = [_standing(rules, replace(seat, player=player)) for player in COMPUTERS]
        with choices:
            seat_control(
                st.radio,
                "Your opponent",
                COMPUTERS,
                seat=number,
                part="player",
                format_func=_title,
                captions=captions,
                width="stretch",
            )
        if seat.player == CUSTOM:
            tuning(number)
        computer = seat.computer(rules)
        st.markdown(
            f"**{PLAYERS[seat.player][0]}:** {computer.habit if computer else mystery.HABIT}"
        )
        st.caption(
            "Strength is its exact win rate against perfect play, taking turns to start. "
            "Perfect play itself wins half."
            if rules.goal <= MAX_EXACT_GOAL
            else f"Strengths can be worked out only for goals up to {MAX_EXACT_GOAL}."
        )
