"""A lesson's Jupyter notebook, built from `notebook.md` in its folder, and the offer of it.

That file is Jupytext's Markdown: each Python block is a code cell. It includes the files beside
this one, which every notebook shares.
"""

from functools import cache, partial

import jinja2
import streamlit as st

from pages.lessons.kit import assignments
from pages.lessons.kit.lesson import Lesson, folder
from pages.ui import markup
from pages.ui.components.buttons import download_button
from pages.ui.server.network import is_plain_http
from pages.ui.shell import room
from pig_core import Rules

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}

_sources = jinja2.Environment(loader=jinja2.FileSystemLoader(markup.PAGES / "lessons"))


def _source(slug: str) -> str:
    return f"{folder(slug)}/notebook.md"


def exists(slug: str) -> bool:
    return (markup.PAGES / "lessons" / _source(slug)).is_file()


@cache
def build(slug: str) -> str:
    """The text of the `.ipynb` file."""
    import jupytext  # slow to import, and needed only for a download

    notebook = jupytext.reads(_sources.get_template(_source(slug)).render(), "md")
    notebook.metadata = {"kernelspec": KERNEL}
    return str(jupytext.writes(notebook, "ipynb"))


def offer(lesson: Lesson) -> None:
    """Show the button that downloads the notebook, unless the lesson's answer is hidden."""
    if room.hides_answer(lesson.slug):
        st.caption("This download has the answer in it. It opens when the lesson's answer does.")
        return
    taught = lesson.rules_taught(assignments.rules_for(lesson))
    other_rules = " It plays **classic Pig**, not the rules on this page."
    st.markdown(
        "A Jupyter notebook is a Python file that you run and change. This one builds the "
        "experiment from scratch, and has three challenges."
        + (other_rules if taught != Rules() else "")
    )
    name = f"pig-{lesson.slug}.ipynb"
    download_button(
        "Download the notebook (.ipynb)",
        partial(build, lesson.slug),
        name,
        "application/x-ipynb+json",
        icon="code",
    )
    st.caption("It has none of your answers. To hand those in, go to **My notebook**.")
    if is_plain_http():
        st.caption(
            "Chrome may say **Insecure download blocked**, at the top right, because a "
            f"classroom address has no padlock. Check that it names **{name}**, and choose "
            "**Keep**."
        )
