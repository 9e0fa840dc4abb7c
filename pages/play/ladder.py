"""Choosing and tuning the computer, at a table for two."""

from dataclasses import replace
from typing import Any, NamedTuple

import streamlit as st

from pages.play import playing
from pages.play.record import RECORD
from pages.ui import characters, markup
from pages.ui.components import choices
from pages.ui.shell import waiting
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import RULES, STRATEGIES, TABLE
from pages.ui.state.widgets import Widget, control
from pig_core import Rules
from pig_core.rules import MAX_EXACT_GOAL
from pig_core.table.match import Match
from pig_core.table.opponents import LADDER, MAX_CHASE, PERFECT, stars, strength
from pig_core.table.seating import CUSTOM, MINE, MYSTERY, PERSON, PLAYERS, Seat

EXACT = StoredItem("exact-strengths", bool, False)

NOTES = {CUSTOM: "You tune it", MYSTERY: "Has a secret", PERSON: "On this device"}


class Rating(NamedTuple):
    stars: int
    strength: float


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


def _ratings(rules: Rules, seats: list[Seat]) -> dict[Seat, Rating]:
    strategies = {seat: seat.strategy_for(rules) for seat in seats if rules.solvable}
    known = {seat: one for seat, one in strategies.items() if one}
    return {seat: Rating(stars(rules, one), strength(rules, one)) for seat, one in known.items()}


def _card(seat: Seat, rating: Rating | None) -> dict[str, object]:
    """Until a level has been rated, its stars are its place on the ladder."""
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
    """Once a game is over, choosing an opponent starts the next."""
    change_seat(seat, player=player)
    if playing.current().game.winner is not None:
        playing.new_game()


def show(match: Match) -> None:
    rules, table = RULES.get(), TABLE.get()
    if len(table.seats) > 2 or not table.people:
        return
    number = 1 - table.people[0]
    seat = table.seats[number]
    choosable = sorted(players(seat), key=lambda player: (player == MINE, player == PERSON))
    seats = [_changed(seat, player=player) for player in choosable]
    with st.container(key="ladder", gap="xsmall"):
        cards, details, slow = st.container(), st.container(), st.container(key="slot-slow")
        with slow:
            ratings = waiting.in_background(
                "ratings", (rules, seats), lambda: _ratings(rules, seats)
            )
        with cards:
            html = markup.render(
                "play/ladder",
                ask="Your opponent" + " in the next game" * playing.has_changes(match),
                cards=[_card(one, (ratings or {}).get(one)) for one in seats],
                most_stars=len(LADDER),
            )
            choices.show_html(
                "opponent", html, choosable, seat.player, lambda player: _choose(number, player)
            )
        with details:
            tuning(number)
            _about(rules, seat, (ratings or {}).get(seat), not table.plays_like(match.table))


def _about(rules: Rules, seat: Seat, rating: Rating | None, is_waiting: bool) -> None:
    tuned = seat.player in (CUSTOM, MINE)
    with st.container(horizontal=True, vertical_alignment="center"):
        markup.show(
            "play/opponent",
            name=seat.title,
            habit=characters.habit(rules, seat) if seat.player != PERSON else "",
            strength=rating.strength if rating and tuned else None,
            perfect=PLAYERS[PERFECT],
            explain=EXACT.get(),
            highest=None if rules.solvable else MAX_EXACT_GOAL,
        )
        if is_waiting:  # the notice above the board may be off the screen
            who = "a friend" if seat.player == PERSON else PLAYERS[seat.player]
            st.button(f"End this game and play {who}", on_click=playing.new_game, type="primary")
        EXACT.control(st.toggle, "Exact strengths")
