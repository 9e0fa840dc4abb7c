"""An example game that a reader steps through, a move at a time."""

from functools import partial

import streamlit as st

from pages.ui import markup
from pages.ui.components import buttons
from pages.ui.components.buttons import Button
from pages.ui.race import commentary
from pig_core import Game


def show(key: str, example: Game, seats: int) -> None:
    """Draw the example at its current step, with the scores of the first `seats` players."""
    name, last = f"step-{key}", len(example.moves)

    def current_step() -> int:
        """The step reached, but no further than the end: other rules may have had more."""
        return min(int(st.session_state.get(name, 1)), last)

    def go(steps: int) -> None:
        st.session_state[name] = min(max(current_step() + steps, 1), last)

    step = current_step()
    game = Game(example.rules, example.players).replay(move.faces for move in example.moves[:step])

    with st.container(border=True):
        markup.show(
            "rules/step", game=game, seats=seats, news=commentary.event(game, game.moves[-1])
        )
        onward = ("Next", partial(go, 1)) if step < last else ("Again", partial(go, -last))
        row = [Button("Back", partial(go, -1), enabled=step > 1), Button(*onward, primary=True)]
        with st.container(horizontal=True, vertical_alignment="center"):
            buttons.show(f"stepper-{key}", row)
            st.caption(f"Step {step} of {last}", width="content")
