"""Sheets for paper. Printing the page prints the chosen sheets, and nothing else."""

from collections.abc import Mapping

import streamlit as st

from pages.ui.components import kit


def show(sheets: Mapping[str, str], at_first: int | None = None) -> None:
    """`sheets` has the HTML of each, by its name. `at_first` is how many start out chosen."""
    names = list(sheets)
    label = "Sheets to print, one page each, on A4 or Letter"
    chosen = st.pills(label, names, selection_mode="multi", default=names[:at_first], wrap=True)
    pages = [html for name, html in sheets.items() if name in chosen]
    kit.component(__name__)(key="print", data={"sheets": pages})
