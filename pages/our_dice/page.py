"""The Our dice page: a source of rolls, and then their analysis."""

import streamlit as st

from pages.our_dice import fairness, intake
from pages.our_dice.example import SimulatedRolls
from pages.ui.components import notice
from pages.ui.components.buttons import button
from pages.ui.shell import layout, room
from pages.ui.shell.rules_control import ShownGame
from pig_core.sheets.rolls import Rolls
from pig_core.table.house_rules import with_real_dice
from pig_core.words import die_name, rules_name


def show() -> None:
    chosen = intake.rules_in_use()
    rules = with_real_dice(chosen)
    whose = "This class" if rules == chosen else "This page"
    layout.heading("📊 Our dice", ShownGame(whose, rules_name(rules)))
    st.write(f"Roll real {rules.sides}-sided dice and record the faces. Are your dice fair?")
    if rules != chosen:
        st.caption(f"This page uses ordinary dice, and not the {die_name(chosen)}.")
    if rolls := intake.show(rules):
        if room.member() and not isinstance(rolls, SimulatedRolls):
            _show_send(rolls)
        fairness.show(rules, rolls)


def _show_send(rolls: Rolls) -> None:
    def send() -> None:
        st.session_state["send-problem"] = intake.send(rolls)

    button("Send to the class", send, kind="primary")
    if problem := st.session_state.pop("send-problem", None):
        notice.show(problem)
    elif problem is not None:
        st.success("Sent! If you send again, the new rolls replace these.")
