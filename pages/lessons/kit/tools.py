"""What every experiment offers: its data, its charts as tables, and the Python behind it."""

import streamlit as st

from pages.lessons.kit import jupyter
from pages.lessons.kit.lesson import Lesson
from pages.lessons.kit.work import Work
from pages.ui import markup
from pages.ui.charts.numbers import as_table
from pages.ui.components import csv_button
from pages.ui.shell import layout
from pig_core.table.export import to_csv


def show(lesson: Lesson, work: Work) -> None:
    if not work.trials.count:
        return
    label = "Show the Python, the tables and the CSV"
    if (panel := layout.fold(label, "table", key=f"tools-{lesson.slug}")) is None:
        return
    results = lesson.experiment.results(work)
    with panel:
        st.markdown(results.finding)
        st.code(results.python, wrap_lines=True)
        st.caption(
            f"Run where Pig Lab is installed, this prints {results.prints}, as on this page."
        )
        csv_button.show(lesson.slug, lambda: to_csv(results.columns, results.rows()))
        for chart in results.charts():
            markup.show("ui/charts/macros:table", title=chart.title, table=as_table(chart.figure))


def offer_notebook(lesson: Lesson) -> None:
    """Offer the Jupyter notebook. It needs no guess or trial: a computing club comes for it."""
    label, key = "Get the Jupyter notebook", f"jupyter-{lesson.slug}"
    if jupyter.exists(lesson.slug) and (panel := layout.fold(label, "code", key)):
        with panel:
            jupyter.offer(lesson)
