"""The saved match, and what each press on the board does to it."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

import msgspec
import streamlit as st

from pages.ui.saved import Kept
from pages.ui.settings import CLASS_SEED, RULES, TABLE, new_seed
from pig_core import PigError
from pig_core.game import HOLD
from pig_core.table import Match

Tally = Annotated[int, msgspec.Meta(ge=0)]

MATCH: Kept[Match | None] = Kept("match", Match, None)
RECORD: Kept[dict[str, tuple[int, int]]] = Kept("record", dict[str, tuple[Tally, Tally]], {})


@dataclass(frozen=True)
class Press:
    move: Literal["roll", "hold", "faces", "undo", "computer", "again"]
    at: str  # the position that was on screen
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
        match = replace(match, table=TABLE.get())
    return _next_game(match) if has_changes(match) and not match.touched else match


def has_changes(match: Match) -> bool:
    return (match.rules, match.table, match.class_seed) != (
        RULES.get(),
        TABLE.get(),
        CLASS_SEED.get(),
    )


def _next_game(match: Match) -> Match:
    return match.next_game(RULES.get(), TABLE.get(), CLASS_SEED.get())


def new_game() -> None:
    MATCH.set(_next_game(current()))


def press(message: object) -> None:
    before = current()
    try:
        after = _after(before, msgspec.convert(message, Press))
    except msgspec.ValidationError:
        return
    except PigError as error:
        st.toast(str(error))
        return
    if after != before:
        MATCH.set(after)
        st.session_state.pop("first-seed", None)
        if after.deal == before.deal:
            _count(before, -1)  # Undo can take a result back
            _count(after, +1)


def _after(match: Match, pressed: Press) -> Match:
    game, real_dice = match.game, match.table.real_dice
    if pressed.at != token(match):
        return match
    if pressed.move == "undo":
        return match.undo() if real_dice else match
    if game.winner is not None:
        return _next_game(match) if pressed.move == "again" else match
    if game.to_play not in match.table.people:
        return match.computer_move() if pressed.move == "computer" else match
    if pressed.move == "hold":
        return match.play(HOLD)
    if real_dice:
        return match.play(pressed.faces) if pressed.move == "faces" and pressed.faces else match
    return match.roll() if pressed.move == "roll" else match


def _count(match: Match, step: int) -> None:
    """Add a finished game between one person and one computer to the record."""
    winner, table = match.game.winner, match.table
    if winner is None or table.lone_computer is None:
        return
    level = table.seats[table.lone_computer].record_key
    won, lost = RECORD.get().get(level, (0, 0))
    result = (max(won + step, 0), lost) if winner in table.people else (won, max(lost + step, 0))
    RECORD.set(RECORD.get() | {level: result})
