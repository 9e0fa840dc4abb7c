"""The stand-up game, for a projector and a class with no devices."""

import streamlit as st

from pages.ui import frame, projector
from pages.ui.saved import Kept
from pages.ui.settings import RULES
from pig_core import PigError
from pig_core.classroom.stand_up import MAX_ROUNDS, StandUp, read_names
from pig_core.words import rules_name

GAME: Kept[StandUp | None] = Kept("stand-up", StandUp, None)
ROUNDS = Kept("stand-up-rounds", int, 5)
NAMES = Kept("stand-up-names", str, "")


def chosen(edits: int) -> StandUp:
    return StandUp(RULES.get(), ROUNDS.get(), read_names(NAMES.get()), edits=edits)


def current() -> StandUp:
    """A game keeps its settings once it has begun."""
    game = GAME.get()
    if game and game.events:
        return game
    try:
        return chosen(game.edits if game else 0)
    except PigError:
        return StandUp(RULES.get())


frame.heading("🙋 The stand-up game")
game = current()
projector.show(game, lambda move: GAME.set(move(current())))

with st.expander("How to play, rounds and nicknames", icon=":material/groups:"):
    st.write(
        "Everyone stands, and shares the dice. After any roll you may sit, which banks the round's "
        "total. A pig out gives 0 for the round to those still standing. The highest score wins."
    )
    ROUNDS.control(st.selectbox, "Rounds", range(1, MAX_ROUNDS + 1), width=100)
    NAMES.control(st.text_area, "Nicknames, one to a line, if you want the app to keep score")

try:
    fresh = chosen(game.edits + 1)
except PigError as error:
    st.warning(str(error))
else:
    if (fresh.rules, fresh.length, fresh.names) != (game.rules, game.length, game.names):
        st.caption(f"This game is {rules_name(game.rules)}. Your changes start with a new game.")
    if game.over:
        st.button("New game", type="primary", on_click=GAME.set, args=[fresh])
    elif game.events:
        with st.popover("New game"):
            st.button("End this game and start a new one", on_click=GAME.set, args=[fresh])
