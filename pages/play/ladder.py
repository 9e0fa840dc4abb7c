"""Choosing and tuning the computer, at a table for two."""

from dataclasses import replace
from typing import Any

import streamlit as st

from pages.play.playing import RECORD
from pages.ui import characters
from pages.ui.shell import waiting
from pages.ui.state.settings import RULES, STRATEGIES, TABLE
from pages.ui.state.widgets import Widget, control
from pig_core import Rules
from pig_core.rules import MAX_EXACT_GOAL
from pig_core.table.opponents import MAX_CHASE, strength
from pig_core.table.seating import CUSTOM, MINE, PERSON, PLAYERS, Seat
from pig_core.words import percent


def players(seat: Seat) -> list[str]:
    """What can sit here. A strategy of one's own is offered once there is one."""
    return [player for player in PLAYERS if player != MINE or seat.strategy or STRATEGIES.get()]


def _changed(seat: Seat, **changes: Any) -> Seat:
    if changes.get("player") == MINE and not seat.strategy:
        changes["strategy"] = next(iter(STRATEGIES.get()), None)
    if changes.get("player", seat.player) != seat.player:
        changes["name"] = ""  # it was the name of whoever sat here before
    return replace(seat, **changes)


def change_seat(seat: int, **changes: Any) -> None:
    table = TABLE.get()
    if seat < len(table.seats):
        TABLE.set(table.with_seat(seat, _changed(table.seats[seat], **changes)))


def seat_control(
    widget: Widget, label: str, *args: Any, seat: int, part: str, **options: Any
) -> None:
    """Draw a widget that edits one field of one seat."""

    def save(value: Any) -> None:
        change_seat(seat, **{part: value})

    options.setdefault("value", getattr(TABLE.get().seats[seat], part))
    control(widget, label, *args, key=f"seat-{seat}-{part}-{widget.__name__}", save=save, **options)


def tuning(seat: int) -> None:
    """The settings of whatever sits here, if it has any."""
    goal, sitting = RULES.get().goal, TABLE.get().seats[seat]
    if sitting.player == MINE:
        shelf = STRATEGIES.get()
        choices = shelf if sitting.strategy in shelf else (sitting.strategy, *shelf)
        seat_control(
            st.selectbox,
            "Which strategy",
            choices,
            seat=seat,
            part="strategy",
            format_func=lambda one: one.name if one in shelf else f"{one.name} (not in your lab)",
        )
    if sitting.player != CUSTOM:
        return
    threshold = min(sitting.threshold, goal)
    seat_control(st.slider, "Robot holds at", 1, goal, seat=seat, part="threshold", value=threshold)
    chase = "Chase: extra points it wants for every 10 it is behind"
    seat_control(st.slider, chase, 0, MAX_CHASE, seat=seat, part="chase")


def _title(player: str) -> str:
    if player == PERSON:
        return f"**{characters.icon(PERSON)} A friend**"
    return f"**{characters.title(player)}** {characters.NOTES.get(player, '')}"


def _strengths(rules: Rules, seats: list[Seat]) -> dict[Seat, float]:
    strategies = {seat: seat.strategy_for(rules) for seat in seats if rules.solvable}
    return {seat: strength(rules, one) for seat, one in strategies.items() if one}


def _standing(seat: Seat, strengths: dict[Seat, float] | None) -> str:
    """A level's exact strength, and the student's record against it."""
    won, lost = RECORD.get().get(seat.record_key, (0, 0))
    power = (
        "…" if strengths is None else percent(strengths[seat]) if seat in strengths else "unknown"
    )
    text = "Pass the device" if seat.player == PERSON else f"Strength {power}"
    return text + (f"  \nYou won {won}, lost {lost}" if won or lost else "")


def show(waiting_for_next_game: bool) -> None:
    rules, table = RULES.get(), TABLE.get()
    if len(table.seats) > 2 or not table.people:
        return
    number = 1 - table.people[0]
    seat = table.seats[number]
    choosable = [*players(seat)[1:], PERSON]
    with st.container(border=True, key="ladder"):
        choices, details = st.container(), st.container(key="slot-slow")
        seats = [_changed(seat, player=player) for player in choosable]
        with details:
            strengths = waiting.in_background(
                "strengths", (rules, seats), lambda: _strengths(rules, seats)
            )
        with choices:
            seat_control(
                st.radio,
                "Your opponent" + " in the next game" * waiting_for_next_game,
                choosable,
                seat=number,
                part="player",
                format_func=_title,
                captions=[_standing(one, strengths) for one in seats],
                width="stretch",
            )
        tuning(number)
        if seat.player != PERSON:
            st.markdown(f"**{PLAYERS[seat.player]}:** {characters.habit(rules, seat)}")
        st.caption(
            "Strength is the exact share of games won against a perfect player, taking turns to "
            "start. So even Owl gets only half."
            if rules.solvable
            else f"Strengths can be worked out only for goals up to {MAX_EXACT_GOAL}."
        )
