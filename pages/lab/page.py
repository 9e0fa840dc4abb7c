"""Build or write a strategy, see exactly how good it is, and keep it."""

import streamlit as st

from pages.lab import (
    class_tournament,
    missions,
    round_robin,
    scroll_to,
    shelf,
    verdict,
    watch,
    workbench,
)
from pages.ui.shell import layout, room
from pages.ui.state.settings import RULES
from pages.ui.undocumented.containers import Container
from pig_core import Rules, turn_distribution
from pig_core.errors import TooLargeError
from pig_core.rule_words.parser import WrittenRule
from pig_core.studies.missions import Mission
from pig_core.table.opponents import PERFECT


def show() -> None:
    layout.heading("🧪 Strategy lab")
    rules = RULES.get()
    is_led = room.leading(class_tournament.ADDRESS)
    with st.container(key="notices-placing" if is_led else "slot-placing"):
        class_tournament.my_placing()
    with st.container():
        if (opponent := watch.level()) and (strategy := workbench.strategy()):
            watch.show(rules, strategy, opponent)
        else:
            watch.stop()
            bench(rules)
            shelf.show()
            round_robin.show(rules)
    scroll_to.show()


def bench(rules: Rules) -> None:
    top = st.container(key=workbench.TOP)  # above the sliders, so that a phone shows both
    editor, side = st.columns(2, gap="medium")
    with editor:
        tools = st.container(horizontal=True, horizontal_alignment="distribute", gap="xsmall")
        with tools:
            workbench.choose_mode()
        strategy = workbench.show(rules)
        if strategy is None:
            with top:
                verdict.no_headline("Fix the rule, and see how often it wins.")
            return
        with st.container(key="slot-entry"):
            class_tournament.entry(strategy.text)
        shelf.save_form()
    with side:
        mission = results(rules, strategy, top)
    with tools:
        watch.button(mission.level if mission else PERFECT)


def results(rules: Rules, strategy: WrittenRule, top: Container) -> Mission | None:
    """Show how good a strategy is, with the headline at the top. Gives the next mission."""
    try:
        found = verdict.judge(rules, strategy)
        progress = missions.progress(rules)
    except TooLargeError as error:
        with top:
            mean = turn_distribution(rules, strategy).mean
            st.metric("Average points in a first turn", f"{mean:.2f}")
            st.info(f"{error} So there are no win rates or missions with these rules.")
        return None
    with top:
        verdict.headline(found, progress)
    verdict.against_every_level(found, progress)
    verdict.compare_with_owl(found)
    return progress.next
