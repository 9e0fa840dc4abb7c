"""The stand-up game, for a projector and a class with no devices."""

from dataclasses import replace

import streamlit as st

from pages.ui import frame, markup
from pages.ui.classroom import projector
from pages.ui.saved import Kept
from pages.ui.settings import RULES
from pig_core import PigError
from pig_core.classroom.stand_up import StandUp, read_names

GAME: Kept[StandUp | None] = Kept("stand-up", StandUp, None)
NAMES = Kept("stand-up-names", str, "")


def current() -> StandUp:
    """A game keeps its rules once it has begun. Names can change, for those who come late."""
    game = GAME.get() or StandUp(RULES.get())
    try:
        game = replace(game, names=read_names(NAMES.get()))
    except PigError as error:
        st.session_state["names-fault"] = str(error)
    return game if game.events else replace(game, rules=RULES.get())


def nicknames() -> None:
    with st.popover("Add nicknames", icon=":material/groups:"):
        NAMES.control(st.text_area, "Nicknames, one to a line. The app will keep their scores.")
        st.button("Use them")  # leaving the text area is what sends it


frame.heading("🙋 The stand-up game")
projector.show(current(), lambda move: GAME.set(move(current())), extra=nicknames)
if fault := st.session_state.pop("names-fault", None):
    markup.notice(fault)
