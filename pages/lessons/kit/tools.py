"""The fold at the foot of a lesson: its experiment as Python, tables and CSV, and its notebook."""

import streamlit as st

from pages.lessons.kit import jupyter
from pages.lessons.kit.lesson import Findings, Lesson
from pages.lessons.kit.work import Work
from pages.ui import markup
from pages.ui.charts.numbers import as_table
from pages.ui.components import csv_button
from pages.ui.shell import layout
from pig_core.table.export import to_csv


def show(lesson: Lesson, work: Work | None) -> None:
    """Draw the fold. `work` is None while the experiment is shut.

    The Jupyter notebook needs no guess or trial, since a computing club comes for it.
    """
    has_notebook, tried = jupyter.exists(lesson.slug), work if work and work.trials.count else None
    if not (has_notebook or tried):
        return
    label = "Python, CSV and Jupyter" if has_notebook else "Python and CSV"
    if (panel := layout.fold(label, "code", key=f"tools-{lesson.slug}")) is None:
        return
    with panel:
        if has_notebook:
            jupyter.offer(lesson)
        if tried:
            _show_results(lesson.slug, lesson.experiment.results(tried))
        else:
            st.caption("Once you have run the experiment, its Python and its CSV are here too.")


def _show_results(slug: str, results: Findings) -> None:
    st.markdown(results.finding)
    st.code(results.python, wrap_lines=True)
    st.caption(f"Run where Pig Lab is installed, this prints {results.prints}, as on this page.")
    csv_button.show(slug, lambda: to_csv(results.columns, results.rows()))
    for chart in results.charts():
        markup.show("ui/charts/macros:table", title=chart.title, table=as_table(chart.figure))
