"""The ladder of opponents to choose from, at a table for two."""

from functools import partial
from typing import NamedTuple

import streamlit as st

from pages.play import playing, seating
from pages.play.record import RECORD
from pages.ui import markup
from pages.ui.characters import habits
from pages.ui.components import choices
from pages.ui.components.buttons import button
from pages.ui.shell import waiting
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import RULES, TABLE
from pig_core import Rules
from pig_core.rules import MAX_EXACT_GOAL
from pig_core.table.match import Match
from pig_core.table.opponents import LADDER, PERFECT, stars, strength
from pig_core.table.seating import CUSTOM, MINE, MYSTERY, PERSON, PLAYERS, Seat

EXACT = StoredItem("exact-strengths", bool, False)

NOTES = {CUSTOM: "You tune it", MYSTERY: "Has a secret", PERSON: "On this device"}


class Rating(NamedTuple):
    stars: int
    strength: float


def _ratings(rules: Rules, seats: list[Seat]) -> dict[Seat, Rating]:
    strategies = {seat: seat.strategy_for(rules) for seat in seats if rules.solvable}
    known = {seat: one for seat, one in strategies.items() if one}
    return {seat: Rating(stars(rules, one), strength(rules, one)) for seat, one in known.items()}


def _card(seat: Seat, rating: Rating | None) -> dict[str, object]:
    """The values for an opponent's card. Until it is rated, its stars are its place in order."""
    won, lost = RECORD.get().get(seat.record_key, (0, 0))
    place = list(LADDER).index(seat.player) + 1 if seat.player in LADDER else 0
    return {
        "player": seat.player,
        "name": "A friend" if seat.player == PERSON else PLAYERS[seat.player],
        "stars": rating.stars if rating else place,
        "note": NOTES.get(seat.player),
        "strength": rating.strength if rating and EXACT.get() else None,
        "won": won,
        "lost": lost,
    }


def _choose(seat: int, player: str) -> None:
    """Seat an opponent, and start the next game if this one is over."""
    seating.change(seat, player=player)
    if playing.current().game.winner is not None:
        playing.new_game()


def show(match: Match) -> None:
    rules, table = RULES.get(), TABLE.get()
    if len(table.seats) > 2 or not table.people:
        return
    number = 1 - table.people[0]
    seat = table.seats[number]
    choosable = sorted(seating.players(seat), key=lambda player: (player == MINE, player == PERSON))
    seats = [seating.with_changes(seat, player=player) for player in choosable]
    with st.container(key="ladder", gap="xsmall"):
        cards, details, slow = st.container(), st.container(), st.container(key="slot-slow")
        with slow:
            rate = partial(_ratings, rules, seats)
            ratings = waiting.in_background("ratings", (rules, seats), rate) or {}
        with cards:
            html = markup.render(
                "play/ladder",
                ask="Your opponent" + " in the next game" * playing.has_pending_settings(match),
                cards=[_card(one, ratings.get(one)) for one in seats],
                most_stars=len(LADDER),
            )
            choices.show_html("opponent", html, choosable, seat.player, partial(_choose, number))
        with details:
            seating.show_tuning(number)
            _show_opponent(rules, seat, ratings.get(seat), not table.plays_like(match.table))


def _show_opponent(rules: Rules, seat: Seat, rating: Rating | None, is_waiting: bool) -> None:
    tuned = seat.player in (CUSTOM, MINE)
    with st.container(horizontal=True, vertical_alignment="center"):
        markup.show(
            "play/macros:opponent",
            name=seat.title,
            habit=habits.habit(rules, seat) if seat.player != PERSON else "",
            strength=rating.strength if rating and tuned else None,
            perfect=PLAYERS[PERFECT],
            explain=EXACT.get(),
            highest=None if rules.solvable else MAX_EXACT_GOAL,
        )
        if is_waiting:  # the notice above the board may be off the screen
            who = "a friend" if seat.player == PERSON else PLAYERS[seat.player]
            button(f"End this game and play {who}", playing.new_game, kind="primary")
        EXACT.control(st.toggle, "Exact strengths")
