"""What every experiment offers: its data, its charts as tables, and the Python behind it."""

from textwrap import dedent

import streamlit as st

from pages.lessons.kit.lesson import Results
from pages.ui import markup
from pages.ui.charts.numbers import as_table
from pages.ui.shell import layout
from pig_core import Rules
from pig_core.table.export import to_csv


def program(rules: Rules, body: str) -> str:
    """A snippet, after the lines that set up these rules."""
    usual = vars(Rules())
    changed = ", ".join(
        f"{name}={value!r}" for name, value in vars(rules).items() if value != usual[name]
    )
    return f"import pig_core as pig\n\nrules = pig.Rules({changed})\n{dedent(body).strip()}\n"


def show(slug: str, results: Results) -> None:
    panel = layout.fold("Show the Python, the tables and the CSV", "table", key=f"tools-{slug}")
    if panel is None:
        return
    with panel:
        st.code(results.python, wrap_lines=True)
        st.caption(f"Run where Pig Lab is installed, this prints {results.prints}, as above.")
        st.download_button(
            "Download CSV",
            lambda: to_csv(results.columns, results.rows()),
            f"pig-{slug}.csv",
            "text/csv",
            icon=":material/download:",
            on_click="ignore",
        )
        for chart in results.charts:
            markup.show("ui/charts/numbers", title=chart.title, table=as_table(chart.figure))
