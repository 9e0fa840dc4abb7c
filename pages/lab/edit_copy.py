"""Copying a saved strategy into the editor, with a question if that would lose a rule."""

import streamlit as st

from pages.lab import editor, scroll_to
from pages.ui import markup
from pages.ui.components.buttons import button
from pages.ui.state import dialogs
from pages.ui.state.settings import STRATEGIES
from pig_core.rule_words.recipes import NamedRule

DIALOG = "replace-rule"


def _normalised(rule: str) -> str:
    return "".join(rule.casefold().split())


def _editor_has_unsaved_work() -> bool:
    """Whether a written rule would be lost. The sliders keep their places anyway."""
    safe = ["", editor.WRITTEN.default, *(one.rule for one in STRATEGIES.get())]
    return _normalised(editor.WRITTEN.get()) not in map(_normalised, safe)


def _show_in_editor(rule: str) -> None:
    dialogs.close()
    editor.WRITTEN.set(rule)
    editor.MODE.set("write")
    scroll_to.request(editor.TOP)


def copy_or_ask(strategy: NamedRule) -> None:
    if _editor_has_unsaved_work():
        dialogs.ask(DIALOG, strategy)
    else:
        _show_in_editor(strategy.rule)


def confirm_if_asked() -> None:
    if strategy := dialogs.subject(DIALOG):
        _confirm(strategy)


@dialogs.dialog("Replace your rule?")
def _confirm(strategy: NamedRule) -> None:
    markup.show("lab/macros:unsaved", written=editor.WRITTEN.get(), name=strategy.name)
    with st.container(horizontal=True):
        button("Keep my rule", lambda: _show_in_editor(editor.WRITTEN.get()), kind="primary")
        button("Replace it", lambda: _show_in_editor(strategy.rule))
