"""The table: who sits where, who starts, and the chances that this gives each of them."""

import streamlit as st

from pages.play import seat_settings
from pages.ui import characters, markup
from pages.ui.components import text_box
from pages.ui.shell import layout
from pages.ui.state.settings import TABLE
from pages.ui.state.widgets import control
from pig_core import HoldAt
from pig_core.distribution import widest_margin
from pig_core.errors import TooLargeError
from pig_core.exact.expected_value import usual_threshold
from pig_core.rule_words.recipes import MAX_NAME
from pig_core.strategies import MAX_PLAYERS
from pig_core.studies.experiments import table_chances
from pig_core.table.match import Match
from pig_core.table.opponents import PERFECT
from pig_core.table.seating import MYSTERY, Table


def show() -> None:
    panel = layout.fold("Players and who starts", "groups", key="table")
    if panel is None:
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
    seat_settings.seat_control(
        player.selectbox,
        f"Seat {seat + 1}",
        seat_settings.players(table.seats[seat]),
        seat=seat,
        part="player",
        format_func=characters.title,
    )
    with name:
        text_box.setting(
            f"seat-{seat}",
            f"Name for seat {seat + 1}",
            lambda: "".join(one.name for one in TABLE.get().seats[seat : seat + 1]),
            lambda text: seat_settings.change(seat, name=text),
            most=MAX_NAME,
            placeholder="Optional",
        )
    if table.lone_computer is None:
        seat_settings.show_tuning(seat)


def show_chances(match: Match) -> None:
    """Show each seat's chance before a die is thrown, for a table of three or more."""
    rules, seats = match.rules, match.table.seats
    if len(seats) == 2:
        return
    panel = layout.fold("Who has the best chance?", "percent", key="edge")
    if panel is None:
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
            margin=widest_margin(games) if games else 0,
            usual=usual.threshold if None in known else None,
            mystery=any(seat.player == MYSTERY for seat in seats),
        )
