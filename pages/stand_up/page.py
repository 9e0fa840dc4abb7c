"""The stand-up game, for a projector and a class with no devices."""

import streamlit as st

from pages.stand_up import nicknames, projector
from pages.ui.shell import layout
from pages.ui.state.settings import RULES


def show() -> None:
    game = nicknames.current_game()
    layout.heading("🙋 The stand-up game (SKUNK)", projector.shown_game(game, RULES.get()))
    with st.container(key="notices-respellings"):
        nicknames.show_notices()
    projector.show(
        game,
        lambda move: nicknames.GAME.set(move(nicknames.current_game())),
        RULES.get(),
        extra=nicknames.show_editor,
    )
