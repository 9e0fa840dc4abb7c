"""The lab's page: the editor beside its results, the saved strategies, and the round robin."""

import streamlit as st

from pages.lab import class_tournament, editor, evaluation, round_robin, saved, scroll_to, watch
from pages.ui import markup
from pages.ui.components.buttons import button
from pages.ui.shell import layout, room
from pages.ui.state.settings import RULES
from pig_core import Rules
from pig_core.table.opponents import PERFECT


def show() -> None:
    layout.heading("🧪 Strategy lab")
    rules = RULES.get()
    is_led = room.leading(class_tournament.ADDRESS)
    with st.container(key="notices-placing" if is_led else "slot-placing"):
        class_tournament.my_placing()
    with st.container():
        if (level := st.session_state.get(watch.LEVEL)) and (strategy := editor.strategy()):
            watch.show(rules, strategy, level)
        else:
            watch.stop()
            _show_editor(rules)
            saved.show()
            round_robin.show(rules)
    scroll_to.show()


def _show_editor(rules: Rules) -> None:
    top = st.container(key=editor.TOP)  # above the sliders, so that a phone shows both
    left, right = st.columns(2, gap="medium")
    with left:
        tools = st.container(horizontal=True, horizontal_alignment="distribute", gap="xsmall")
        with tools:
            editor.choose_mode()
        editor.show(rules)
        if (strategy := editor.strategy()) is None:
            with top:
                markup.show("lab/macros:no_headline")
            return
        with st.container(key="slot-entry"):
            class_tournament.show_entry(strategy.text)
        saved.show_form()
    with right:
        mission = evaluation.show(rules, strategy, top)
    with tools:
        level = mission.level if mission else PERFECT
        button("Watch it play", lambda: watch.start(level), icon="play_arrow")
