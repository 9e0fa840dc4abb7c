"""What surrounds every page: its menu, its saved work, its link and its footer."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from pages.ui.components import notice, tab
from pages.ui.shell import (
    address,
    class_notices,
    following,
    fragments,
    keeping,
    navigation,
    notices,
    owner,
    room,
    table_seat,
)
from pages.ui.state.browser_storage import storage


def run(sections: Mapping[str, Sequence[st.Page]], on_seeded_link: Callable[[], None]) -> None:
    """Run the chosen page, once the browser has handed over its saved work."""
    current = navigation.show(sections)
    st.set_page_config(page_title=f"{current.title} · Pig Lab", page_icon="🐷", layout="wide")
    bridge, top = st.container(key="bridge"), st.container(key="notices")
    with bridge:
        tab.begin()
    if not storage().loaded:
        return
    try:
        with fragments.run():
            address.follow_link(on_seeded_link)
            following.catch_up(current.url_path)
            try:
                _show(current)
            finally:  # even a page that has crashed must hear the teacher
                with bridge:
                    following.keep_watching(current.url_path)
            _footer()
            with top, notice.if_refused():
                keeping.send_from_page()
                notices.show(current.url_path)
    finally:
        with bridge:
            tab.end()


def _show(current: st.Page) -> None:
    if storage().arrived:
        owner.note_arrival()
        storage().arrived = False
    with notice.if_refused():
        keeping.fetch()
        member = room.member()
        if member and member.room.plan.paused:
            class_notices.paused()
        else:
            current.run()


def show_crash(_error: Exception) -> bool:
    """Stands in for a traceback, which goes to the server's terminal."""
    st.error("Something went wrong on this page. Try refreshing it.")
    return True


def _footer() -> None:
    with st.container(key="footer", horizontal=True, vertical_alignment="center"):
        st.page_link(navigation.page(navigation.HOME), label="Pig Lab", icon="🐷")
        if member := room.member():
            st.page_link(
                navigation.page("class"), label=f"In a class, as {member.nickname}", width="stretch"
            )
        elif nickname := table_seat.nickname():
            st.page_link(
                navigation.page("play"), label=f"At a table, as {nickname}", width="stretch"
            )
        elif storage().blocked:
            st.caption("This browser is not saving your work.", width="stretch")
        elif room.KEY.get():
            st.caption("Your class is on the server. Its key is in this browser.", width="stretch")
        else:
            st.caption("Your work is kept in this browser only.", width="stretch")
        st.button(
            "Start fresh",
            icon=":material/restart_alt:",
            type="tertiary",
            on_click=owner.ask_to_start_fresh,
        )
    owner.dialog()
