"""The line that says how long a class is kept."""

from datetime import date

import streamlit as st

from pages.ui.components import notice
from pages.ui.server.rooms import rooms
from pig_core.classroom.access import Key


def show(key: Key) -> None:
    until, ends_soon = rooms().expiry.term(key)
    if ends_soon:
        notice.show(f"This class will be erased after {in_words(until)}. Open it to keep it.")
    else:
        st.caption(f"Kept until {in_words(until)}", text_alignment="center")


def in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
