"""The saved match, and what each press on the board does to it."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

import msgspec
import streamlit as st

from pages.ui.state.items import StoredItem
from pages.ui.state.settings import CLASS_SEED, RULES, TABLE, new_seed
from pig_core.errors import NotAllowedError
from pig_core.game import HOLD
from pig_core.table.match import Match
from pig_core.words import listed

Tally = Annotated[int, msgspec.Meta(ge=0)]

MATCH: StoredItem[Match | None] = StoredItem("match", Match, None)
RECORD: StoredItem[dict[str, tuple[int, int]]] = StoredItem(
    "record", dict[str, tuple[Tally, Tally]], {}
)


@dataclass(frozen=True)
class Press:
    move: Literal["roll", "hold", "faces", "undo", "computer", "again"]
    at: str | None  # the position that was on screen, or None if it follows an unanswered press
    faces: tuple[int, ...] = ()


def token(match: Match) -> str:
    """Names a position, so that a press meant for an earlier one can be ignored."""
    return f"{match.seed}.{match.deal}.{len(match.throws)}"


def current() -> Match:
    """The match, with the chosen settings in force as far as that loses nothing."""
    match = MATCH.get()
    if match is None:  # nothing is saved until the first move
        seed = st.session_state.setdefault("first-seed", new_seed())
        return Match(RULES.get(), TABLE.get(), seed, CLASS_SEED.get())
    if TABLE.get() != match.table and TABLE.get().plays_like(match.table):
        match = match.at(TABLE.get())
    return _next_game(match) if has_changes(match) and not match.touched else match


def has_changes(match: Match) -> bool:
    return match.ends_series or (match.rules, match.table, match.class_seed) != (
        RULES.get(),
        TABLE.get(),
        CLASS_SEED.get(),
    )


def _next_game(match: Match) -> Match:
    return match.next_game(RULES.get(), TABLE.get(), CLASS_SEED.get())


def new_game() -> None:
    MATCH.set(_next_game(current()))


def start_series() -> None:
    """A seeded link gives everyone its first game. One that is under way is not thrown out."""
    if TABLE.get().real_dice:
        TABLE.set(replace(TABLE.get(), real_dice=False))
    if MATCH.get() is None:
        return
    match = current()
    if match.game.winner is not None:
        MATCH.set(_next_game(replace(match, ends_series=True)))
    elif match.winners:
        MATCH.set(replace(match, ends_series=True))


def press(pressed: Press) -> None:
    if MATCH.get() is None and (seed := (pressed.at or "").partition(".")[0][:9]).isdecimal():
        st.session_state["first-seed"] = int(seed)  # which a restarted server has forgotten
    before = current()
    after = _after(before, pressed)
    if after != before:
        MATCH.set(after)
        if after.deal == before.deal:
            _count(before, -1)  # Undo can take a result back
            _count(after, +1)


def _after(match: Match, pressed: Press) -> Match:
    """The match after a press, or a `PigError` that says why the press does not count."""
    game, real_dice, move = match.game, match.table.real_dice, pressed.move
    in_place = pressed.at == token(match) or (pressed.at is None and real_dice)
    persons_turn = game.winner is None and game.to_play in match.table.people
    if move == "computer":  # nobody pressed it, so there is nobody to tell
        due = in_place and game.winner is None and not persons_turn
        return match.computer_move() if due else match
    if in_place and move == "undo" and real_dice and match.undoable is not None:
        return match.undo()
    if in_place and move == "again" and game.winner is not None:
        return _next_game(match)
    if in_place and persons_turn:
        if move == "hold" and (pressed.at or game.turn_total):  # not one meant for the last turn
            return match.play(HOLD)
        if move == "faces" and real_dice and pressed.faces:
            return match.play(pressed.faces)
        if move == "roll" and not real_dice:
            return match.roll()
    faces = (pressed.faces or ())[: match.rules.dice]
    what = listed(faces) if move == "faces" and faces else "press"
    raise NotAllowedError(f"That {what} did not count, because the game had moved on.")


def _count(match: Match, step: int) -> None:
    """Add a finished game between one person and one computer to the record."""
    winner, table = match.game.winner, match.table
    if winner is None or table.lone_computer is None:
        return
    level = table.seats[table.lone_computer].record_key
    won, lost = RECORD.get().get(level, (0, 0))
    result = (max(won + step, 0), lost) if winner in table.people else (won, max(lost + step, 0))
    RECORD.set(RECORD.get() | {level: result})
