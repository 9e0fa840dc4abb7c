"""The warning that a class's private link from an older version still lets people in."""

import streamlit as st

from pages.live_class.teacher import Teacher
from pages.ui.server.rooms import rooms
from pig_core.words import plural


def show(teacher: Teacher) -> None:
    """Draw the warning and the button that stops the link, if there is anything to stop."""
    works, others = rooms().teachers.old_link(teacher.key)
    if not (works or others):
        return
    said = ["**Its old private link still works.** Anyone who has it can delete the class."] * works
    if others:
        said.append(f"The old link has let in {plural(others, 'other browser')}.")
    with st.container(key=f"strip-old-link-{teacher.room.code}", gap="xsmall"):
        st.markdown(" ".join(said))
        st.button(
            "Stop it, and shut them out" if others else "Stop the old link",
            key=f"stop-old-link-{teacher.room.code}",
            on_click=teacher.act,
            args=[rooms().teachers.stop_old_link],
        )
