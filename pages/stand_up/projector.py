"""The stand-up game on the big screen. It uses the same board component as Play."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from secrets import choice
from typing import Literal

import streamlit as st

from pages.stand_up import hindsight
from pages.ui import markup
from pages.ui.components import board, dice
from pages.ui.shell import layout
from pages.ui.state.items import StoredItem
from pages.ui.state.widgets import control
from pig_core import PigError, Rules
from pig_core.errors import NotAllowedError
from pig_core.table.stand_up import MAX_ROUNDS, StandUp
from pig_core.words import listed, plural, rules_name

REAL_DIE = StoredItem("stand-up-real-die", bool, False)

Move = Callable[[StandUp], StandUp]


@dataclass(frozen=True)
class Press:
    move: Literal["roll", "faces", "hold", "undo", "sit", "stand"]
    at: str | None  # the position that was on screen, or None if it follows an unanswered press
    faces: tuple[int, ...] = ()
    name: str = ""  # of who sits, or stands again


def _after(game: StandUp, pressed: Press, live: bool) -> StandUp:
    if pressed.at == str(game.edits) or (pressed.at is None and not live):
        if pressed.move == "undo":
            return game.undo(past_sits=live)
        if pressed.move in ("roll", "faces") and not game.over:
            return game.roll(pressed.faces or choice(list(game.rules.throws)))
        if game.current and pressed.move == "hold":
            return game.end_round()
        if game.current and pressed.name in game.names and not live:
            if pressed.move == "stand":
                return game.stand(pressed.name)
            return game.sit([pressed.name])
    what = listed(pressed.faces[: game.rules.dice]) if pressed.faces else "press"
    raise NotAllowedError(f"The game had moved on when that {what} arrived. Check the board.")


def _news(game: StandUp) -> str:
    if not game.rounds:
        return "Everyone stand up! After any roll, sit to bank the total."
    now = game.rounds[-1]
    text = {
        "": f"Rolled {listed(now.throws[-1])}. The total is {now.total}. Sit, or stay?",
        "all sat": f"Everyone has sat. The round ends on {now.total}.",
        "pig out": "Pig out! Anyone still standing scores 0 this round.",
        "wipe": "Wiped out! Anyone still standing loses their whole score.",
    }[now.ending]
    return text + (" Game over." if game.over else "")


def show(
    game: StandUp,
    play: Callable[[Move], None],
    next_rules: Rules,
    room: str = "",
    extra: Callable[[], None] = lambda: None,
) -> None:
    """`play` makes a move, wherever the game is kept. In a `room`, students sit themselves."""
    live = bool(room)

    def make(move: Move) -> None:
        try:
            play(move)
        except PigError as error:
            st.toast(str(error))

    def press(pressed: Press) -> None:
        play(lambda latest: _after(latest, pressed, live))

    news = _news(game)
    board.show(
        f"projector-{room}",
        {
            "at": str(game.edits),
            "game": rules_name(game.rules),
            "scene": markup.render("stand_up/stage", game=game, news=news, live=live),
            "pad": dice.pad(game.rules, keys=True) if REAL_DIE.get() else "",
            "live": live,
            "dice": game.rules.dice,
            "announcement": news,
            "seat": 0,
            "holdName": "End round",
            "hold": "everyone sits",
            "open": not game.over,
            "whyClosed": "The game is over.",
            "canHold": game.current is not None,
            "hasUndo": True,
            "canUndo": bool(game.events),
        },
        Press,
        press,
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        _controls(game, make, next_rules)
        extra()
    if game.rules != next_rules:
        st.caption(f"This game is {rules_name(game.rules)}. Your rules start with a new game.")
    if game.over and (answer := layout.fold("When was it best to sit?", "help", key="hindsight")):
        with answer:
            hindsight.show(game)
    if game.rounds:
        markup.show("stand_up/rounds", game=game)


def _controls(game: StandUp, make: Callable[[Move], None], next_rules: Rules) -> None:
    def again() -> None:
        make(lambda latest: latest.again(next_rules))

    if game.over:
        st.button("New game", type="primary", on_click=again)
    elif game.events:
        with st.popover("New game"):
            st.button("End this game and start a new one", on_click=again)
    control(
        st.selectbox,
        "Rounds",
        range(max(len(game.rounds), 1), MAX_ROUNDS + 1),
        key="rounds",
        value=game.length,
        save=lambda length: make(lambda latest: replace(latest, length=length)),
        format_func=lambda length: plural(length, "round"),
        label_visibility="collapsed",
        width=140,
    )
    REAL_DIE.control(st.toggle, "I am throwing real dice")
