"""Saved strategies: the form that saves one, and the list to play, copy or delete from."""

import streamlit as st

from pages.lab import edit_copy, editor
from pages.ui import markup
from pages.ui.components import buttons, notice, text_box
from pages.ui.components.buttons import Button, button
from pages.ui.shell import navigation
from pages.ui.state.items import StoredItem
from pages.ui.state.settings import GAME_ASKED_FOR, RULES, STRATEGIES, TABLE
from pig_core import PigError
from pig_core.rule_words.recipes import MAX_NAME, MAX_SAVED, NamedRule, with_another
from pig_core.table.seating import MINE, Seat, Table

NAME = StoredItem("lab-name", str, "")


def _being_edited() -> NamedRule:
    return NamedRule(" ".join(NAME.get()[:MAX_NAME].split()), editor.rule())


def _save() -> None:
    """Save the strategy in the editor, unless it is saved already, and note any problem."""
    problem = ""
    try:
        if (new := _being_edited()) not in STRATEGIES.get():
            STRATEGIES.set(with_another(STRATEGIES.get(), new))
    except PigError as error:
        problem = str(error)
    st.session_state["save-outcome"] = (NAME.get(), editor.rule(), problem)


def show_form() -> None:
    text_box.stored(NAME, "Name it, to keep it", on_enter=_save, most=MAX_NAME)
    buttons.show("save", [Button("Save", _save, primary=True)])
    *tried, problem = st.session_state.get("save-outcome", [""])
    if tried != [NAME.get(), editor.rule()]:
        return
    if problem:
        notice.show(problem)
    elif _being_edited() in STRATEGIES.get():
        st.success("It is in your list below, and you can play against it.")


def _delete(strategy: NamedRule) -> None:
    STRATEGIES.set(tuple(one for one in STRATEGIES.get() if one != strategy))


def _table_against(table: Table, strategy: NamedRule) -> Table:
    """A table of the student and the strategy. They keep their name, if it is clearly theirs."""
    opponent = Seat(MINE, strategy=strategy)
    if table.lone_computer is not None:
        return table.with_seat(table.lone_computer, opponent)
    student = table.seats[table.people[0]] if len(table.people) == 1 else Seat()
    return Table((student, opponent), real_dice=table.real_dice)


def _play_against(strategy: NamedRule) -> None:
    TABLE.set(_table_against(TABLE.get(), strategy))
    GAME_ASKED_FOR.set(True)
    st.switch_page(navigation.page("play"))


def show() -> None:
    strategies = STRATEGIES.get()
    st.header(f"Your strategies ({len(strategies)} of {MAX_SAVED})", anchor=False)
    if not strategies:
        st.write("Save a strategy, and it will appear here.")
        return
    markup.show("lab/macros:saved_strategies", strategies=strategies)
    key = f"chosen-{hash(strategies)}"  # so that a new strategy is the one chosen
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.selectbox(
            "Choose one",
            strategies,
            len(strategies) - 1,
            lambda one: one.name,
            key=key,
            persist_state="session",
            width=260,
        )
        button("Play against it", lambda: _play_against(st.session_state[key]), icon="casino")
        button("Edit a copy", lambda: edit_copy.copy_or_ask(st.session_state[key]))
        # The keys name the strategy, so that a second click cannot reach the next one.
        with st.popover("Delete", key=f"delete-{hash(chosen)}"):
            button("Yes, delete it", lambda: _delete(chosen), key=f"yes-{hash(chosen)}")
    markup.show("lab/macros:game_on", name=chosen.name, rules=RULES.get(), table=TABLE.get())
    edit_copy.confirm_if_asked()
