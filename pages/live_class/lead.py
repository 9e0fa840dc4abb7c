"""The teacher's way in to a live class, with nothing on it for students."""

import streamlit as st

from pages.live_class import page
from pages.ui import markup
from pages.ui.shell import layout, room


def show() -> None:
    if room.KEY.get() or room.member() or "key" in st.query_params:
        page.show()
        return
    layout.heading("📡 Lead a class")
    markup.show("live_class/lead")
    with st.container(key="lead"):
        password = page.offer_to_start()
    if password is not None:
        room.start_class(password)
        st.rerun()
