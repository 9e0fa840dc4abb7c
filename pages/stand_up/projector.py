"""The stand-up game on the big screen. It uses the same board component as Play."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from secrets import choice
from typing import Literal

import streamlit as st

from pages.stand_up import hindsight
from pages.ui import markup
from pages.ui.components import board, dice
from pages.ui.components.buttons import button
from pages.ui.shell import layout
from pages.ui.shell.rules_control import ShownGame
from pages.ui.state.items import StoredItem
from pages.ui.state.widgets import control
from pig_core import Rules
from pig_core.errors import NotAllowedError
from pig_core.table.house_rules import has_same_dice
from pig_core.table.stand_up import MAX_ROUNDS, StandUp
from pig_core.words import listed, plural

REAL_DIE = StoredItem("stand-up-real-die", bool, False)

Move = Callable[[StandUp], StandUp]


@dataclass(frozen=True)
class StandUpAction:
    move: Literal["roll", "faces", "hold", "undo", "sit", "stand"]
    at: str | None  # the position that was on screen, or None if it follows an unanswered press
    faces: tuple[int, ...] = ()
    name: str = ""  # of who sits, or stands again


def _apply_action(game: StandUp, action: StandUpAction, live: bool) -> StandUp:
    """The game after a press, or a `PigError` if the game has moved on."""
    if action.at == str(game.edits) or (action.at is None and not live):
        if action.move == "undo":
            return game.undo(past_sits=live)
        if action.move in ("roll", "faces") and not game.over:
            return game.roll(action.faces or choice(game.rules.outcomes))
        if game.current and action.move == "hold":
            return game.end_round()
        if game.current and action.name in game.names and not live:
            if action.move == "stand":
                return game.stand(action.name)
            return game.sit([action.name])
    is_named = action.faces and game.rules.is_numbered
    what = listed(action.faces[: game.rules.dice]) if is_named else "press"
    raise NotAllowedError(f"The game had moved on when that {what} arrived. Check the board.")


def _news(game: StandUp) -> str:
    if not game.rounds:
        return "Everyone stand up! After any roll, sit to bank the total."
    now = game.rounds[-1]
    rolled = listed(map(game.rules.label, now.throws[-1]))
    text = {
        "": f"Rolled {rolled}. The total is {now.total}. Sit, or stay?",
        "all sat": f"Everyone has sat. The round ends on {now.total}.",
        "pig out": "Pig out! Anyone still standing scores 0 this round.",
        "wipe": "Wiped out! Anyone still standing loses their whole score.",
    }[now.ending]
    return text + (" Game over." if game.over else "")


def shown_game(game: StandUp, chosen: Rules) -> ShownGame:
    """The heading for a game, which keeps its dice once it has begun, and has its own ending."""
    chosen_label = "Elsewhere" if has_same_dice(game.rules, chosen) else "Next"
    return ShownGame("This game", game.title, chosen_label)


def show(
    game: StandUp,
    play: Callable[[Move], None],
    next_rules: Rules,
    room: str = "",
    extra: Callable[[], None] = lambda: None,
) -> None:
    """Draw the game. `play` makes a move wherever it is kept. A `room` makes it a live game."""
    live = bool(room)

    def on_press(action: StandUpAction) -> None:
        play(lambda latest: _apply_action(latest, action, live))

    news = _news(game)
    board.show(
        f"projector-{room}",
        {
            "at": str(game.edits),
            "game": game.title,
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
        StandUpAction,
        on_press,
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        _show_controls(game, play, next_rules)
        extra()
    if not has_same_dice(game.rules, next_rules):
        st.caption(f"This game is {game.title}. Your rules start with a new game.")
    if next_rules.last_turn or next_rules.head_start:
        st.caption("Everyone plays at once here, so nobody needs a last turn or a head start.")
    if game.over and (answer := layout.fold("When was it best to sit?", "help", key="hindsight")):
        with answer:
            hindsight.show(game)
    if game.rounds:
        markup.show("stand_up/rounds", game=game)


def _show_controls(game: StandUp, play: Callable[[Move], None], next_rules: Rules) -> None:
    def again() -> None:
        play(lambda latest: latest.again(next_rules))

    if game.over:
        button("New game", again, kind="primary")
    elif game.events:
        with st.popover("New game"):
            button("End this game and start a new one", again)
    control(
        st.selectbox,
        "Rounds",
        range(max(len(game.rounds), 1), MAX_ROUNDS + 1),
        key="rounds",
        value=game.length,
        save=lambda length: play(lambda latest: replace(latest, length=length)),
        format_func=lambda length: plural(length, "round"),
        label_visibility="collapsed",
        width=140,
    )
    REAL_DIE.control(st.toggle, "I am throwing real dice")
