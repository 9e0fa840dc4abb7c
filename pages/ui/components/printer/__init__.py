"""Sheets for paper. Printing the page prints these sheets, and nothing else."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from pages.ui.components import kit


def show(sheets: Mapping[str, str], folded: bool = False) -> None:
    """Draw a choice of sheets, and Print. `sheets` has the HTML of each, by its name."""
    names = list(sheets)
    label = "Sheets to print, one page each, on A4 or Letter"
    chosen = st.pills(label, names, selection_mode="multi", default=names, wrap=True)
    button("Print", [html for name, html in sheets.items() if name in chosen], folded=folded)


def button(
    label: str,
    sheets: Sequence[str],
    note: str = "",
    folded: bool = True,
    on_print: Callable[[], None] | None = None,
) -> None:
    """Draw a page's one Print button. If `folded`, its previews wait to be asked for.

    `on_print` is called when the print dialog closes. No browser says whether it was cancelled.
    """
    data = {"label": label, "sheets": sheets, "note": note, "folded": folded}
    if on_print:
        kit.show_control(__name__, f"print-{hash(tuple(sheets))}", data, bool, lambda _: on_print())
    else:
        kit.show(__name__, "print", data)
