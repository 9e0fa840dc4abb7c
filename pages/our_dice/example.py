"""A made-up class, to show what the page does before anyone has rolled."""

from dataclasses import dataclass
from string import ascii_uppercase

import streamlit as st

from pages.ui import markup
from pages.ui.components.buttons import button
from pages.ui.state.settings import new_seed
from pig_core.sheets.rolls import Rolls
from pig_core.studies.fairness import example_class

FAIR, LOADED = "Fair die", "Loaded die"
SEED = "example-seed"  # in session state
FIRST_SEED = 1  # so that a teacher sees in class what they saw the night before


@dataclass(frozen=True)
class SimulatedRolls(Rolls):
    """Rolls that nobody made. They are drawn as simulated, and are never sent to a class."""


def show(sides: int) -> Rolls:
    with st.container(horizontal=True, vertical_alignment="center"):
        die = st.segmented_control(
            "Which die",
            [LOADED, FAIR],
            default=LOADED,
            required=True,
            label_visibility="collapsed",
        )
        button("Roll again", lambda: st.session_state.update({SEED: new_seed()}), icon="casino")
    groups = example_class(sides, die == LOADED, st.session_state.get(SEED, FIRST_SEED))
    markup.show("our_dice/macros:example", groups=groups, loaded=die == LOADED)
    return SimulatedRolls.in_order(sides, dict(zip(ascii_uppercase, groups, strict=False)))
