"""The round robin of saved strategies, which a class's tournament uses too."""

from collections.abc import Sequence
from math import comb

import streamlit as st

from pages.ui import characters, markup
from pages.ui.components.buttons import button
from pages.ui.server.queues import ROUND_ROBINS
from pages.ui.shell import waiting
from pages.ui.state.settings import STRATEGIES
from pig_core import Rules, parse_rule
from pig_core.errors import TooLargeError
from pig_core.strategies import Strategy
from pig_core.studies.tournament import Standing, round_robin, standings
from pig_core.table.opponents import LADDER

ASKED = "round-robin-asked"  # in session state, since the work is too slow for a button's action


def show(rules: Rules) -> None:
    if not (saved := STRATEGIES.get()):
        return
    st.header("Round robin", anchor=False)
    st.write(
        "Everyone plays everyone, from both seats. No dice are needed: the win rates are exact."
        + " A draw counts as half a win." * rules.ending.can_tie
    )
    names = [one.name for one in saved]
    strategies: list[Strategy] = [parse_rule(one.rule) for one in saved]
    if st.toggle("Let the computers join in", True, key="computers-join", persist_state="session"):
        names += map(characters.title, LADDER)
        strategies += (level.strategy_for(rules) for level in LADDER.values())
    contest = [rules, names, strategies]
    button("Run the round robin", lambda: st.session_state.update({ASKED: True}), kind="primary")
    if st.session_state.pop(ASKED, False):
        if len(names) < 2:
            st.info("A round robin needs at least two strategies.")
            return
        try:
            st.session_state["round-robin"] = (*contest, play_off(rules, strategies, "own"))
        except TooLargeError as error:
            st.info(str(error))
    *played, ranking = st.session_state.get("round-robin", (None,))
    if played == contest:
        written = [getattr(strategy, "text", "") for strategy in strategies]
        markup.show("lab/standings", ranking=ranking, names=names, rules=written)


def play_off(rules: Rules, strategies: Sequence[Strategy], whose: str) -> list[Standing]:
    """The standings after every pair has played. `whose` names the queue to wait in."""
    pairs, count = round_robin(rules, strategies), len(strategies)
    with waiting.turn_at(ROUND_ROBINS[whose], "Waiting for other round robins to finish…"):
        return standings(list(waiting.with_progress(pairs, comb(count, 2))), count)
