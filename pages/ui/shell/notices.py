"""Notices at the top of any page, which stay until they are dismissed."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from pages.ui.components import invitation, notice
from pages.ui.components.buttons import button
from pages.ui.shell import class_notices, owner, room
from pages.ui.shell.address import FAULT
from pages.ui.state.browser_storage import storage
from pages.ui.state.class_folder import my_work
from pages.ui.state.settings import RULES
from pig_core.words import rules_name


def show(address: str) -> None:
    invitation.warn_if_moved()
    browser = storage()
    owner.greet()
    if browser.blocked and not st.session_state.get("knows-blocked"):
        text = (
            "This browser will not let Pig Lab save. Everything works, but a refresh will lose "
            "your work. My notebook can save it to a file."
        )
        _dismissible(text, "blocked", partial(st.session_state.update, {"knows-blocked": True}))
    if damaged := next((one for one in (browser, my_work()) if one.damaged), None):
        text = "Some saved work was damaged, so that part has started again."
        _dismissible(text, "damage", damaged.drop_damaged)
    for name in (FAULT, room.NEWS):
        if text := st.session_state.get(name, ""):
            _dismissible(text, name, partial(st.session_state.pop, name, None))
    if (plan := room.plan()) and plan.uses_its_rules and plan.rules != RULES.get():
        apart = plan.rules.as_classic_race() != RULES.get().as_classic_race()
        cost = ", so your results will not join theirs" * apart
        text = f"Your class is on {rules_name(plan.rules)}{cost}."
        _dismissible(text, "rules", partial(RULES.set, plan.rules), "Use the class's rules")
    if (member := room.member()) and not room.is_in_doubt():
        class_notices.show(member, address)


def _dismissible(text: str, key: str, dismiss: Callable[[], None], label: str = "OK") -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        notice.show(text)
        button(label, dismiss, key=f"seen-{key}")
