"""The saved match, and what each press on the board does to it."""

from dataclasses import replace

import streamlit as st

from pages.play import record
from pages.ui import race
from pages.ui.race.frames import position_id
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import CLASS_SEED, GAME_ASKED_FOR, RULES, TABLE, new_seed
from pig_core.errors import NotAllowedError
from pig_core.game import HOLD
from pig_core.table.match import Match
from pig_core.table.progress import next_opponent
from pig_core.table.seating import Seat
from pig_core.words import listed

MATCH: StoredItem[Match | None] = StoredItem("match", Match, None)


def position(match: Match) -> str:
    """The id of the match's position. A series on this device is known by its seed."""
    return position_id(str(match.seed), match)


def caught_up(match: Match, action: race.BoardAction) -> Match:
    return race.caught_up(match, str(match.seed), action.at)


def current() -> Match:
    """The match, with the chosen settings in force as far as that loses nothing."""
    match = MATCH.get()
    if match is None:  # nothing is saved until the first move
        seed = st.session_state.setdefault("first-seed", new_seed())
        return Match(RULES.get(), TABLE.get(), seed, CLASS_SEED.get())
    if TABLE.get() != match.table and TABLE.get().plays_like(match.table):
        match = match.at(TABLE.get())
    return _next_game(match) if has_pending_settings(match) and not match.touched else match


def has_pending_settings(match: Match) -> bool:
    """Whether the chosen rules, players or seed must wait for the next game."""
    chosen = RULES.get(), TABLE.get(), CLASS_SEED.get()
    return match.ends_series or (match.rules, match.table, match.class_seed) != chosen


def _next_game(match: Match) -> Match:
    return match.next_game(RULES.get(), TABLE.get(), CLASS_SEED.get())


def new_game() -> None:
    MATCH.set(_next_game(current()))


def start_game_asked_for() -> None:
    """Start a game that another page asked for, unless an unfinished one is in the way."""
    if GAME_ASKED_FOR.get():
        if current().game.is_over:
            new_game()
        GAME_ASKED_FOR.forget()


def start_series() -> None:
    """Start the series of a seeded link from its first game, after any game under way."""
    if TABLE.get().real_dice:
        TABLE.set(replace(TABLE.get(), real_dice=False))
    if MATCH.get() is None:
        return
    match = current()
    if match.game.is_over:
        MATCH.set(_next_game(replace(match, ends_series=True)))
    elif match.winners or match.games_before:
        MATCH.set(replace(match, ends_series=True))


def challenger(match: Match) -> str:
    """The opponent to offer after a win against the computer, or an empty string."""
    seat = match.table.lone_computer
    if seat is None or has_pending_settings(match):
        return ""
    beaten = [player for player, tally in record.RECORD.get().items() if tally.won]
    return next_opponent(match.table.seats[seat].player, beaten)


def _seat_challenger(match: Match) -> None:
    seat, offered = match.table.lone_computer, challenger(match)
    if offered and seat is not None and match.game.winner in match.table.people:
        TABLE.set(match.table.with_seat(seat, Seat(offered)))


def on_press(action: race.BoardAction) -> None:
    if MATCH.get() is None and (seed := (action.at or "").partition(".")[0][:9]).isdecimal():
        st.session_state["first-seed"] = int(seed)  # which a restarted server has forgotten
    before = current()
    if action.move == "next" and action.at == position(before):
        _seat_challenger(before)
    reached = caught_up(before, action)
    _save_and_record(before, reached)
    _save_and_record(reached, apply_action(reached, action))


def _save_and_record(before: Match, match: Match) -> None:
    if match == before:
        return
    MATCH.set(match)
    if match.deal == before.deal:
        record.count(before, -1)  # Undo can take a result back
        record.count(match, +1)


def apply_action(match: Match, action: race.BoardAction) -> Match:
    """The match after a press, or a `PigError` that says why the press does not count."""
    game, real_dice, move = match.game, match.table.real_dice, action.move
    in_place = action.at == position(match) or (action.at is None and real_dice)
    persons_turn = not game.is_over and game.to_play in match.table.people
    if move == "computer":  # nobody pressed it, so there is nobody to tell
        return match
    if in_place and move == "undo" and real_dice and match.undoable is not None:
        return match.undo()
    if in_place and move in ("again", "next") and game.is_over:
        return _next_game(match)
    if in_place and persons_turn:
        if move == "hold" and (action.at or game.turn_total):  # not one meant for the last turn
            return match.play(HOLD)
        if move == "faces" and real_dice and action.faces:
            return match.play(action.faces)
        if move == "roll" and not real_dice:
            return match.roll()
    faces = (action.faces or ())[: match.rules.dice]
    named = move == "faces" and faces and match.rules.is_numbered
    what = listed(faces) if named else "press"
    raise NotAllowedError(f"That {what} did not count, because the game had moved on.")
