"""The ladder of opponents to choose from, at a table for two."""

from functools import partial
from typing import NamedTuple

import streamlit as st

from pages.play import playing, seating
from pages.play.record import RECORD, Tally
from pages.ui import markup
from pages.ui.characters import habits
from pages.ui.components import choices
from pages.ui.components.buttons import button
from pages.ui.shell import waiting
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import RULES, TABLE
from pig_core import Rules
from pig_core.errors import TooLargeError
from pig_core.table.match import Match
from pig_core.table.opponents import LADDER, PERFECT, stars, strength
from pig_core.table.seating import CUSTOM, MINE, MYSTERY, PERSON, PLAYERS, Seat

EXACT = StoredItem("exact-strengths", bool, False)

TUNED = (CUSTOM, MINE)
NOTES = {CUSTOM: "You tune it", MYSTERY: "Has a secret", PERSON: "On this device"}


class Rating(NamedTuple):
    stars: int
    strength: float


def _ratings(rules: Rules, seats: list[Seat]) -> dict[Seat, Rating]:
    """The rating of each computer whose strategy is known, or none if the game is too long."""
    known = {seat: one for seat in seats if (one := seat.strategy_for(rules))}
    try:
        return {
            seat: Rating(stars(rules, one), strength(rules, one)) for seat, one in known.items()
        }
    except TooLargeError:
        return {}


def _is_worth_rating(rules: Rules, chosen: Seat) -> bool:
    """Whether to rate now. An unusual game can take seconds, so it waits to be asked."""
    return (rules.is_classic_race and not rules.faces) or EXACT.get() or chosen.player in TUNED


def _card(seat: Seat, rating: Rating | None) -> dict[str, object]:
    """The values for an opponent's card. Until it is rated, its stars are its place in order."""
    place = list(LADDER).index(seat.player) + 1 if seat.player in LADDER else 0
    return {
        "player": seat.player,
        "name": "A friend" if seat.player == PERSON else PLAYERS[seat.player],
        "stars": rating.stars if rating else place,
        "note": NOTES.get(seat.player),
        "strength": rating.strength if rating and EXACT.get() else None,
        "tally": RECORD.get().get(seat.record_key, Tally()),
    }


def _choose(seat: int, player: str) -> None:
    """Seat an opponent, and start the next game if this one is over."""
    seating.change(seat, player=player)
    if playing.current().game.is_over:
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
            wanted = _is_worth_rating(rules, seat)
            found = waiting.in_background("ratings", (rules, seats), rate) if wanted else None
        ratings = found or {}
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
            _show_opponent(rules, seat, found, not table.plays_like(match.table))


def _show_opponent(
    rules: Rules, seat: Seat, ratings: dict[Seat, Rating] | None, is_waiting: bool
) -> None:
    """Describe the chosen opponent. There are no `ratings` until they have been worked out."""
    rating = ratings.get(seat) if ratings and seat.player in TUNED else None
    with st.container(horizontal=True, vertical_alignment="center"):
        markup.show(
            "play/macros:opponent",
            name=seat.title,
            habit=habits.habit(rules, seat) if seat.player != PERSON else "",
            strength=rating.strength if rating else None,
            perfect=PLAYERS[PERFECT],
            explain=EXACT.get(),
            limit=habits.where_solved(rules) if ratings == {} else "",
            can_tie=rules.ending.can_tie,
        )
        if is_waiting:  # the notice above the board may be off the screen
            who = "a friend" if seat.player == PERSON else PLAYERS[seat.player]
            button(f"End this game and play {who}", playing.new_game, kind="primary")
        EXACT.control(st.toggle, "Exact strengths")
