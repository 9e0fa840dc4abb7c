"""What every experiment offers: its data, its charts as tables, and the Python behind it."""

from collections.abc import Callable

import streamlit as st

from pages.lessons.kit.lesson import Results
from pages.ui import markup
from pages.ui.charts.numbers import as_table
from pages.ui.shell import layout
from pig_core.table.export import to_csv


def show(slug: str, find: Callable[[], Results]) -> None:
    panel = layout.fold("Show the Python, the tables and the CSV", "table", key=f"tools-{slug}")
    if panel is None:
        return
    results = find()
    with panel:
        st.markdown(results.finding)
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
        for chart in results.charts():
            markup.show("ui/charts/numbers", title=chart.title, table=as_table(chart.figure))
