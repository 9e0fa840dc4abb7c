"""The Our dice page: a source of rolls, and then their analysis."""

import streamlit as st

from pages.our_dice import fairness, intake
from pages.our_dice.example import SimulatedRolls
from pages.ui.shell import layout, room
from pages.ui.shell.rules_control import ShownGame
from pig_core.words import rules_name


def show() -> None:
    rules = intake.rules_in_use()
    layout.heading("📊 Our dice", ShownGame("This class", rules_name(rules)))
    st.write(f"Roll real {rules.sides}-sided dice and record the faces. Are your dice fair?")
    if rolls := intake.show(rules):
        can_send = room.member() and not isinstance(rolls, SimulatedRolls)
        if can_send and st.button("Send to the class", type="primary") and intake.send(rolls):
            st.success("Sent! If you send again, the new rolls replace these.")
        fairness.show(rules, rolls)
