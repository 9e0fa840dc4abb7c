"""An example game that a reader steps through, a move at a time."""

import streamlit as st

from pages.ui import markup
from pages.ui.play import commentary
from pig_core import Game


def show(key: str, example: Game, seats: int) -> None:
    """`seats` is how many of the players to show."""
    step, last = st.session_state.get(f"step-{key}", 1), len(example.moves)
    game = Game(example.rules, example.players).replay(move.faces for move in example.moves[:step])

    with st.container(border=True):
        markup.show("step", game=game, seats=seats, news=commentary.event(game, game.moves[-1]))
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button(
                "Back", key=f"{key}-back", on_click=_go, args=[key, step - 1], disabled=step == 1
            )
            st.button(
                "Next" if step < last else "Again",
                key=f"{key}-next",
                on_click=_go,
                args=[key, step % last + 1],
                type="primary",
            )
            st.caption(f"Step {step} of {last}")


def _go(key: str, step: int) -> None:
    st.session_state[f"step-{key}"] = step
