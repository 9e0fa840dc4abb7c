"""Sheets for paper. Printing the page prints the chosen sheets, and nothing else."""

from collections.abc import Mapping

import streamlit as st

from pages.ui import markup
from pig_core import Rules
from pig_core.cache import shared
from pig_core.strategies import MAX_PLAYERS
from pig_core.table import examples

ROUNDS, SAMPLE_ROUNDS = 18, 6


def show(sheets: Mapping[str, str], at_first: int | None = None) -> None:
    """`sheets` has the HTML of each, by its name. `at_first` is how many start out chosen."""
    names = list(sheets)
    label = "Sheets to print, one page each, on A4 or Letter"
    chosen = st.pills(label, names, selection_mode="multi", default=names[:at_first], wrap=True)
    pages = [html for name, html in sheets.items() if name in chosen]
    markup.component("print")(key="print", data={"sheets": pages})


@shared(32)
def game_sheets(rules: Rules, players: int) -> dict[str, str]:
    def scoresheet(sample: object) -> str:
        return markup.render(
            "paper_scoresheet",
            rules=rules,
            special=examples.special_throws(rules),
            players=players,
            rounds=ROUNDS,
            sample=sample,
        )

    return {
        "Rules sheet": markup.render(
            "rules_sheet",
            rules=rules,
            most=MAX_PLAYERS,
            basics=examples.basics(rules),
            kinds=examples.kinds_of_throw(rules),
            example=examples.two_turns(rules),
        ),
        "Blank scoresheet": scoresheet(None),
        "Sample scoresheet": scoresheet(examples.sample_game(rules, players, SAMPLE_ROUNDS)),
    }
