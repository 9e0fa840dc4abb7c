"""Edit a copy: putting a saved strategy in the editor, without losing what is there."""

import streamlit as st

from pages.lab import scroll_to, workbench
from pages.ui import markup
from pages.ui.state.settings import STRATEGIES
from pig_core.rule_words.recipes import NamedRule

ASKING = "lab-copy-to-confirm"


def _tidy(rule: str) -> str:
    return "".join(rule.casefold().split())


def _editor_has_unsaved_work() -> bool:
    """The sliders keep their places, so only a written rule can be lost."""
    safe = ["", workbench.WRITTEN.default, *(one.rule for one in STRATEGIES.get())]
    return _tidy(workbench.WRITTEN.get()) not in map(_tidy, safe)


def _show_in_editor(rule: str) -> None:
    workbench.edit(rule)
    scroll_to.ask(workbench.TOP)


def _copy_or_ask(strategy: NamedRule) -> None:
    if _editor_has_unsaved_work():
        st.session_state[ASKING] = strategy
    else:
        _show_in_editor(strategy.rule)


def button(strategy: NamedRule) -> None:
    st.button("Edit a copy", on_click=_copy_or_ask, args=[strategy])


def question() -> None:
    """Drawn for as long as it stands, since any redrawing of the page would close it."""
    if strategy := st.session_state.get(ASKING):
        _confirm(strategy)


@st.dialog("Replace your rule?", dismissible=False)  # or a double click closes it
def _confirm(strategy: NamedRule) -> None:
    markup.show("lab/unsaved", written=workbench.WRITTEN.get(), name=strategy.name)
    with st.container(horizontal=True):
        keeping = st.button("Keep my rule", type="primary")
        replacing = st.button("Replace it")
    if keeping or replacing:
        st.session_state.pop(ASKING, None)
        _show_in_editor(strategy.rule if replacing else workbench.WRITTEN.get())
        st.rerun()
