"""The table's settings: who sits where, how they are tuned, who starts, and their chances."""

from dataclasses import replace
from typing import Any

import streamlit as st

from pages.ui import characters, markup
from pages.ui.components import text_box
from pages.ui.shell import layout
from pages.ui.state.settings import RULES, STRATEGIES, TABLE
from pages.ui.state.widgets import Widget, control
from pig_core import HoldAt
from pig_core.distribution import widest_margin
from pig_core.errors import TooLargeError
from pig_core.exact.expected_value import usual_threshold
from pig_core.rule_words.recipes import MAX_NAME
from pig_core.strategies import MAX_PLAYERS
from pig_core.studies.experiments import table_chances
from pig_core.table.match import Match
from pig_core.table.opponents import MAX_CHASE, PERFECT, highest_threshold
from pig_core.table.seating import CUSTOM, MINE, MYSTERY, PLAYERS, Seat, Table


def show() -> None:
    if (panel := layout.fold("Players and who starts", "groups", key="table")) is None:
        return
    table = TABLE.get()
    with panel:
        _choose_starter(table)
        control(
            st.selectbox,
            "Number of players",
            range(2, MAX_PLAYERS + 1),
            key="seats",
            value=len(table.seats),
            save=lambda count: TABLE.set(TABLE.get().resized(count)),
        )
        for number in range(len(table.seats)):
            _show_seat(table, number)
        if len(table.seats) > 2 and any(seat.player == PERFECT for seat in table.seats):
            st.caption(
                "Perfect play is solved for two players only. With more, Owl plays as if against "
                "the leader, so its play is approximate."
            )


def _choose_starter(table: Table) -> None:
    starts: dict[int | str, str] = {
        seat: name if seat in table.people else f"{name} (computer)"
        for seat, name in enumerate(table.names)
    }
    starts |= {
        "lot": "🪙 Coin flip" if len(table.seats) == 2 else "🎟️ Draw lots",
        "roll": "🎲 Highest roll",
    }
    TABLE.control(st.selectbox, "Who starts", starts, format_func=starts.__getitem__, part="first")
    st.caption("Pick the youngest, or leave it to luck. Play again passes the start on.")


def _show_seat(table: Table, seat: int) -> None:
    player, name = st.columns(2, wrap=False)
    _seat_control(
        player.selectbox,
        f"Seat {seat + 1}",
        players(table.seats[seat]),
        seat=seat,
        part="player",
        format_func=characters.title,
    )
    with name:
        text_box.setting(
            f"seat-{seat}",
            f"Name for seat {seat + 1}",
            lambda: "".join(one.name for one in TABLE.get().seats[seat : seat + 1]),
            lambda text: change(seat, name=text),
            most=MAX_NAME,
            placeholder="Optional",
        )
    if table.lone_computer is None:
        show_tuning(seat)


def show_chances(match: Match) -> None:
    """Show each seat's chance before a die is thrown, for a table of three or more."""
    rules, seats = match.rules, match.table.seats
    if len(seats) == 2:
        return
    if (panel := layout.fold("Who has the best chance?", "percent", key="edge")) is None:
        return
    order = [(match.first + step) % len(seats) for step in range(len(seats))]
    usual = HoldAt(usual_threshold(rules))
    known = [seats[seat].strategy_for(rules) for seat in order]
    strategies = tuple(strategy or usual for strategy in known)
    with panel:
        try:
            found, games = table_chances(rules, strategies)
        except TooLargeError as error:
            st.info(str(error))
            return
        markup.show(
            "play/chances",
            names=match.table.names,
            chances=zip(order, found, strict=True),
            games=games,
            can_tie=rules.ending.can_tie,
            margin=widest_margin(games) if games else 0,
            usual=usual.threshold if None in known else None,
            mystery=any(seat.player == MYSTERY for seat in seats),
        )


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


def _seat_control(
    widget: Widget, label: str, *args: Any, seat: int, part: str, **options: Any
) -> None:
    """Draw a widget that edits one field of one seat."""
    options.setdefault("value", getattr(TABLE.get().seats[seat], part))
    key = f"seat-{seat}-{part}-{widget.__name__}"
    control(widget, label, *args, key=key, save=lambda new: change(seat, **{part: new}), **options)


def show_tuning(seat: int) -> None:
    """Draw the settings of the computer in this seat, if it has any."""
    most, sitting = highest_threshold(RULES.get()), TABLE.get().seats[seat]
    if sitting.player == MINE:
        shelf = STRATEGIES.get()
        offered = shelf if sitting.strategy in shelf else (sitting.strategy, *shelf)
        _seat_control(
            st.selectbox,
            "Which strategy",
            offered,
            seat=seat,
            part="strategy",
            format_func=lambda one: one.name if one in shelf else f"{one.name} (not in your lab)",
        )
    if sitting.player != CUSTOM:
        return
    shown = min(sitting.threshold, most)
    holds, chases = st.columns(2, gap="medium")
    _seat_control(holds.slider, "Robot holds at", 1, most, seat=seat, part="threshold", value=shown)
    chase = "Chase: extra points it wants for every 10 it is behind"
    _seat_control(chases.slider, chase, 0, MAX_CHASE, seat=seat, part="chase")
