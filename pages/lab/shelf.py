"""Saved strategies: keeping them and using them."""

import streamlit as st

from pages.lab import copying, play_against, workbench
from pages.ui import markup
from pages.ui.components import buttons, notice, text_box
from pages.ui.components.buttons import Button
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import STRATEGIES
from pig_core import PigError
from pig_core.rule_words.recipes import MAX_NAME, MAX_SAVED, NamedRule, with_another

NAME = StoredItem("lab-name", str, "")


def _named() -> NamedRule:
    return NamedRule(" ".join(NAME.get()[:MAX_NAME].split()), workbench.rule())


def _save() -> None:
    """Saving the same thing again is no mistake."""
    problem = ""
    try:
        if (new := _named()) not in STRATEGIES.get():
            STRATEGIES.set(with_another(STRATEGIES.get(), new))
    except PigError as error:
        problem = str(error)
    st.session_state["save-outcome"] = (NAME.get(), workbench.rule(), problem)


def save_form() -> None:
    text_box.stored(NAME, "Name it, to keep it", on_enter=_save, most=MAX_NAME)
    buttons.show("save", [Button("Save", _save, primary=True)])
    *tried, problem = st.session_state.get("save-outcome", [""])
    if tried != [NAME.get(), workbench.rule()]:
        return
    if problem:
        notice.show(problem)
    elif _named() in STRATEGIES.get():
        st.success("It is in your list below, and you can play against it.")


def _delete(strategy: NamedRule) -> None:
    STRATEGIES.set(tuple(one for one in STRATEGIES.get() if one != strategy))


def show() -> None:
    shelf = STRATEGIES.get()
    st.header(f"Your strategies ({len(shelf)} of {MAX_SAVED})", anchor=False)
    if not shelf:
        st.write("Save a strategy, and it will appear here.")
        return
    markup.show("lab/strategies", shelf=shelf)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.selectbox(
            "Choose one",
            shelf,
            len(shelf) - 1,
            lambda one: one.name,
            key=f"chosen-{hash(shelf)}",  # so that a new strategy is the one chosen
            persist_state="session",
            width=260,
        )
        play_against.button(chosen)
        copying.button(chosen)
        # The keys name the strategy, so that a second click cannot reach the next one.
        with st.popover("Delete", key=f"delete-{hash(chosen)}"):
            st.button("Yes, delete it", f"yes-{hash(chosen)}", on_click=_delete, args=[chosen])
    play_against.describe(chosen)
    copying.question()
