"""Sheets for paper. Printing the page prints the chosen sheets, and nothing else."""

import streamlit as st

from pages.ui import markup
from pig_core import Rules, examples
from pig_core.cache import shared
from pig_core.strategies import MAX_PLAYERS

RULES_SHEET, BLANK, SAMPLE = SHEETS = ("Rules sheet", "Blank scoresheet", "Sample scoresheet")
ROUNDS, SAMPLE_ROUNDS = 18, 6


def show(rules: Rules) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        chosen = st.pills(
            "Sheets, one page each, on A4 or Letter",
            SHEETS,
            selection_mode="multi",
            default=SHEETS,
            wrap=True,
        )
        players = st.selectbox("Players", range(2, MAX_PLAYERS + 1), index=2, width=100)
    sheets = [_sheet(rules, players, sheet) for sheet in SHEETS if sheet in chosen]
    markup.component("print")(key="print", data={"sheets": sheets})


@shared(64)
def _sheet(rules: Rules, players: int, sheet: str) -> str:
    if sheet == RULES_SHEET:
        return markup.render(
            "rules_sheet",
            rules=rules,
            most=MAX_PLAYERS,
            basics=examples.basics(rules),
            kinds=examples.kinds_of_throw(rules),
            example=examples.two_turns(rules),
        )
    sample = examples.sample_game(rules, players, SAMPLE_ROUNDS) if sheet == SAMPLE else None
    return markup.render(
        "paper_scoresheet", rules=rules, players=players, rounds=ROUNDS, sample=sample
    )
